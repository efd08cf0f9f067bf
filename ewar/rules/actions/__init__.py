"""The Act step: what an action is, the list of them all, and their odds."""
