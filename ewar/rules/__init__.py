"""The rules of a battle, a module for each mechanic: what is legal, rolled and changed."""
