"""Whole battles, played by their doctrines and recorded."""

from ewar.games import engine_for
from ewar.model.record.log import Log
from ewar.replay.format.jsonl import parse, to_text
from ewar.replay.format.replay import header_for
from ewar.replay.start.rerun import replay_of
from ewar.replay.verify.audit import verify


def recorded(scenario, seed):
    """A battle's events and its result."""
    engine, log = engine_for(scenario), Log()
    battle = engine.start(seed, log)
    battle.play()
    return log.events, battle.result()


def assert_verifies(scenario, seed):
    """Asserts that a battle's replay, written out and read back, passes every check."""
    events, result = recorded(scenario, seed)
    text = to_text(replay_of(header_for(scenario, seed), events, result))
    checks = verify(parse(text)).checks
    assert checks
    assert [check for check in checks if check.status != "passed"] == []
    return result
