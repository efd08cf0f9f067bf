"""Writing, reading, verifying and branching replays."""
