"""Dice: where they come from, checks with named modifiers, and exact odds."""
