"""From frozen objects back to plain data, YAML and JSON Schemas."""
