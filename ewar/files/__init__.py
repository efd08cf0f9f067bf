"""YAML and ship paragraphs into attrs objects, with errors that name file and line."""
