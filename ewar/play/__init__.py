"""A battle paused at each decision."""
