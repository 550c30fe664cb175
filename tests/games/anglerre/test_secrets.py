"""What a seat is not to know reaches neither its view, its prompts nor its log."""

import pytest

from tests.games.anglerre.moves import tries
from tests.games.anglerre.table import ROW, Table, fight, foe, hero, scene, secret

rule = pytest.mark.rule


def knows(seat, text):
    return text in repr(seat.sight) + seat.heard


def knowers(table, text):
    return [seat.seat for seat in [table.referee, *table.players, table.watcher] if knows(seat, text)]


def staged(begin=scene, **more):
    return begin(
        hero(aspects=["Bold", secret("Changeling", trouble="Cold iron")], **more),
        hero("Bo", ["Loud"]),
        foe(aspects=["Huge", secret("Coward"), {"text": "Wolfsbane", "kind": "major weakness"}]),
        aspects=[secret("Trapdoor")],
        zones=[ROW[0], ROW[1] | {"aspects": [secret("Quicksand")]}],
    )


@rule("LOA-033", "LOA-G04")
def test_secrets_stay_with_the_story_teller_and_their_holder_while_a_roll_is_open():
    ann, *_ = table = staged(fight)
    previews = str(ann.foresees("Attack", move="Near")) + str(ann.foresees("Manoeuvre", target="Near"))
    ann.does("Attack", -1, 0)
    assert knowers(table, "Changeling") == knowers(table, "Cold iron") == [0, 1]
    for text in "Coward", "Wolfsbane", "Trapdoor", "Quicksand":
        assert (knowers(table, text), text in previews) == ([0], False)


def test_a_foe_s_secrets_make_no_difference_to_what_a_player_is_shown():
    plain, sly = (fight(hero(), foe(aspects=["Huge", *more])) for more in ([], [secret("Coward")]))
    for table in plain, sly:
        table["Ann"].does("Attack", -1, 0)
    assert plain["Ann"].sight.view == sly["Ann"].sight.view
    assert plain["Ann"].sight.prompts == sly["Ann"].sight.prompts


def test_a_stunt_does_not_name_the_secret_that_it_was_chosen_for():
    assert knowers(staged(stunts=[("Automatic Solo Combo", "Changeling")]), "Changeling") == [0, 1]


@rule("LOA-033")
def test_what_is_found_out_is_known_to_the_finder_and_then_to_whoever_is_told():
    ann, bo, ogre = table = staged()
    ann.does("Attempt", task="Assess", holder=ogre)
    table.referee.does("Judge", +1, 0)
    table.settles()
    table.referee.does("Find", aspect="Coward")
    assert knowers(table, "Coward") == [0, 1]
    ann.does("PassTag", to=bo)
    assert knowers(table, "Coward") == [0, 1, 2]
    bo.does("ShareSecret")
    assert (knowers(table, "Coward"), knowers(table, "Wolfsbane")) == ([0, 1, 2, None], [0])


@rule("LOA-033")
def test_invoking_a_secret_gives_it_away():
    ann, *_ = table = staged()
    tries(ann, 0)
    ann.does("Invoke", aspect="Changeling")
    assert knowers(table, "Changeling") == [0, 1, 2, None]


@rule("LOA-033")
def test_a_compel_does_not_give_a_secret_away():
    ann, *_ = table = staged()
    ann.does("AskCompel", aspect="Changeling", words="The nails burn me.")
    table.referee.does("JudgeCompel", verdict="compel")
    assert knowers(table, "Changeling") == [0, 1]
    ann.does("Decline")
    table.referee.does("Escalate", raises=True)
    ann.does("Accept")
    assert knowers(table, "Changeling") == knowers(table, "The nails") == [0, 1]


def test_a_figure_whose_aspects_are_all_secret_can_be_compelled():
    (ann,) = table = scene(hero(aspects=[secret("Changeling")]))
    table.referee.does("Compel")
    ann.does("Accept")
    assert ann.fate == 11


def test_a_declaration_by_a_secret_does_not_give_it_away():
    ann, *_ = table = staged()
    ann.does("Declare", aspect="Changeling")
    table.referee.does("Accept")
    assert knowers(table, "Changeling") == [0, 1]


def test_a_fragile_secret_is_used_up_in_private():
    ann, *_ = table = staged()
    table.referee.does("PlaceAspect", holder=ann, text="Hexed", lasts="tag", secret=True)
    table.referee.does("Compel", first="Hexed")
    ann.does("Accept")
    assert ("Hexed" in ann.texts, knowers(table, "Hexed")) == (False, [0, 1])


def test_a_planted_aspect_looks_just_like_one_that_was_found_out():
    duped, told = scene(hero(), foe(aspects=["Huge"])), scene(hero(), foe(aspects=["Huge", secret("Soft")]))
    for table, throw in (duped, -1), (told, +1):
        ann, ogre = table
        ann.does("Attempt", task="Read a person", figure=ogre)
        ogre.does("Poise", throw, 0, poise="false face")
        table.settles()
    duped["Ogre"].does("Plant", text="Soft")
    told.referee.does("Find", aspect="Soft")
    assert duped["Ann"].sight.view.figures[1] == told["Ann"].sight.view.figures[1]
    assert duped["Ann"].options("AskCompel", "aspect") == ["Huge (Ogre)", "Soft (Ogre)"]
    for table in duped, told:
        table["Ann"].does("ShareSecret")
    assert duped.watcher.sight.view.figures[1] == told.watcher.sight.view.figures[1]
    assert duped["Ann"].offered == told["Ann"].offered


def test_a_table_that_is_full_of_the_unseen_does_not_say_so():
    table = Table("open", 1)
    table.referee.does("AddFoes", foe="Captain Hask", number=24, unseen=True)
    table.players[0].does("NewHero", name="Ann", way="fly")
    assert [figure.label for figure in table.players[0].sight.view.figures][:1] == ["Ann"]
