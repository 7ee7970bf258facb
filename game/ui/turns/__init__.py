"""The screens of a match by turns."""
