"""A game at the table: the pending question, its options, and an answer."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, Final, Literal

from attrs import evolve

from ewar.errors import InputError
from ewar.limits import MOST_NAME_LENGTH, MOST_NOTE_LENGTH, MOST_TURNS
from ewar.model.game import Engine
from ewar.model.record.events import Event, Json
from ewar.model.record.kinds import CHOICE_EVENT
from ewar.planner.advice import Advice, advise
from ewar.planner.moment import Moment
from ewar.play.amendments import arrival, change_for
from ewar.play.asker import Answer
from ewar.play.autosave import Keeper
from ewar.play.order_book import Given, scene_of
from ewar.play.progress import Pause
from ewar.play.prompts import Prompt
from ewar.play.questions import Menu, Option, Question
from ewar.play.seats import Seat, character_named, crew_places, places, playable, with_seat
from ewar.play.settings import DICE, GM, REACTION, REACTIONS, Handover, Settings, StandingOrder
from ewar.play.shared_screen import SharedScreen, shared_screen
from ewar.play.sitting import Sitting
from ewar.play.stations import SeatView
from ewar.play.typed_input import pick, thrown
from ewar.replay.edits import edit_at
from ewar.replay.format.replay import Replay
from ewar.replay.start.rerun import opening_of
from ewar.whatif import study
from ewar.whatif.workers import Workers

_MOST_DM: Final = 1000
_ROLLS: Final[dict[str, Literal["own", "none"]]] = {"table": "own", "auto": "none"}
"""Those that a seat makes, with each source of dice."""


class Table:
    """A game at the table.

    Each input plays on to the next question, and saves the game if it has a file. One that will
    not do raises InputError, and leaves the game as it was.
    """

    def __init__(
        self, engine: Engine, header: Json, events: list[Event], pause: Pause, keeper: Keeper | None
    ) -> None:
        self.first_turn = pause.at.turn
        """The turn at which it was started, resumed or branched."""
        self._now = Sitting(engine, header, events, pause, keeper)

    # Where the game stands

    @property
    def pending(self) -> Question | None:
        """What the game is waiting for. None once it is over."""
        stations = self._now.stations
        return stations.due and stations.question(stations.due, self.settings.side == GM)

    @property
    def replay(self) -> Replay:
        """The GM's whole record so far, from which the game can be resumed."""
        return self._now.replay

    @property
    def settings(self) -> Settings:
        return self._now.pause.at.settings

    @property
    def path(self) -> Path | None:
        return None if self._now.keeper is None else self._now.keeper.path

    @property
    def refereed(self) -> bool:
        """Whether a GM is at the table, so that the referee's powers may be used."""
        return self.settings.side == GM or any(seat.role == "gm" for seat in self.seats)

    def view(self, from_turn: int = 1, seat: str | None = None) -> Replay:
        """The record as the table's side, or a seat's, knows it: all that they may be shown."""
        if seat is None:
            return self._now.view(self.settings.side, from_turn)
        sitter = self._sitter(seat)
        return self._now.view(GM if sitter.role == "gm" else sitter.side, from_turn)

    def moment(self) -> Moment:
        """The pending decision, from which to look ahead."""
        self._menu()
        game, events = self._now.game, self.replay.events
        choices = CHOICE_EVENT.among(events[opening_of(events, game.turn) :])
        return Moment(self._now.scenario, game.seed, events, len(choices))

    def advise(
        self,
        battles: int | None = None,
        seconds: float | None = None,
        *,
        jobs: int | None = None,
        cluster: str | None = None,
        progress: study.Progress | None = None,
    ) -> Advice[Option]:
        """Weigh the pending orders, and the plans that could start here, by what the side knows.

        The budget is so many `battles` for each, or what the `seconds` allow, or the usual one.
        """
        moment, question = self.moment(), self.pending
        assert question is not None, "a game that is over has no moment"
        options = sorted(question.options, key=lambda option: option != question.default)
        with Workers(jobs, cluster) as workers:
            named = {option.name: option for option in options}
            return advise(moment, named, battles, seconds, workers, progress)

    # Answering

    def answer(self, typed: str | int = "", *, always: bool = False, alike: bool = False) -> None:
        """Give an order by its number, its name or part of that; or dice, as faces or a total.

        Nothing takes the doctrine's order, or has ewar roll. An order stands in later turns if it
        is for `always`, and goes for the ship's other turrets or datacasters if for all `alike`.
        """
        due, text = self._due(), str(typed).strip()
        if due.seat is not None or (due.menu is None and not (always or alike)):
            self._give(due, text, always=always, alike=alike)
            return
        name, decision = self._menu().meant(text), self._menu().decision
        standing = list(self.settings.standing)
        if always or alike:
            who = None if alike else decision.who() or None
            turn = None if always else decision.turn()
            standing = [each for each in standing if each.turn in (None, decision.turn())]
            standing.append(StandingOrder(decision.actor.name, decision.kind(), name, who, turn))
        self._take(answer=name, standing=tuple(standing))

    def finish_turn(self) -> None:
        """Take the doctrine's orders for the rest of the turn; at a roll, ewar's dice too."""
        turn, rolling = self._now.game.turn, self._due().menu is None
        dice_until = turn if rolling else self.settings.dice_until
        answer = "" if rolling else None if self._due().seat else self._menu().default
        self._take(answer=answer, orders_until=turn, dice_until=dice_until)

    def finish(self) -> None:
        """Play to the end with no more questions."""
        self._take(orders_until=MOST_TURNS + 1, dice_until=MOST_TURNS)

    def undo(self) -> None:
        """Take back the last input, of whatever kind. Everyone stays in their seat."""
        self._now.undo()

    # Seats

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self._now.pause.seats

    def places(self, side: str | None = None) -> list[Seat]:
        """Each side, ship and character that could be played, as a seat that has no id yet."""
        return [place for place in places(self._now.game) if side in (None, place.side)]

    def seat(self, seat: Seat) -> Seat:
        """Add a seat, or change the one that has its id. Returns it, with its names in full.

        Once anyone plays from a seat, every post that has none is left to the doctrine.
        """
        seats, due = with_seat(self.seats, seat, self._now.game), self._now.stations.due
        gives_up = seat.away or (seat.rolls == "none" and due is not None and due.menu is None)
        its_own = due is not None and due.seat is not None and due.seat.id == seat.id
        self._now.reseat(seats, held=not (its_own and gives_up))
        return self._sitter(seat.id)

    def seat_crew(self) -> None:
        """Seat each named character of the table's side, and a GM who plays none.

        A ship with no such character has one seat.
        """
        side, rolls = self.settings.side, _ROLLS[self.settings.dice]
        for number, place in enumerate(crew_places(self._now.game, None if side == GM else side)):
            self.seat(evolve(place, id=f"player {number + 1}", rolls=rolls))
        self.seat(Seat("gm", role="gm"))
        if self.pending:
            self.go_on()

    def unseat(self, seat: str) -> None:
        leaving = self._sitter(seat)
        self._now.reseat(tuple(each for each in self.seats if each is not leaving), held=True)

    def station(self, seat: str, ship: str | None = None) -> SeatView:
        """What a seat has to decide, what it has ordered, and what came of that.

        With a `ship`, its other ships' orders are left out until they are due.
        """
        sitter = self._sitter(seat)
        seen = self.view(seat=seat).events if sitter.plays or sitter.role == "gm" else []
        return self._now.stations.view(sitter, seen, ship)

    def shared_screen(self, sides: Sequence[str]) -> SharedScreen:
        """All that may be put where the players of these sides can see it."""
        return shared_screen(self._now, sides)

    def order(
        self,
        seat: str,
        question: str,
        answer: str | int = "",
        always: bool = False,
        *,
        alike: bool = False,
    ) -> bool:
        """Answer one of a seat's questions by its id, as `answer` would, at its moment or before.

        Returns False, and does nothing, if the id is stale, or is another's and this is no GM.
        """
        sitter = self._sitter(seat)
        prompt = self._now.stations.find(sitter, question)
        if prompt is not None:
            by_gm = prompt.seat not in (None, sitter)
            self._give(prompt, str(answer).strip(), always=always, alike=alike, by_gm=by_gm)
        return prompt is not None

    def withdraw(self, seat: str, question: str) -> bool:
        """Cancel an order that was given ahead or that stands, so that its seat is asked again."""
        prompt = self._now.stations.find(self._sitter(seat), question)
        if prompt is None or prompt.seat is None or prompt.standing.given is None:
            return False
        self._now.take(given=[self._entry(prompt)], held=True)
        return True

    def go_on(self) -> None:
        """Leave a question that is no seat's to the doctrine, as when everyone has sat down."""
        if self._due().seat is None:
            self._give(self._due(), "")

    def _sitter(self, seat: str) -> Seat:
        for each in self.seats:
            if each.id == seat:
                return each
        raise InputError("there is no such seat at this table")

    def _give(
        self,
        prompt: Prompt,
        text: str,
        always: bool = False,
        alike: bool = False,
        by_gm: bool = False,
    ) -> None:
        stations, menu = self._now.stations, prompt.menu
        if menu is None:
            dice = stations.question(prompt, truly=False).dice
            assert dice is not None
            rolled = [self._entry(prompt)] if prompt.seat else []
            self._now.take(answer=text and thrown(text, *dice), given=rolled)
            return
        kept = prompt.standing.order
        name = kept.name if kept and prompt.standing.given and not text else menu.meant(text)
        if prompt.seat is None:
            self._now.take(answer=name)
            return
        others = stations.alike(prompt, name) if alike else []
        given = [self._entry(each, name, always, by_gm) for each in (prompt, *others)]
        due = any(each is stations.due for each in (prompt, *others))
        # A whole ship's reaction is the one question that no order in the book can answer.
        direct = due and prompt.matter.kind == REACTION and not prompt.seat.crews
        self._now.take(answer=name if direct else None, given=given, held=not due)

    def _entry(
        self, prompt: Prompt, order: str = "", always: bool = False, by_gm: bool = False
    ) -> Given:
        assert prompt.seat is not None
        at, menu = self._now.pause.at, prompt.menu
        moment = at.moment if prompt.turn == at.turn else 0
        if menu is None:
            return Given(prompt.seat.id, prompt.turn, moment)
        advice, scene = menu.default if menu.advises else "", scene_of(menu.decision).values()
        seen = (advice, tuple(menu.sorts()), tuple(scene))
        return Given(
            prompt.seat.id, prompt.turn, moment, *prompt.matter, order, always, by_gm, *seen
        )

    # Settings

    def automate(self, name: str) -> str:
        """Leave a ship, a post or a kind of decision to the doctrine. Returns its whole name."""
        return self._hand_over(name, automatic=True)

    def take_over(self, name: str) -> str:
        """Be asked again for a ship, a post or a kind of decision. Returns its whole name."""
        return self._hand_over(name, automatic=False)

    def react(self, reactions: Iterable[str]) -> None:
        """Make these reactions unasked, and no others. The first that is legal goes first."""
        wanted = [pick("reaction", each, REACTIONS) for each in reactions]
        self._take(reactions=tuple(wanted) or ("none",))

    def roll_with(self, dice: str) -> None:
        """Use the "table"'s dice for the side's rolls, or leave them all to ewar, with "auto"."""
        self._take(dice=pick("source of dice", dice, DICE), dice_until=0)
        for seat in self.seats:
            self.seat(evolve(seat, rolls=_ROLLS[self.settings.dice]))

    # Refereeing

    def set(self, path: str, value: object) -> None:
        """Change the live state, as in `set("Corsair.hull", 3)`, or a side's aims and morale."""
        self._require_gm()
        if change := change_for(self._now.scenario, path, value):
            self._now.amend(change, change)
        else:
            self._edit("set", path=path, value=str(value))

    def add_ship(
        self, side: str, ship: str, name: str | None = None, band: str | None = None
    ) -> None:
        """Bring in a ship, by its file or library name, at the start of the next turn."""
        self._require_gm()
        self._now.amend(*arrival(self._now.game, self._now.scenario, side, ship, name, band))

    def give_dm(
        self, value: int, reason: str, ship: str | None = None, character: str | None = None
    ) -> None:
        """Add to a character's next check, or a ship's: that of the ship being asked, if none."""
        if abs(value) > _MOST_DM:
            raise InputError(f"a DM is at most {_MOST_DM:,} either way")
        reason, who = _text("a DM's reason", reason, MOST_NAME_LENGTH), ""
        if character is not None:
            self._require_gm()
            ship, who = character_named(self._now.game, character, ship)
        self._edit("dm", ship, value=value, reason=reason, who=who if self._now.game.ships else "")

    def call_check(
        self,
        character: str,
        skill: str,
        characteristic: str | None = None,
        against: int = 8,
        ship: str | None = None,
    ) -> None:
        """Have anyone make a check with any skill, now. A seated player rolls it."""
        self._require_gm()
        if abs(against) > _MOST_DM:
            raise InputError(f"a check is against at most {_MOST_DM:,}")
        ship, who = character_named(self._now.game, character, ship)
        skill = _text("a skill", skill, MOST_NAME_LENGTH)
        self._edit(
            "check", ship, who=who, skill=skill, characteristic=characteristic, against=against
        )

    def say(self, ship: str, text: str) -> None:
        """Speak for a ship's captain, to every side."""
        self._require_gm()
        speaker = pick("ship", ship, [actor.name for actor in playable(self._now.game)])
        self._edit("say", speaker, text=_text("a speech", text, MOST_NOTE_LENGTH))

    def note(self, text: str) -> None:
        """Write in the record, for the GM alone."""
        self._edit("note", text=_text("a note", text, MOST_NOTE_LENGTH))

    def fates(self) -> list[str]:
        """The ways in which `end_fight` may end one."""
        return list(self._now.game.fates())

    def end_fight(self, ship: str, fate: str) -> None:
        """Take a ship out of the battle, or the hacker out of a hack."""
        self._edit("fate", ship, fate=pick("fate", fate, self.fates()))

    def _require_gm(self) -> None:
        if not self.refereed:
            raise InputError(f"only the GM may do that; go on with --side {GM}, or with --seats")
        self._due()

    def _edit(self, kind: str, ship: str | None = "", **facts: object) -> None:
        self._require_gm()
        at = self._now.pause.at
        if ship is None:
            ship = self._due().matter.ship
        elif ship:
            ship = pick("ship", ship, [actor.name for actor in self._now.game.actors()])
        edit = edit_at(at.turn, at.moment, kind, ship, **facts)
        if kind in ("set", "fate"):
            self._now.alter(edit)
        else:
            self._now.take(edit=edit, held=True)

    def _hand_over(self, typed: str, automatic: bool) -> str:
        settings, game = self.settings, self._now.game
        name = settings.delegated(typed, game)
        kept = [each for each in settings.handovers if each.name != name]
        standing = [it for it in settings.standing if not it.is_for(name, game)]
        self._take(
            handovers=(*kept, Handover(name, automatic)),
            standing=tuple(standing),
            reactions=None if name == REACTION else settings.reactions,
            orders_until=0,
        )
        return name

    def _due(self) -> Prompt:
        if self._now.stations.due is None:
            raise InputError("this game is over")
        return self._now.stations.due

    def _menu(self) -> Menu:
        if (menu := self._due().menu) is None:
            raise InputError("the game is waiting for dice, not an order")
        return menu

    def _take(self, answer: Answer | None = None, **changed: Any) -> None:
        self._due()
        self._now.take(answer, evolve(self.settings, **changed))


def _text(what: str, typed: str, most: int) -> str:
    if not typed.strip() or len(typed) > most:
        raise InputError(f"{what} needs some words, and at most {most:,} characters")
    return typed.strip()
