"""Dice that fall as a test says."""

from ewar.dice.sources import Dice


class Loaded(Dice):
    """Gives these faces in order. `faces` holds whatever has not been thrown."""

    def __init__(self, *faces):
        self.faces = list(faces)

    def roll(self, count, sides):
        thrown = [self.faces.pop(0) for _ in range(count)]
        assert all(1 <= face <= sides for face in thrown)
        return sum(thrown)
