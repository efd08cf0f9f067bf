"""A battle told in plain sentences, from its events alone."""
