"""The hacking systems, and the networks that they share."""
