"""What each seat is shown of a game as it stands, and the ids by which it answers."""

from bisect import bisect_left
from functools import cached_property
from hashlib import blake2b
from typing import NamedTuple

from attrs import asdict

from ewar.model.decisions import Verb
from ewar.model.record.events import Event, Json, Roll
from ewar.model.record.kinds import CHOICE_EVENT, EDIT_EVENT, PAUSED_EVENT, roll_kind
from ewar.model.state.battle import Battle
from ewar.play.ahead import OrdersAhead
from ewar.play.order_book import REQUEST, SHIP_ACTION, OrderBook
from ewar.play.progress import Pause, Progress
from ewar.play.prompts import Prompt
from ewar.play.questions import Question
from ewar.play.seated_asker import SeatedAsker
from ewar.play.seats import THE_GM, Seat, Seating, playable
from ewar.play.settings import REACTION
from ewar.replay.format.jsonl import event_data
from ewar.replay.views.disclosure import own_rolls, ruling_of, without_reasons
from ewar.rules.turn.movement import usable_thrust


class CrewOrder(NamedTuple):
    """An order that a shipmate has given, or that stands, for this turn."""

    name: str
    ship: str
    kind: str
    who: str
    order: str


class SeatView(NamedTuple):
    """All that one seat may see, but for the story, which is in the table's `view`."""

    seat: Seat
    turn: int
    phase: str
    over: bool
    posts: tuple[str, ...]
    commands: bool
    """Whether it has a ship action."""
    thrust: dict[str, int]
    """What the pilot of each of its ships can spend."""
    waiting_for: tuple[str, ...]
    """Who has the due question. Of an enemy's, it gives only the side."""
    yet_to_order: tuple[str, ...]
    questions: tuple[Question, ...]
    """Those that want an answer: any that is due, and then the rest of this turn's."""
    orders: tuple[Question, ...]
    """Those that need none, but may be answered, or answered differently."""
    crew_orders: tuple[CrewOrder, ...]
    results: tuple[Event, ...]
    """What has come of its orders and rolls, in this turn and the last."""
    thrown: tuple[Roll, ...]
    """Its rolls for the deed in hand, such as an attack whose damage is being asked for."""

    def data(self) -> Json:
        return self._asdict() | {
            "seat": asdict(self.seat),
            "questions": [each.data() for each in self.questions],
            "orders": [each.data() for each in self.orders],
            "crew_orders": [each._asdict() for each in self.crew_orders],
            "results": [event_data(each) for each in self.results],
            "thrown": [asdict(each) for each in self.thrown],
        }


class Stations:
    """Every seat's questions at one position. Each is worked out once, and only if it is wanted."""

    def __init__(self, now: Progress, pause: Pause) -> None:
        self.asker, self.game, self.pause = now.asker, now.asker.game, pause
        if isinstance(now.asker, SeatedAsker):
            self.seating, self.book = now.asker.seating, now.asker.book
        else:
            self.seating, self.book = Seating(pause.seats), OrderBook(())
        self.due, self._events = now.asker.prompt, now.events
        self._ahead: dict[str, list[Prompt]] = {}
        self._worded: dict[tuple[int, bool], Question] = {}

    def prompts(self, seat: Seat, only: str | None = None) -> list[Prompt]:
        """A seat's own, the due one first. The GM's include that, whoever has it."""
        due = self.due
        if due is None or seat.role == "screen":
            return []
        wanted = [it for it in self.game.ships if only in (None, it.name)]
        ships = [it.name for it in wanted if seat in self.seating.aboard(it)]
        own = [it for ship in ships for it in self._coming(ship) if it.seat == seat]
        return [due, *own] if due.seat == seat or seat.role == "gm" else own

    def find(self, seat: Seat, question_id: str) -> Prompt | None:
        """The GM may answer for anyone."""
        for each in (seat, *self.pause.seats) if seat.role == "gm" else (seat,):
            if self.due and self.due.seat == each and self.id_of(self.due) == question_id:
                return self.due
            for prompt in self.prompts(each):
                if self.id_of(prompt) == question_id:
                    return prompt
        return None

    def alike(self, prompt: Prompt, order: str) -> list[Prompt]:
        """Its seat's other turrets or datacasters on that ship that could be given the order."""
        same = (prompt.matter.ship, prompt.matter.kind, prompt.turn)
        others = [it for it in self.prompts(prompt.seat) if it is not prompt] if prompt.seat else []
        able = [it for it in others if it.menu and order in it.menu.orders]
        return [it for it in able if (it.matter.ship, it.matter.kind, it.turn) == same]

    def id_of(self, prompt: Prompt) -> str:
        """It changes once it is answered, or its orders change, and tells its reader nothing."""
        orders = prompt.menu.orders.items() if prompt.menu else ()
        names = [name for name, order in orders if order.verb is not Verb.WAIT]
        answered = self.book.places.get(prompt.matter) if prompt.seat else self.asker.moment
        seat, game = prompt.seat and prompt.seat.id, (self.game.seed, self.pause.undos)
        parts = (*game, seat, prompt.turn, *prompt.matter, prompt.occasion, answered, names)
        return blake2b(ascii(parts).encode(), digest_size=9).hexdigest()

    def question(self, prompt: Prompt, truly: bool) -> Question:
        if (id(prompt), truly) not in self._worded:
            self._worded[id(prompt), truly] = self._addressed(prompt, prompt.words(truly))
        return self._worded[id(prompt), truly]

    def view(self, seat: Seat, seen: list[Event], only: str | None = None) -> SeatView:
        """`seen` are the events, as the seat's side knows them."""
        prompts, truly = self.prompts(seat, only), seat.role == "gm"
        aboard = [
            it for it in playable(self.game) if seat.plays and seat in self.seating.aboard(it)
        ]
        ships = [ship for ship in self.game.ships if ship in aboard]
        posts = [it.name for ship in ships for it in ship.stations if seat.works(it)]
        friends = [
            it for it in self.pause.seats if it.role == "player" and self.knows(seat, it.side)
        ]
        crew = [prompt for it in friends if it.crews for prompt in self.prompts(it)]
        return SeatView(
            seat,
            self.game.turn,
            self.asker.log.phase,
            over=self.due is None,
            posts=tuple(posts),
            commands=any(self.seating.commander(actor) == seat for actor in aboard),
            thrust={ship.name: usable_thrust(ship) for ship in ships},
            waiting_for=self._waiting_for(seat),
            yet_to_order=tuple(
                dict.fromkeys(it.seat.name for it in crew if it.seat and self._wanted(it))
            ),
            questions=tuple(self.question(it, truly) for it in prompts if self._wanted(it)),
            orders=tuple(self.question(it, truly) for it in prompts if not self._wanted(it)),
            crew_orders=tuple(self._crew_orders(crew)),
            results=tuple(self.results(list(self.pause.seats) if truly else [seat], seen)),
            thrown=self.thrown(seat),
        )

    def thrown(self, seat: Seat) -> tuple[Roll, ...]:
        """No event has carried these yet. In a network, the true figures of any are a secret."""
        due = self.due
        if due is None or due.menu is not None or due.seat != seat or self.asker.step:
            return ()
        rolls = own_rolls(self.asker.log.rolls, [due.matter.ship])
        rolls = tuple(roll for roll in rolls if not roll_kind(roll.name).by_gm)
        rulings = {ruling_of(edit) for edit in EDIT_EVENT.among(self._events)} if rolls else set()
        return without_reasons(Event(due.turn, PAUSED_EVENT.name, rolls=rolls), rulings).rolls

    def _coming(self, name: str) -> list[Prompt]:
        if name not in self._ahead:
            asker, battle, due = self.asker, self.game, self.due
            assert isinstance(asker, SeatedAsker)
            assert isinstance(battle, Battle)
            coming = OrdersAhead(asker, battle, battle.ship(name)).prompts
            self._ahead[name] = [it for it in coming if due is None or it.matter != due.matter]
        return self._ahead[name]

    def _wanted(self, prompt: Prompt) -> bool:
        optional = prompt.matter.kind in (REACTION, REQUEST) or prompt.turn > self.game.turn
        optional |= prompt.menu is not None and prompt.menu.is_formality()
        return prompt is self.due or not (optional or prompt.standing.order)

    def _addressed(self, prompt: Prompt, question: Question) -> Question:
        if not self.pause.seats:
            return question
        matter, standing, options = prompt.matter, prompt.standing, question.options
        if matter.kind == SHIP_ACTION:
            asked = self.book.requests(matter.ship, prompt.turn)
            options = tuple(
                each._replace(asked_by=tuple(it.who for it in asked if it.order == each.name))
                for each in options
            )
        given = standing.given if standing.order else None
        return question._replace(
            turn=prompt.turn,
            kind=matter.kind,
            options=options,
            default=question.default and options[question.default.number - 1],
            id=self.id_of(prompt),
            seat=prompt.seat.name if prompt.seat else THE_GM,
            due=prompt is self.due,
            why=standing.why,
            given=standing.order.name if given and standing.order else "",
            always=bool(given and given.always),
        )

    @cached_property
    def _camps(self) -> dict[str, tuple[str, ...]]:
        return {actor.friends[0]: actor.friends for actor in self.game.actors()}

    def knows(self, seat: Seat, side: str) -> bool:
        return seat.role == "gm" or side in self._camps.get(seat.side, ())

    def _waiting_for(self, seat: Seat) -> tuple[str, ...]:
        owner = self.due and self.due.seat
        if owner is None or owner.role == "gm":
            return (THE_GM,) if self.due else ()
        return (owner.name if self.knows(seat, owner.side) else owner.side,)

    def _crew_orders(self, crew: list[Prompt]) -> list[CrewOrder]:
        return [
            CrewOrder(it.seat.name, *it.matter, it.standing.order.name)
            for it in crew
            if it.seat and it.standing.order and it.standing.given
            if it.turn == self.game.turn and it.matter.kind != REACTION
        ]

    def results(self, seats: list[Seat], seen: list[Event]) -> list[Event]:
        """The events of this turn and the last that came of some seats' rolls."""
        recent = seen[bisect_left(seen, self.game.turn - 1, key=lambda event: event.turn) :]
        actors = {it.name: it for it in self.game.actors()}

        def is_theirs(event: Event) -> bool:
            actor = actors[event.ship]
            if event.by:
                return self.seating.playing(actor, event.by) in seats
            return any(it in seats and not it.crews for it in self.seating.aboard(actor))

        done = [it for it in recent if it.rolls and it.ship in actors]
        return [it for it in done if not CHOICE_EVENT.matches(it) and is_theirs(it)]
