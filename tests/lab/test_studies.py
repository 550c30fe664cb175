"""What the lab finds, in a game whose chances are known, and how it reports that."""

import csv
import io
import json

import pytest

from longtable.engine.chance import Seeded
from longtable.engine.errors import Denied
from longtable.lab import reports
from longtable.lab.crews import Crew
from longtable.lab.study import Comparison, Search, Study, Sweep, between
from tests.lab.leap import ANN, BO
from tests.lab.studies import found, subject_of

DITCH = subject_of("tests.lab.leap:LEAP")


def rolls(games, seed):
    return [(dice.roll(20), dice.roll(20)) for dice in (Seeded(f"{seed}/{n}") for n in range(games))]


def test_the_figures_are_those_of_the_games_played():
    (figures,), dice = found(Study(DITCH, 500, 3)).variants, rolls(500, 3)
    assert figures.chance.estimate == sum(ann > 5 for ann, _ in dice) / 500
    assert figures.chance.low < 15 / 20 < figures.chance.high
    assert figures.falls[ANN].estimate == sum(ann <= 5 for ann, _ in dice) / 500
    assert figures.falls[BO].estimate == sum(bo <= 5 for _, bo in dice) / 500
    assert figures.anyone_falls.estimate == sum(min(both) <= 5 for both in dice) / 500
    assert figures.everyone_falls.estimate == sum(max(both) <= 5 for both in dice) / 500
    assert (figures.length.label, figures.length.median) == ("Leaps", 2)
    assert figures.spent[0].mean.estimate == sum(map(sum, dice)) / 500, "What was spent before is left out."
    assert min(dice[figures.typical.game - 1]) > 5
    assert dice[figures.worst.game - 1] == max((both for both in dice if max(both) <= 5), key=sum)


def test_another_side_can_be_measured():
    ours, theirs = (found(Study(subject_of(DITCH.reference, side=s), 50, 1)) for s in ("", "ditch"))
    assert (ours.side, theirs.side) == ("Leapers", "Ditch")
    assert ours.variants[0].chance.estimate + theirs.variants[0].chance.estimate == pytest.approx(1)


def test_a_game_with_no_hooks_still_has_wins_and_a_length():
    (figures,) = found(Study(subject_of("tests.toy:TOY"), 20, 1)).variants
    assert (figures.falls, figures.spent, figures.anyone_falls) == ({}, [], None)
    assert (figures.length.label, figures.length.mean.estimate) == ("Decisions", figures.decisions / 20)


def test_an_estimate_comes_with_the_first_game_and_sharpens():
    study, widths = Study(DITCH, 400, 1), []
    for _ in study.run(Crew()):
        chance = study.findings().variants[0].chance
        widths.append((chance.games, chance.high - chance.low))
        assert not study.findings().complete
    assert widths[0][0] == 1 and widths[-1][0] == 400 and widths[-1][1] < widths[0][1] / 5
    assert study.findings().complete


def test_variants_are_compared_on_the_same_seeds():
    findings = found(Comparison(DITCH, DITCH.changed({"toll": 2}), 400, 1))
    change = findings.variants[1].difference
    assert change.estimate == -sum(ann in (6, 7) for ann, _ in rolls(400, 1)) / 400
    assert change.low < -0.1 < change.high < 0
    assert [each.label for each in findings.variants] == ["A: As it stands", "B: Toll = 2"]
    assert "cannot tell" not in findings.verdict
    assert "cannot tell" in found(Comparison(DITCH, DITCH.changed({"toll": 0}), 20, 1)).verdict


def test_one_side_can_be_given_another_bot():
    race = subject_of("tests.toy:TOY", bot="random")
    better = found(Comparison(race, race.changed({"bot": "steady"}), 200, 1)).variants[1]
    assert better.wins.by_bot["steady"] == better.wins.by_side["North"]
    assert better.difference.low > 0


def test_a_sweep_plays_each_value_and_compares_it_with_the_present_one():
    findings = found(Sweep(DITCH, "width", between(7, 3), 100, 1))
    assert [each.value for each in findings.variants] == [3, 4, 5, 6, 7]
    for each in findings.variants:
        assert each.chance.estimate == sum(ann > each.value for ann, _ in rolls(100, 1)) / 100
        assert (each.difference is None) == (each.value == 5)


def test_a_whole_range_is_sampled_as_far_as_the_game_allows():
    assert [arm.value for arm in Sweep(DITCH, "width", [], 1, 1).arms] == list(range(0, 19, 2))


@pytest.mark.parametrize(("target", "width"), [(0.7, 6), (0.2, 16), (0.9, 2), (0.5, 10)])
def test_a_search_finds_the_number_for_a_chance(target, width):
    study = Search(DITCH, "width", [], target, 1000, 1)
    most = study.planned
    findings = found(study)
    assert findings.variants[findings.main].value == width
    assert study.played == study.planned <= most == 8000


@pytest.mark.parametrize(
    ("values", "target", "says"),
    [(between(0, 4), 0.3, "Nothing from 0 to 4 gave 30%"), (between(10, 12), 0.45, "jumps past 45%")],
)
def test_a_search_owns_up_to_a_chance_that_it_cannot_reach(values, target, says):
    assert says in found(Search(DITCH, "width", values, target, 2000, 1)).verdict


def test_a_value_that_the_game_refuses_is_named():
    with pytest.raises(Denied, match=r"“Width” cannot be 11\. No ditch is dug so"):
        Sweep(DITCH, "width", [10, 11], 1, 1)


def test_reports_agree_and_keep_names_as_text():
    findings = found(Sweep(DITCH, "width", [5, 15], 40, 1))
    document, page = json.loads(reports.as_json(findings)), reports.as_html(findings).decode()
    headings, *rows = csv.reader(io.StringIO(reports.as_csv(findings).decode("utf-8-sig")))
    for row, variant in zip(rows, document["variants"], strict=True):
        assert float(row[headings.index("Chance: Leapers")]) == variant["chance"]["estimate"]
    assert document["wins"] == document["variants"][0]["wins"]
    assert float(rows[1][headings.index("Difference")]) < 0, "A negative number stays a number."
    assert "Falls: =Ann;'+1" in headings
    assert "&lt;b&gt;Bo" in page and "<svg" in page
    assert not any(each in page for each in ("<b>Bo", "<script", "<link", "src=", "href="))


def test_a_name_that_looks_like_a_formula_is_text_in_a_spreadsheet():
    study = Study(DITCH, 1, 1)
    study.base = study.arms[0] = study.base._replace(label="=HYPERLINK(1)")
    assert reports.as_csv(found(study)).splitlines()[1].startswith(b"'=HYPERLINK(1),")
