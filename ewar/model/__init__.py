"""The data: what files say, the rules' figures, a game's state and its record."""
