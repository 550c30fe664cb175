from hypothesis import given, settings
from hypothesis import strategies as st
from jinja2 import Environment

from longtable.web import redrawing
from longtable.web.redrawing import Outline, remembered

_pages = st.lists(st.sampled_from(["", "a", "b", "c", "\n".join("0123456789" * 2)]), max_size=12).map(
    "\n".join
)


def splice(before, after):
    outline = Outline()
    outline.become(before)
    return outline.become(after)


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(_pages, _pages)
def test_a_splice_rebuilds_the_new_panel_from_the_old(before, after):
    old, pieces = before.split("\n"), splice(before, after)
    assert (pieces is None) == (before == after)
    runs = [[piece] if isinstance(piece, str) else old[slice(*piece)] for piece in pieces or [before]]
    assert "\n".join(line for run in runs for line in run) == after


def test_a_splice_spells_out_only_the_lines_that_changed():
    before = "\n".join(map(str, range(100)))
    assert splice(before, before.replace("50", "new")) == [(0, 50), "new", (51, 100)]


def test_a_macro_is_remembered_by_its_arguments_and_still_escapes_them():
    macro = Environment(autoescape=True).from_string("{% macro b(x) %}<b>{{ x }}</b>{% endmacro %}").module.b
    assert [remembered(macro, each) for each in (1, True, "<")] == ["<b>1</b>", "<b>True</b>", "<b>&lt;</b>"]
    assert remembered(macro, [1]) is remembered(macro, [1])


def test_the_longest_unused_drawing_is_forgotten_first(monkeypatch):
    monkeypatch.setattr(redrawing, "MOST_REMEMBERED", 25_000)
    drawn = []

    def macro(letter):
        drawn.append(letter)
        return letter * 10_000

    for letter in "abacab":
        remembered(macro, letter)
    assert drawn == list("abcb")
