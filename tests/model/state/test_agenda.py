from itertools import permutations

from ewar.model.state.agenda import Agenda, Due


def test_entries_fall_due_in_one_order_however_they_were_booked():
    bookings = [(Due.HEAT, 1, 0), (Due.WAVE, 2, 0), (Due.SALVOES, 2, 0), (Due.SALVOES, 2, 1)]
    for shuffled in permutations(bookings):
        agenda = Agenda()
        for booking in shuffled:
            agenda.book(*booking)
        assert [(due, second // 360 + 1, who) for second, due, who, _ in agenda.entries] == bookings


def test_a_thing_booked_twice_falls_due_once():
    agenda = Agenda()
    agenda.book(Due.SALVOES, 3, 0)
    agenda.book(Due.SALVOES, 3, 0)
    ((second, *_),) = agenda.entries
    assert (agenda.due_by(second - 1), agenda.due_by(second)) == (False, True)
