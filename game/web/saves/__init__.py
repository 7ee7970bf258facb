"""The matches kept on this device."""
