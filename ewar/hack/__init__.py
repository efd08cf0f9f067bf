"""A hack on its own: one hacker against one network."""
