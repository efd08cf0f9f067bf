"""What harm does to a ship and its crew, and how it is mended."""
