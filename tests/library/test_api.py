"""A library's entries, and whose they are."""

import pytest


def test_a_library_is_its_keys_alone(http, me, friend):
    troll = me.add("foe", name="Troll")
    assert list(me.entries) == ["Troll"] and friend.entries == {}
    assert friend.ask("DELETE", f"/entries/{troll['id']}").status_code == 404
    assert "Troll" not in http.get("/api/library/sky-and-sea").text
    assert http.post("/api/library/sky-and-sea/entries", json={"kind": "foe", "entry": {}}).status_code == 401


@pytest.mark.parametrize(
    ("entry", "path"),
    [
        ({"name": ""}, ["name"]),
        ({"name": "Troll", "grace": 9}, ["grace"]),
        ({"name": "Troll", "life": "lots"}, ["life"]),
        ({"name": "Troll", "gear": ["Spear", "Sper"]}, ["gear", 1]),
        ({"name": "Troll", "gear": ["Hide coat", "Bronze scale"]}, []),
    ],
)
def test_a_check_points_at_the_fault_and_saving_refuses_it(me, entry, path):
    body = {"kind": "foe", "entry": entry}
    checked = me.ask("POST", "/check", json=body).json()
    assert (checked["sound"], [fault["path"] for fault in checked["faults"]]) == (False, [path])
    assert me.ask("POST", "/entries", json=body).status_code == 422
    assert me.entries == {}


def test_a_new_name_carries_through_and_what_is_needed_cannot_be_deleted(me):
    club = me.add("gear", name="Club")
    troll = me.add("foe", name="Troll", gear=["club"])
    me.ask("PUT", f"/entries/{club['id']}", json={"entry": {"name": "Tree"}}).raise_for_status()
    assert me.entries["Troll"]["gear"] == ["Tree"]
    assert "Troll" in me.ask("DELETE", f"/entries/{club['id']}").json()["error"]
    for each in troll, club:
        me.ask("DELETE", f"/entries/{each['id']}").raise_for_status()
    assert me.entries == {}


def test_a_built_in_entry_can_be_duplicated(me):
    for _ in range(2):
        me.ask("POST", "/duplicate", json={"kind": "foe", "name": "Ghoul"})
    assert [(name, entry["life"]) for name, entry in me.entries.items()] == [
        ("Ghoul (copy)", 20),
        ("Ghoul (copy 2)", 20),
    ]


def test_a_gift_is_a_copy_with_all_that_it_needs(me, friend):
    me.add("gear", name="Club")
    ann = me.add("hero", name="Ann", gear=["Club"])
    me.add("foe", name="A secret")
    code = me.ask("POST", "/gifts", json={"kind": "hero", "name": "Ann"}).json()["code"]
    me.ask("DELETE", f"/entries/{ann['id']}")
    assert friend.ask("GET", f"/gifts/{code}").json()["needs"] == [{"kind": "gear", "name": "Club"}]
    friend.ask("POST", f"/gifts/{code}").raise_for_status()
    assert sorted(friend.entries) == ["Ann", "Club"]
    assert friend.ask("POST", "/gifts/0123").status_code == 404
