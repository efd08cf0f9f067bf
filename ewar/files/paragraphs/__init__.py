"""Ship paragraphs in the Cepheus Engine's format, read into ship files."""
