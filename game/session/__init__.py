"""A match as it is played at this device: the one turn loop, its drivers, and playback."""
