"""Traveller space combat with electronic warfare."""
