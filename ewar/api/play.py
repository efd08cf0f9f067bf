"""Playing an encounter at the table."""

from pathlib import Path
from typing import Literal

from attrs import evolve

from ewar import names
from ewar.api.run import default_name
from ewar.dice.sources import secret_seed
from ewar.files.fight import Named
from ewar.files.source import Changes
from ewar.games import Encounter, assets, engine_for
from ewar.model.record.events import Event, Json
from ewar.model.record.kinds import TURN_EVENT
from ewar.play.autosave import Keeper
from ewar.play.older_turn import still_stands, taken_up
from ewar.play.progress import Pause, Position, pause_of
from ewar.play.settings import DICE, GM, Settings
from ewar.play.table import Table
from ewar.play.typed_input import pick
from ewar.replay.format.jsonl import is_replay, read
from ewar.replay.format.replay import Replay
from ewar.replay.start.opening import Branch, opening
from ewar.version import RULES_VERSION


def open_table(
    scenario: "Named | Encounter | Replay",
    *,
    side: str | None = None,
    seats: bool = False,
    dice: Literal["auto", "table"] | None = None,
    seed: int | None = None,
    replay: str | Path | bool = False,
    changes: Changes = (),
    variant: str | None = None,
    from_turn: int | None = None,
    force: bool = False,
) -> Table:
    """Start a game, go on with an unfinished replay, or branch from a turn of any replay.

    `side` is the first side unless another is named; "all" is the GM. The game is saved after
    every input if `replay` is a path, or True for a free name in the working folder. One that is
    resumed from a file keeps its settings, and is saved to that file unless `replay` is a path.
    With `seats`, each of the side's named characters has one, and rolls their own dice.
    A file that is cut short has lost its settings: it needs a `side`, and is never written over.
    """
    dice = dice or ("table" if seats else None)
    keeper = None if isinstance(replay, bool) else Keeper(Path(replay), overwrite=force)
    if isinstance(scenario, str | Path) and is_replay(scenario):
        scenario = read(scenario)
        path = Path(scenario.file)
        if from_turn is None and (keeper is None or keeper.path.resolve() == path.resolve()):
            keeper = Keeper(path, overwrite=True)
        if keeper is not None and scenario.cut_short:
            keeper.spare(path)
    if isinstance(scenario, Replay) and from_turn is None:
        if changes or variant is not None or seed not in (None, scenario.seed):
            raise scenario.error("a game goes on as it was; to change it, branch with --from-turn")
        if keeper is None and replay:
            keeper = _suggested(scenario.header, with_seed=False)
        return _seated(_resume(scenario, side, dice, keeper), seats)

    source = opening(scenario, from_turn)
    start = source.start(
        secret_seed() if (seed, source.seed) == (None, None) else seed, changes, variant
    )
    if isinstance(scenario, Replay) and scenario.outcome is None:
        side = side or _pause(scenario, side).at.settings.side
    settings = Settings(_side(start.scenario, side), _dice(dice or "auto"))
    if replay is True:
        keeper = _suggested(start.header, with_seed=seed is not None)
    events = [*start.history, Event(source.turn, TURN_EVENT.name, state=start.state or {})]
    pause = Pause(Position(settings, source.turn))
    return _seated(Table(engine_for(start.scenario), start.header, events, pause, keeper), seats)


def _seated(table: Table, wanted: bool) -> Table:
    if wanted and table.pending and not table.seats:
        table.seat_crew()
    return table


def _suggested(header: Json, with_seed: bool) -> Keeper:
    """Players see the file's name, and a seed would let them foresee the dice."""
    return Keeper(Path(default_name(header, with_seed=with_seed)), renamable=True)


def _resume(saved: Replay, side: str | None, dice: str | None, keeper: Keeper | None) -> Table:
    if saved.outcome is not None:
        raise saved.error("this game is over; to play it again from a turn, give --from-turn")
    branch = Branch(saved, saved.turns)
    scenario, _ = branch.build()
    pause = _pause(saved, side)
    was = pause.at.settings
    settings = evolve(was, side=_side(scenario, side or was.side), dice=_dice(dice or was.dice))
    if settings != was:
        # To undo across a change of side would show one side's game to another.
        pause = evolve(pause, at=evolve(pause.at, settings=settings), earlier=())
    if settings.side != was.side:  # A seat's questions would show it too.
        pause = evolve(pause, seats=(), book=())
    engine = engine_for(scenario)
    if saved.header["rules"] == RULES_VERSION:
        return Table(engine, saved.header, saved.events, pause, keeper)
    start = branch.under_present_rules()
    older = [branch.opens, *saved.events[branch.place + 1 :]]
    turn, pause = taken_up(engine, start.seed, older, pause)
    *history, news = start.history
    if not still_stands(older, turn):
        news = evolve(news, facts=news.facts | {"taken_back": True})
        if keeper is not None:
            keeper.spare(Path(saved.file))
    return Table(engine, start.header, [*history, news, *turn], pause, keeper)


def _pause(saved: Replay, side: str | None) -> Pause:
    """To guess the side of a game that has lost its last line might show another's secrets."""
    if saved.cut_short and side is None:
        lost = "this game is cut short, and no longer says which side you play"
        raise saved.error(f"{lost}; give --side to go on from what is left")
    return pause_of(saved, Settings(side or ""))


def _side(scenario: Encounter, typed: str | None) -> str:
    sides = [side for side, own in assets(scenario).items() if own.chooses]
    if typed is None:
        return sides[0]
    return GM if names.match(typed, [GM, "gm"]) else pick("side to play", typed, [*sides, GM])


def _dice(typed: str) -> str:
    return pick("source of dice", typed, DICE)
