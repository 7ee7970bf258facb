"""The tools for `languages/*.po`. They need a checkout, and Babel."""
