"""A what-if's findings: for the terminal, as a page, and as data."""
