"""Text as it comes out of a PDF, a web page or an editor."""

import re
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ewar.errors import InputError
from support.paragraphs import FIGURES, HEADING, SENTENCES, figures, kestrel, read

BODY = " ".join(SENTENCES.values())


def assert_is_the_kestrel(text):
    assert figures(text) == FIGURES
    assert read(text).name.title() == "Kestrel"
    assert read(text).not_understood == []


@given(st.permutations(list(SENTENCES.values())), st.integers(15, 120), st.sampled_from("\n\r"))
def test_sentences_in_any_order_at_any_width(sentences, width, ending):
    lines = textwrap.wrap(" ".join(sentences), width, break_long_words=False)
    assert_is_the_kestrel(ending.join([HEADING, *lines]))


@given(st.randoms(use_true_random=False), st.sampled_from(["-\n", "- ", "\u00ad\n", "\u2010\r\n"]))
def test_words_broken_at_a_line_end(random, hyphen):
    def broken(word):
        at = random.randrange(2, len(word[0]) - 1)
        return word[0][:at] + hyphen + word[0][at:]

    assert_is_the_kestrel(f"{HEADING}\n" + re.sub("[A-Za-z]{4,}", broken, BODY))


@pytest.mark.parametrize(
    "pasted",
    [
        pytest.param(kestrel().upper(), id="capitals"),
        pytest.param(kestrel().lower(), id="lower case"),
        pytest.param(f"{HEADING} {BODY}", id="one line"),
        pytest.param(kestrel().replace(" ", "\u00a0"), id="hard spaces"),
        pytest.param(kestrel().replace(" ", " \t "), id="tabs"),
        pytest.param(kestrel().replace("fi", "\ufb01").replace("-", "\u2013"), id="typeset"),
        pytest.param(kestrel().replace("-", "-\n").replace("/", "/\n"), id="breaks at hyphens"),
        pytest.param(kestrel().replace(". ", "."), id="sentences run together"),
        pytest.param("\n\n" + kestrel().replace(". ", ".\n\n"), id="blank lines"),
        pytest.param(kestrel("## **Kestrel** (TL 12)"), id="Markdown"),
        pytest.param(kestrel("Tech Level 12\nKestrel"), id="heading on two lines"),
        pytest.param(textwrap.indent(kestrel(), "> "), id="quoted"),
    ],
)
def test_pasted_forms(pasted):
    assert_is_the_kestrel(pasted)


def test_a_heading_does_not_run_on_into_a_broken_line():
    assert read(f"{HEADING}\nIt takes six ad-\nditional\npassengers. {BODY}").name == "Kestrel"


def test_without_a_heading_the_name_comes_from_the_opening():
    reading = read(BODY.replace("Kestrel", "Étoile Noire"))
    assert (reading.name, "tl" in reading.entries) == ("Étoile Noire", False)


def test_without_any_name_the_ship_is_named_for_its_file():
    assert read(BODY.replace("the Kestrel", "it")).name == "pasted"


def test_lines_are_counted_through_broken_words():
    text = kestrel().replace("guards", "gu-\nar-\nds") + "It smells of\nlilac."
    assert read(text).not_understood == [("It smells of lilac.", 6)]


WORDS = [
    *BODY.split(),
    "0",
    "9" * 5000,
    "1,5",
    "no",
    "each",
    "\n",
    "\0",
    "\x1b[2J",
    "İ",
    "\u017fix",
    "٣",
]


@given(st.lists(st.tuples(st.integers(0, 150), st.sampled_from(WORDS) | st.text()), max_size=5))
def test_any_text_is_read_or_refused(edits):
    words = kestrel().split(" ")
    for position, word in edits:
        words[position % len(words)] = word
    try:
        found = figures(" ".join(words))
    except InputError as error:
        assert {fault.file for fault in error.faults} == {"pasted.txt"}  # noqa: PT017
    else:
        assert {"tons", "hull", "structure", "armour", "thrust", "computer"} <= found.keys()


@pytest.mark.parametrize(
    "page_end",
    [
        "47",
        "\n47\n",
        "\n- 47 -\n\f",
        "Page 47 of 210",
        "\n47\nCOMMON VESSELS\n",
        "\nChapter 9: Ships\n",
    ],
)
def test_a_page_may_end_between_any_two_words(page_end):
    words = BODY.split()
    for at in range(5, len(words), 3):
        pasted = f"{HEADING}\n{' '.join(words[:at])}\n{page_end}\n{' '.join(words[at:])}"
        assert figures(pasted) == FIGURES
        left_out = [part.text for part in read(pasted).not_understood]
        assert left_out == page_end.strip().splitlines()
