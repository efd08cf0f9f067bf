"""Verifying that a replay is a legal game, and has not been edited."""
