"""The datacaster article's own rules, for a network."""
