"""A battle as it stands, which the rules change."""
