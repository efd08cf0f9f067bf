"""Proving a replay."""
