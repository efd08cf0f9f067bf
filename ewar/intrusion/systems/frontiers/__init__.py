"""The computer systems of Bugs in the System, for Star Frontiers."""
