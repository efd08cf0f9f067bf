"""Whether the parts of a file agree with one another and with the rules."""
