"""Words, tables and HTML, drawn from events and results alone."""
