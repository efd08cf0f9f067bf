"""The rules of ship design: what is legal, and what it costs."""
