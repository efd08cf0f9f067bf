"""Writing, reading and verifying replays."""
