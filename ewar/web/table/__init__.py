"""The table: one game, played on every screen in the room."""
