"""A replay as one side knew it."""
