import pytest
from hypothesis import given
from hypothesis import strategies as st

from ewar.errors import InputError
from ewar.intrusion.checks import hack_notes, hack_problems
from ewar.model.definitions.network import Network
from ewar.model.definitions.network_graph import path
from ewar.model.definitions.network_parts import Channel, Host, Program, ProgramType, Terminal
from support.hacks import played, scenario

PASS_A_LINE = {"security", "lockout", "firewall", "communication", "bureaucracy"}
TYPES = sorted(PASS_A_LINE | {"drive", "alarm", "installation security"})


@st.composite
def networks(draw):
    types = draw(st.lists(st.sampled_from(TYPES), min_size=1, max_size=7))
    parts = ["T1", "T2", *[f"C/P{n}" for n in range(len(types))]]
    pairs = st.lists(st.sampled_from(parts), min_size=2, max_size=2, unique=True)
    ends = draw(st.lists(pairs, max_size=14, unique_by=frozenset))
    channels = tuple(Channel(start, end, draw(st.booleans())) for start, end in ends)
    programs = tuple(Program(f"P{n}", ProgramType(kind)) for n, kind in enumerate(types))
    host = Host("C", programs, default_links=False)
    return Network((host,), (Terminal("T1"), Terminal("T2")), channels)


def every_walk(network, shut, walk=("T1",)):
    """The text's rule, followed down every path."""
    yield walk
    types = {f"C/{program.name}": program.type for program in network.computers[0].programs}
    here = walk[-1]
    if len(walk) > 1 and (types.get(here) not in PASS_A_LINE or here in shut):
        return
    onward = [each.end for each in network.channels if each.start == here]
    onward += [each.start for each in network.channels if each.end == here and not each.blocked]
    for part in onward:
        if part not in walk:
            yield from every_walk(network, shut, (*walk, part))


@given(networks(), st.sets(st.sampled_from([f"C/P{n}" for n in range(7)]), max_size=2))
def test_lines_match_a_naive_search(network, shut):
    walks = set(every_walk(network, shut))
    lines = network.layout().lines(["T1"], lambda it: it not in shut, lambda link: not link.block)
    assert set(lines) == {walk[-1] for walk in walks}
    assert all(tuple(path(lines, end)) in walks for end in lines)


def test_the_guards_at_the_top_are_chained_and_the_last_joins_the_rest():
    kinds = ["lockout", "security", "drive", "firewall", "alarm"]
    programs = [Program(kind, ProgramType(kind)) for kind in kinds]
    programs.append(Program("vault", ProgramType.CONTROL, behind="firewall"))
    layout = Network((Host("C", tuple(programs)),)).layout()
    lines = layout.lines(["Terminal"], lambda relay: True, lambda link: True)
    assert path(lines, "C/alarm") == ["Terminal", "C/lockout", "C/security", "C/alarm"]
    assert path(lines, "C/vault")[-3:] == ["C/security", "C/firewall", "C/vault"]


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("Term-1 -- J/MN", "Term-1 -- J/MN"),
        ("Term-1->J/MN", "Term-1 -> J/MN"),
        ("Term-1 <- J/MN", "J/MN -> Term-1"),
        ("Term-1 - J/MN", "Term-1 -- J/MN"),
        ("Term-1 \u2192 J/MN", "Term-1 -> J/MN"),
        ("A <-> B", "A -- B"),
    ],
)
def test_channels_as_people_write_them(text, written):
    assert str(Channel.parse(text)) == written


@given(st.text("AB -<>\u2192", max_size=10))
def test_a_channel_is_refused_or_reads_back_the_same(text):
    try:
        channel = Channel.parse(text)
    except ValueError:
        return
    assert Channel.parse(str(channel)) == channel


def two_computers(near="communication", channels="", system="d6", hacker=""):
    network = f"""{{channels: [{channels}], computers: [
        {{name: Near, programs: [{{name: Hub, type: {near}}}]}},
        {{name: Far, programs: [{{name: Files, type: data, data: [Plans]}}]}}]}}"""
    return scenario(system, hacker, network=network)


@pytest.mark.parametrize(
    ("near", "channels", "why"),
    [
        ("communication", "", "no channels join them"),
        ("communication", "Far -> Near", "'Far/Files -> Near/Hub' points toward the terminal"),
        ("drive", "Near -- Far", "the way lies through Near/Hub (drive)"),
        ("bureaucracy, disabled: true", "Near -- Far", "Near/Hub, which is disabled"),
    ],
)
def test_check_says_why_a_goal_has_no_line(near, channels, why):
    (problem,) = hack_problems(two_computers(near, channels))
    assert "'copy Plans', no line of communication runs from Terminal to Far/Files" in problem
    assert why in problem


def test_a_block_that_points_away_lets_a_line_through():
    assert hack_problems(two_computers(channels="Near -> Far")) == []


@pytest.mark.parametrize(
    ("channels", "hacker"), [("Far -> Near", ""), ("", "kit: true, reaches: [Far]")]
)
def test_a_line_that_the_hacker_can_make_is_only_a_note(channels, hacker):
    hack = two_computers(channels=channels, system="frontiers", hacker=f"computers: 5, {hacker}")
    assert hack_problems(hack) == []
    assert "has to make one" in hack_notes(hack)[0]
    assert "intruder" in {played(hack, seed)[0].winner for seed in range(4)}


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"goal": "copy Plan"}, "did you mean 'Plans'"),
        ({"goal": "control Nothing"}, "unknown program 'Nothing'"),
        ({"hacker": "passwords: [Files]"}, "unknown guard 'Files'"),
        ({"programs": "{name: A, type: data}, {name: a, type: data}"}, "two parts"),
        ({"programs": "{name: A, type: data}, {name: B, type: data, behind: A}"}, "not a guard"),
        ({"changes": ["network.channels=[Box -- Bix]"]}, "did you mean 'Box'"),
    ],
)
def test_a_wrong_name_is_refused(keys, message):
    with pytest.raises(InputError, match=message):
        scenario("d6", **keys)


def ring(computers):
    """Computers of ten programs in a loop, each behind a guard. The Plans are half way round."""
    modules = ", ".join(f"{{name: P{n}, type: control}}" for n in range(7))
    hosts = [
        f"{{name: C{n}, complexity: 2, programs: [{{name: Guard, type: security}}, {modules}, "
        "{name: Hub, type: communication}, "
        f"{{name: Files, type: data, data: [{'Plans' if n == computers // 2 else ''}]}}]}}"
        for n in range(computers)
    ]
    channels = [f"C{n}/Hub -- C{(n + 1) % computers}" for n in range(computers)]
    return f"{{computers: [{', '.join(hosts)}], channels: [{', '.join(channels)}]}}"


def test_a_network_of_a_thousand_programs():
    hack = scenario("traveller", "computers: 9", network=ring(100), turn_limit=500)
    assert hack_problems(hack) == []
    assert played(hack, 1)[0].winner == "intruder"
