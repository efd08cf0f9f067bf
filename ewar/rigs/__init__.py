"""The shared component rules for computers. Knows nothing of ships or battles."""
