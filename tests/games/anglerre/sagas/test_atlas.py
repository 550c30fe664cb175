"""The shared map."""

import pytest

from tests.games.anglerre.table import Table, hero, scene
from tests.games.refereed import refused


def with_places():
    table = scene(hero("Ann"), hero("Bo"), hero("Cy"))
    table.referee.does("DrawMap", name="The Vale", size=3)
    for player, cell in zip(table.players, ["A1", "C2", "E4"], strict=True):
        assert table.waiting_for == [player]
        player.does("MarkPlace", where=cell)
    return table


def finish(table):
    while table.state.saga.maps[-1].stage != "done":
        (hand,) = table.waiting_for
        kind = hand.asked[0]
        hand.does(kind, **({"where": hand.options(kind, "where")[0]} if kind == "AddSight" else {}))


@pytest.mark.rule("LOA-453")
def test_a_line_to_the_edge_starts_from_someone_elses_place():
    first, second, _ = with_places().players
    assert first.options("DrawLine", "place") == ["C2", "E4"]
    first.does("DrawLine", place="E4", edge="east")
    with refused("A line runs east from E4 already"):
        second.does("DrawLine", place="E4", edge="east")


@pytest.mark.rule("LOA-453")
def test_links_go_on_until_every_place_has_two_and_then_all_is_named():
    table = with_places()
    for player, place in zip(table.players, ["C2", "E4", "A1"], strict=True):
        player.does("DrawLine", place=place)
    finish(table)
    (atlas,) = table.state.saga.maps
    assert sorted(atlas.links) == [("A1", "C2"), ("A1", "E4"), ("C2", "E4")]
    assert all(place.name and place.aspect for place in atlas.places)
    assert [sight.by for sight in atlas.sights] == [1, 2, 3]
    assert table.waiting_for == [table.referee]


@pytest.mark.rule("LOA-453")
def test_the_scene_has_the_aspect_of_wherever_the_party_is():
    table = with_places()
    for player, place in zip(table.players, ["C2", "E4", "A1"], strict=True):
        player.does("DrawLine", place=place)
    finish(table)
    for place in table.state.saga.maps[0].places[:2]:
        table.referee.does("GoThere", to=f"0{place.id}")
        assert [each.text for each in table.state.scene.aspects] == [place.aspect]


@pytest.mark.rule("LOA-H80")
def test_a_lone_player_draws_with_the_story_teller_who_may_tear_it_up():
    table = Table("open", 1)
    table.referee.does("DrawMap")
    table.players[0].does("MarkPlace", where="B2")
    table.referee.does("MarkPlace", where="D2")
    table.referee.does("TearUpMap")
    assert (table.state.saga.maps, table.players[0].asked[0]) == ([], "NewHero")
