"""The screens for play on several devices."""
