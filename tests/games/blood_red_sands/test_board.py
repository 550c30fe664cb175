"""The board at moments that random play seldom reaches, and the pieces that prompts are answered with."""

import re

import pytest

from longtable.engine.flow import Flow
from longtable.engine.match import Match
from longtable.games.blood_red_sands import GAME
from longtable.games.blood_red_sands.board import chart
from longtable.games.blood_red_sands.state import Constraint, Goal, Player
from longtable.hosting.snapshot import Snapshot
from longtable.hosting.tokens import Links
from longtable.store.rows import Seat, Terms
from longtable.web import panels
from tests.games.blood_red_sands.endings import aim, between, ended, go_on, hurt, last_hero, veteran
from tests.games.blood_red_sands.table import Sheet
from tests.games.blood_red_sands.tale import tale


def board(table, seat):
    """As HTML, for a seat of the table or, with None, a watcher."""
    names = [player.name for player in table.state.players]
    terms = Terms("id", "invite", GAME.id, "saga", {}, names, None, 0)
    seats = {number: Seat(number, name) for number, name in enumerate(names)}
    match = Match.take_up(Flow(GAME, table.match.flow.position), [], []).match
    seen = Snapshot(GAME, terms, seats, match).view(seat and seat.seat, Links("", ""))
    return panels.render(GAME, seen)["board"]


def words(table, seat):
    return " ".join(re.sub("<[^>]+>", " ", board(table, seat)).split())


def by_touch(seat, kind):
    """The picks of a prompt whose options are all on the board."""
    pieces = set(re.findall('data-piece="([^"]+)"', board(seat.table, seat)))
    picks = [field for field in seat.prompt(kind)["fields"] if field.get("options")]
    return {field["name"] for field in picks if {option["id"] for option in field["options"]} <= pieces}


def test_a_scene_pain_and_the_answers_to_it_are_chosen_by_touch():
    ann, ben, _ = tale(ann=Sheet("d8, d6", horde=[10, 10]), ben=Sheet("d6 iron, d4", horde=[8]))
    assert by_touch(ann, "FrameScene") >= {"place", "called"}
    assert by_touch(ann, "InflictPain") >= {"dice", "offer"}
    ann.does("InflictPain", dice=["iron"], offer=["yard-d6-0"])
    assert by_touch(ben, "Haggle") >= {"keep", "dice", "offer"}
    assert by_touch(ben, "Contest") >= {"dice"}
    assert "Pain for you" in words(ben.table, ben) and "At stake" in words(ben.table, ben)


def test_a_stolen_component_is_filled_by_touching_the_horde():
    ann, ben, _ = tale(ann=Sheet("d8", horde=[10, 4]), ben="d6; Axe: edge d4")
    hurt(ann, ben, dice=["edge"], steal=True)
    assert by_touch(ann, "TakeComponent") == {"dice"}


def test_a_faction_sees_its_progress_and_the_hero_sees_only_the_road():
    def arrange(state):
        aim(state, "ann", Goal.WOUND, "ben", amount=3)
        state.players[0].add_feat(Goal.WOUND, 1, 2)
        state.hero.vp = 5

    ann, _, hero = table = tale(ann="d8", ben="d6", arrange=arrange)
    assert "2 of 3" in words(table, ann) and "Hidden from the hero: Opposed. Crown Ben" in words(table, ann)
    for reader in (hero, None):
        assert "5 of the 8 VP" in words(table, reader) and "mostly tragic at 12 VP" in words(table, reader)
        assert not re.search("Crown|Aligned|Opposed", board(table, reader))


def test_pawns_say_what_holds_them():
    def arrange(state):
        state.players[0].main.constraints.append(Constraint("the jail", barred=True))
        state.players[1].main.immobile = True

    html = board(tale(ann="d8", ben="d6", arrange=arrange), None)
    assert "(Ann), barred from the jail" in html and "(Ben), immobile" in html


def test_a_legend_is_chosen_on_the_healed_hero():
    table = ended(hero_vp=20)
    go_on(table, "MarkLegend")
    assert by_touch(table["hero"], "MarkLegend") == {"choice"}


def test_everyone_can_watch_the_judging_and_its_duel():
    def tie(state):
        for seat in (0, 1):
            veteran(state, seat, features=2)

    table = between([0], [1, 2, 3, 4, 5], cycle=2, out=[2, 3, 4], arrange=tie)
    assert by_touch(table.seats[0], "Muster") == {"features"}
    assert "Sir Ann: Legend 4 · Sir Ben: Legend 4" in words(table, None)
    for kind in ("Muster", "Commit", "AdvanceAttack"):
        table.play_until(kind)
        for reader in (*table.seats, None):
            assert "The Legend Judging" in words(table, reader)


def test_the_final_ordeal_hides_nothing():
    table = last_hero([1, 2, 3, 4, 5])
    assert by_touch(table.play_until("PickFaction"), "PickFaction") == {"row"}
    table.play_until("FrameScene")
    for reader in table.seats:
        assert "from the hero:" not in words(table, reader)
    assert "Ann wins the Saga. Otherwise Eve does" in words(table, table.seats[0])


def test_players_who_share_an_initial_have_different_pawns():
    players = [Player(seat, name, "", [], 0) for seat, name in enumerate(["Ann", "Ben", "abe"])]
    assert chart.initials(players) == ["A1", "B", "A3"]


@pytest.mark.parametrize(("place", "picture"), [("the leech pools", "water"), ("The Pit Head", "cave")])
def test_a_place_is_drawn_as_its_name_suggests(place, picture):
    assert chart.landmark(place) == picture
