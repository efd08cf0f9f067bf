"""Looking ahead, in a game as one side believes it to be."""
