"""Many battles, and their statistics."""
