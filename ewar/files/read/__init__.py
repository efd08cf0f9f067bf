"""From a file's text to frozen objects: YAML, then nodes, then a draft, then the objects."""
