"""Play on several devices: runs `net` on real links and storage, and owns its table’s session."""
