"""Frozen designs and events, the mutable state of a battle, and the Chooser interface."""
