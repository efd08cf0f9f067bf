"""What happened in a game: its events, the log that collects them, and its result."""
