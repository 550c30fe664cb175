"""The same blocks, however they were saved, wrapped or shuffled by the page."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from longtable.games.anglerre import GAME
from tests.games.anglerre.reading.printing import (
    BOX,
    BULLET,
    MARSH,
    block,
    foes,
    group,
    hyphenated,
    only,
    paged,
    pdf,
    read,
    wrapped,
)

PROSE = "Hobs keep to the north side of old walls, where nobody ever thinks to look.\n\n"
FORMS = {
    "a byte order mark": MARSH.encode("utf-8-sig"),
    "CRLF": MARSH.replace("\n", "\r\n"),
    "CR": MARSH.replace("\n", "\r"),
    "UTF-16": MARSH.encode("utf-16"),
    "Windows-1252": MARSH.encode("cp1252", "replace"),
    "Wingdings as Latin-1": MARSH.replace(BOX, "\xa8").replace(BULLET, "\xf6"),
    "other glyphs": MARSH.replace(BOX, "\u25a1").replace(BULLET, "\u2022"),
    "typed boxes": MARSH.replace(BOX, "[ ]"),
    "no bullets": MARSH.replace(BULLET, ""),
    "odd spaces": MARSH.replace(" ", "\xa0 ").replace("\n", " \t\n  "),
    "ligatures and minus signs": MARSH.replace("ffl", "\ufb04").replace("-1", "\u22121"),
    "capital headings": re.sub(
        r"Skills|Aspects|Equipment|Good Extra|Dame Tallow|Stress", lambda m: m[0].upper(), MARSH
    ),
    "no blank lines": MARSH.replace("\n\n", "\n"),
    "wrapped": wrapped(MARSH, 72),
    "double spaced": wrapped(MARSH).replace("\n", "\n\n"),
    "hyphenated": hyphenated(MARSH),
    "soft hyphens": hyphenated(MARSH, "\xad"),
    "a running head": MARSH.replace("212", "212\n\nChapter Twenty-Six: Bestiary"),
    "pages": "\n\f".join(paged(MARSH)),
    "a PDF": pdf(paged(MARSH)),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_copy_in_another_form_reads_like_a_clean_one(form):
    assert foes(FORMS[form]) == foes(MARSH)


@pytest.mark.parametrize("cased", [str.upper, str.lower])
def test_a_text_all_in_one_case_loses_only_the_ends_of_its_aspects(cased):
    def figures(text):
        return [str(replace(each, aspects=[])).lower() for each in foes(text).values()]

    assert figures(cased(MARSH)) == figures(MARSH)
    assert "No capitals show where an aspect ends" in " ".join(read(cased(MARSH)).found[0].unsure)


def test_accents_are_composed_and_other_letters_are_left_alone():
    assert only(block("Mo\u0308ss Hob \u2116 9"))[0].name == "M\xf6ss Hob \u2116 9"


def test_a_block_with_a_line_for_each_thing_needs_no_guess_at_its_aspects():
    hob, unsure = only(f"""Moss Hob
        Good Extra
        Physical Stress: {BOX * 4}
        Composure Stress: {BOX * 3}
        Fate points: 5 Scale: Tiny (1)
        Consequences: 2
        Skills
        Good (+3) Stealth
        Fair (+2) Fists Athletics
        Might
        Aspects
        Owes Mother Gaunt a favour
        Green
        Will not cross a threshold that has been swept
        since dawn
        Stunts
        - Scary: it has a horrid way of standing just
        behind you
        Equipment
        Club (+2 damage)
        Dagger""")
    assert hob.skills == {"Stealth": 3, "Fists": 2, "Athletics": 2, "Might": 2}
    threshold = "Will not cross a threshold that has been swept since dawn"
    assert [each.text for each in hob.aspects] == ["Owes Mother Gaunt a favour", "Green", threshold]
    assert ([each.stunt for each in hob.stunts], hob.gear, unsure) == (["Scary"], ["Club", "Dagger"], "")


def test_a_block_may_be_one_line_or_be_copied_column_by_column():
    columns = (
        f"Moss Hob Physical Stress: Composure Stress: Fate points: 1\n\nGood Extra {BOX * 3} {BOX * 2} "
        "Scale: Small (2)\n\n41\n\nConsequences: 3 Skills Good (+3) Fists Aspects Damp"
    )
    assert foes(" ".join(block().split())) == foes(columns) == foes(block())

    hoblings, _ = only(
        "Hoblings Three hoblings \u2013 Average (+1) out. Aspects: Damp Mossy mob (+1 bonus) (Fists +2) "
        f"Attached mob (+2 bonus)\n\nAverage Minions minions \u2013 tumble\n\n{BOX * 3}\n\n{BOX * 3}"
    )
    assert hoblings == only(group())[0]


def names_by_tier(text):
    return {each.entry.tier: each.entry.name for each in read(text).found}


def test_displaced_titles_are_matched_to_their_blocks_and_flagged():
    elite = block("", "Superb Elite")
    piled = PROSE + block("") + group("") + "The Hob Queen\n\nHob\n\nHob\n\nHobs" + elite
    assert names_by_tier(piled) == {"extra": "Hob", "minions": "Hobs", "named": "The Hob Queen"}
    swapped = "Pack of Hobs" + elite + group("") + "King Hob\n"
    assert names_by_tier(swapped) == {"named": "King Hob", "minions": "Pack of Hobs"}
    early = "Old Gaffer Green\n\nHob\n\n" + PROSE + block() + elite
    assert names_by_tier(early) == {"extra": "Moss Hob", "named": "Old Gaffer Green"}
    assert "“Old Gaffer Green” is the likeliest" in read(early).found[1].unsure[0]


def test_aspects_and_stunts_that_have_strayed_rejoin_their_block():
    bare = block("Wall Hob").replace("Aspects Damp", f"Stunts {BULLET} Scary: boo")
    text = f"{block()}Aspects Dry as mortar\n\n{bare}{group()}{BULLET} Tireless: it plods on"
    moss, wall, _ = read(text).found
    assert [[each.text for each in found.entry.aspects] for found in (moss, wall)] == [
        ["Damp"],
        ["Dry as mortar"],
    ]
    assert [each.stunt for each in wall.entry.stunts] == ["Scary", "Tireless"]
    assert sum("stands apart" in each for each in wall.unsure) == 2


def test_namesakes_are_both_kept_unless_they_are_the_same():
    reading = read(block() + block() + block(boxes=4))
    assert [each.entry.name for each in reading.found] == ["Moss Hob", "Moss Hob (2)"]
    assert [each.why for each in reading.unread] == ["The same block is higher up."]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (block(""), "It has no name"),
        ("Moss Hob\nGood Extra", "No statistics follow"),
        (block().replace("Physical", "Structural"), "a construct or a unit"),
        (block(rank="Fair Quality Trap"), "a trap or a hazard"),
        ("Hoblings\nFair Minions\nThree of them.", "no line with their group bonus"),
        (block() + "Aspects Lost and alone", "fits no block"),
        (block(more="Stunts " + "".join(f"{BULLET} Drip: {n} " for n in range(21))), "called “Drip”"),
    ],
    ids=lambda each: each[-24:],
)
def test_what_cannot_be_read_is_listed_with_its_reason(text, why):
    (unread,) = read(text).unread
    assert why in unread.why


_PIECES = st.sampled_from(sorted(set(re.findall(r"\S+|\n+", MARSH))) + list("()*:;/-\f\xad"))


@settings(max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.integers(0, len(MARSH)), st.integers(0, 40), _PIECES), max_size=12))
def test_a_mangled_text_is_read_or_listed_and_never_crashes(changes):
    text = MARSH
    for at, length, piece in changes:
        text = f"{text[:at]} {piece} {text[at + length :]}"
    reading = GAME.reader.read(block("Sound Hob") + PROSE + text, GAME.content.built_in)
    assert reading.found[0].entry.skills == {"Fists": 3}
