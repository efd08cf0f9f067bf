"""A battle between ships: setting it up, its phases, its endings and its saved state."""
