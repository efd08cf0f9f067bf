"""What holds for a game of either kind."""

import gc
from contextlib import suppress

import pytest

import ewar
from ewar.games import engine_for
from ewar.model.figures.house_rules import HouseRules
from ewar.model.game import Game

pytestmark = pytest.mark.parametrize(
    "encounter", ["border-incident", "behind-the-firewall", "efate-bank"]
)


class Impatient(ewar.Chooser):
    def __init__(self, error):
        self.error = error

    def choose(self, decision):
        raise self.error


class TwoPartError(Exception):
    """It cannot be made again from its `args`, which is how simpy copies a process's error."""

    def __init__(self, what, why):
        super().__init__(f"{what}: {why}")


@pytest.mark.parametrize(
    "error", [ewar.InputError("no"), TwoPartError("no", "never"), StopIteration()]
)
def test_a_choosers_error_comes_out_as_itself(encounter, error):
    game = engine_for(ewar.load_scenario(encounter)).start(1, chooser=Impatient(error))
    with pytest.raises(type(error)) as raised:
        game.play()
    assert raised.value is error


def finished(encounter):
    assert ewar.verify_replay(ewar.run(encounter, seed=1).replay).ok


def abandoned_at_the_table(encounter):
    table = ewar.open_table(encounter, seed=1)
    table.answer()
    table.advise(battles=1)


def abandoned_by_an_error(encounter):
    scenario = ewar.load_scenario(encounter)
    with suppress(TwoPartError):
        chooser = Impatient(TwoPartError("no", "never"))
        ewar.run(scenario, seed=1, doctrines={next(iter(scenario.sides)): chooser})


def games_alive():
    """With their rules, which a cache would keep if it were keyed by anything of an engine's."""
    gc.collect()
    return sum(isinstance(each, Game | HouseRules) for each in gc.get_objects())


@pytest.mark.parametrize("use", [finished, abandoned_at_the_table, abandoned_by_an_error])
def test_a_game_that_nobody_holds_is_collected(encounter, use):
    """In the compiled build, it is not if a class marked `acyclic` leads back to it."""
    use(encounter)  # Whatever is made only once has now been made.
    before = games_alive()
    use(encounter)
    assert games_alive() <= before
