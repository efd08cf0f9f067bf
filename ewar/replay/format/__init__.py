"""A replay in memory and as a file."""
