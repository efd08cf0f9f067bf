"""Jobs between battles."""
