"""The versions that replays record."""

VERSION = "0.1.0"

RULES_VERSION = 2
"""Raised whenever the same inputs and dice would give a different battle."""
