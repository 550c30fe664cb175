"""A company's banners, checked against the slots that its player gives."""

from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from longtable.engine import forms
from longtable.games.divine_tears.content.kinds import unit_from
from longtable.games.divine_tears.content.shapes import Category
from longtable.games.divine_tears.rules import banners
from tests.games.divine_tears.table import campaign

SLOTS = "Infantry or cavalry, infantry; war machine"
FULL = "Spears, infantry, 8, 200\nKnights, cavalry, 3, 240\nSered, hero, 1, 150"
BOWS = {"source": "paste", "cells": "Bows, 8, 160"}


@pytest.mark.rule("DT-043", "DT-042")
def test_a_recruit_needs_a_free_slot_or_another_banner():
    table = campaign(mp=500).write("WL1", FULL, slots=SLOTS)
    table.refuses("no slot for Bows in 1 banner of infantry or cavalry, infantry, war", "Recruit", **BOWS)
    assert table.do("Recruit", banners=2, **BOWS).company("WL1").banners == 2
    table.refuses("no slot for Wolf", "Recruit", banners=2, source="paste", cells="Wolf, creature, 1, 90")


@pytest.mark.rule("DT-097")
def test_each_crystal_takes_a_war_machine_slot():
    table = campaign(mp=100).write("WL1", FULL, slots=SLOTS, crystals=1)
    table.refuses("no slot for a crystal", "ChangeCrystals", crystals=2)
    table.refuses("3 banners need a unit each, and the list has 2", "ChangeCrystals", crystals=2, banners=3)


def test_slots_last_through_a_rewriting_until_they_are_lifted():
    table = campaign().write("WL1", FULL, slots=SLOTS)
    again = {"about": {"company_id": "WL1"}, "cells": f"{FULL}\nBows, 8, 160"}
    table.refuses("no slot for Bows", "WriteList", **again)
    table.refuses("“navy” is no category", "WriteList", slots="navy", **again)
    assert len(table.do("WriteList", slots="none", **again).company("WL1").units) == 4


def test_house_units_keep_to_the_slots():
    table = campaign().do("WriteList", about={"company_id": "WL1"}, slots="infantry, creature")
    assert list(table.sizes("WL1")) == ["Levy", "Champion of WL1", "Beast"]


def test_a_list_without_slots_is_said_to_be_unchecked_and_an_allys_slots_are_suggested():
    table = campaign().write("WL1", FULL, slots=SLOTS)
    chosen = table.find("WriteList", company_id="WL2")
    fields = table.flow.form(chosen).fields

    def says(**answer):
        return chosen.prompt.preview(table.state, **forms.read(fields, BOWS | answer)).says

    (slots,) = next(field for field in fields if field.name == "slots").suggestions
    assert slots == "infantry or cavalry, infantry, war machine"
    assert "banners are not checked" in says() and "not checked" not in says(slots=slots)


KINDS = st.sampled_from([Category.INFANTRY, Category.CAVALRY, Category.CREATURE])


@settings(max_examples=60, derandomize=True)
@given(
    st.lists(st.lists(KINDS, min_size=1), min_size=1, max_size=3),
    st.integers(1, 2),
    st.lists(KINDS, max_size=5),
)
def test_units_are_placed_whenever_some_order_of_the_slots_holds_them(slots, number, kinds):
    units = [unit_from("Unit", kind, 1, 10) for kind in kinds]
    orders = permutations(slots * number, len(kinds))
    fits = any(all(kind in slot for kind, slot in zip(kinds, order, strict=True)) for order in orders)
    assert fits == (not banners.without_a_slot(slots, number, units, 0))
