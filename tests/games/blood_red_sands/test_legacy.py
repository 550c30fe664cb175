"""The Saga code, as people copy it, damage it and outgrow it."""

import base64
import json
import textwrap
import zlib
from random import Random

import pytest
from msgspec import structs

from longtable.games.blood_red_sands.content.tables import KINDS, KINGS, TABLES, entries
from longtable.games.blood_red_sands.rules.ordeal import generating
from longtable.games.blood_red_sands.rules.saga import legacy, mad_god
from longtable.games.blood_red_sands.state import (
    Aspect,
    Faction,
    Geography,
    Goal,
    Heritage,
    Legacy,
    Objective,
    Preset,
    ReadyDie,
    Sketch,
    Tables,
    Throne,
)
from tests.games.blood_red_sands.endings import code_of, won_by
from tests.games.blood_red_sands.seat import ANY
from tests.games.blood_red_sands.table import refused
from tests.games.blood_red_sands.tale import begun

CODE = (
    "saga1-pdnfkuoln3odadh4cwawpn2isophz2zdjgfv5cvenahmchvyczlwei2lvzcg3yi2h33mx6tduw6fwibzleojvq7bzqbakh"
    "iw5cxtuodabakkc7yet6fmblqdj6olln6aax2da6ao22sigekp42awl4hgbndqohk4nk3yc57mxsme6gfnqjlwp4b3y2pzlczhbn"
    "v2oscose3m5qbwkdmz5nouhriw5t4iepu6i66m6ssczfqhfuprokh4lmpw6lr2yazncih2z562vqo4utwkr3mtrtonbb4m4k2q5z"
    "billgdh5esfow3wvoxr6u6m6c2otakgfr23lb4opf7xkpmt2svg36suou4nefdrnhgak3rtd3e3e4wuxwaxprpkug3rk2vczr2kl"
    "ccqzmtpglp752pyhhgilxk45m5u5xiq6sbnuw4bsabwvrdbi2vo2qubyfp3f6xafm2opdpk4gyditehzm6mkfzrsjz7h7p7llof4"
    "bmms7ge3hcg7uu3txg75maggkvga6mdlwrdvybatxrqxohwddcn2v6nk7dhzwvrg45j2ccg4t4s3g6o4npql2huzkl7mprubq75e"
    "c575jyzfwe52oxecgugmfuzzo5vg2fkazzh5nvyixgco54bduvpm2va6rkm6gz4l5aojor33ga"
)
"""Groups keep their codes. If this one stops reading, mend the reader and leave the code as it is."""

REMEMBERED = Legacy(
    sagas=3,
    fallen=["host"],
    heirs={0: Heritage.KING, 2: Heritage.RIGHT_HAND, 3: Heritage.VANQUISHED},
    thrones={
        "lidless": Throne(Preset("Barek", [ReadyDie(10, Aspect.FORGED, "Wrath", legendary=True)])),
        "mourner": Throne(favoured="Dry-Eyed Widows", replaced={"Gravediggers": "Ash Riders"}),
    },
    revenants=[mad_god.revenant(Sketch("Åsa, risen", {"Cold eyes": Aspect.FINESSE}), "mourner", 4)],
    entries=Tables(
        geography=[Geography(name="The White Pans", places=["the mule track"])],
        factions=[Faction(name="Salt Guild", home="the pans", main=Sketch("Imbrie"))],
        objectives=[Objective(name="Empty the Vaults", tale="Rob {target}.", goal=Goal.STEAL, amount=2)],
    ),
)
DAMAGED = "That Saga code is cut short or mistyped. Copy the whole of it again."


def coded(text):
    return "saga1-" + base64.b32encode(zlib.compress(text)).decode()


@pytest.mark.rule("BRS-H08")
def test_a_code_of_the_first_format_still_reads():
    assert legacy.read(CODE) == REMEMBERED == legacy.read(legacy.write(REMEMBERED))


@pytest.mark.rule("BRS-H08")
def test_the_next_saga_is_played_with_what_the_code_remembers():
    table = begun("saga", legacy=CODE, auction=False)
    assert table["ann"].options("ChooseKing", "king") == [
        KINGS[0].name,
        "Barek",
        KINGS[3].name,
        KINGS[4].name,
    ]
    table["ann"].does("ChooseKing", ANY, king="Barek")
    rolled = [each.name for kind in KINDS for each in generating.standard(table.state, kind)]
    assert {"The White Pans", "Salt Guild", "Empty the Vaults", "Åsa, risen"} <= set(rolled)
    assert table.state.birthright(0).legend == 10


@pytest.mark.parametrize(
    "pasted",
    [
        f"  {CODE}\r\n",
        f"\ufeff“{CODE}”.",
        f"\u2018{CODE}\u2019",
        f"```\n{CODE}\n```",
        CODE.upper(),
        CODE.replace("-", " \u2013 "),
        "\r\n".join(textwrap.wrap(CODE, 72)),
        "\n".join(f"> {line}" for line in textwrap.wrap(CODE, 60)),
        "\u200b\u00ad\u00a0".join(textwrap.wrap(CODE, 40)),
        f"Our code from Saga 1: {CODE} See you on the 18th!",
        f"{CODE} {CODE}",
    ],
    ids=range(11),
)
def test_it_reads_however_it_was_pasted(pasted):
    assert begun("saga", legacy=pasted).saga.legacy == REMEMBERED


@pytest.mark.parametrize("pasted", ["", " \n", '""'])
def test_no_code_is_a_first_saga(pasted):
    assert legacy.read(pasted) == Legacy()


@pytest.mark.parametrize(
    ("pasted", "message"),
    [
        (CODE[3:], "not a Saga code"),
        ("код", "not a Saga code"),
        (f"{CODE} {legacy.write(Legacy())}", "more than one Saga code"),
        (f"{CODE} {CODE[:50]}", "more than one Saga code"),
    ],
    ids=range(4),
)
def test_something_else_is_refused(pasted, message):
    with refused(message):
        begun("saga", legacy=pasted)


def test_a_code_that_is_cut_or_mistyped_anywhere_is_refused():
    """The last letter is spared, as only part of it carries anything."""
    for at in range(len("saga1-"), len(CODE) - 2):
        start, rest = CODE[:at], CODE[at + 1 :]
        for damaged in (start, start + rest, f"{start}0{rest}", f"{start}é{rest}"):
            with refused(DAMAGED):
                legacy.read(damaged)


def usurper(**die):
    die = {"size": 6, "aspect": "Force", "trait": "Wrath"} | die
    return {"thrones": {"host": {"usurper": {"name": "Barek", "dice": [die] * die.pop("times", 1)}}}}


def revenant(**fields):
    return {"revenants": [{"name": "Barek", "traits": {}, "until": "host", "edge": 3} | fields]}


@pytest.mark.parametrize(
    "edited",
    [
        [],
        {"cheat": True},
        {"sagas": -1},
        {"fallen": [king.id for king in KINGS]},
        {"fallen": ["nobody"]},
        {"heirs": {"6": "the Right Hand"}},
        {"heirs": {"0": "a god"}},
        {"thrones": {"nobody": {}}},
        {"thrones": {"host": {"replaced": {"Tasters": "Master Cooks"}}}},
        {"thrones": {"host": {"replaced": {"Tasters": "king"}}}},
        {"thrones": {"host": {"replaced": {"hero": "Tasters"}}}},
        usurper(size=20),
        usurper(times=11),
        usurper(aspect="Blessed"),
        usurper(trait=" "),
        usurper(trait="a\x1b[2J"),
        revenant(edge=99),
        revenant(until="nobody"),
        revenant(name="x" * 41),
        revenant(traits={"Bones": "Unliving"}),
        {"entries": {"geography": [{"name": "Fen", "extra": "No Such Thing"}]}},
        {"entries": {"factions": [{"name": "Guild", "alignment": "Aligned"}]}},
        {"entries": {"factions": [{"name": "Guild", "rule": "BRS-999"}]}},
        {"entries": {"factions": [{"name": "Guild"}] * (legacy.MOST_ENTRIES + 1)}},
        {"entries": {"objectives": [{"name": "Spite", "tale": "{target}", "goal": "oppose"}]}},
        {"thrones": {"host": {"favoured": "x" * 600_000}}},
    ],
)
def test_an_edited_code_that_play_could_not_have_left_is_refused(edited):
    with refused(DAMAGED):
        legacy.read(coded(json.dumps(edited).encode()))


@pytest.mark.parametrize("text", [b"", b'{"fallen": ["\xff"]}', b"[" * 100_000], ids=range(3))
def test_so_is_one_that_holds_no_json(text):
    with refused(DAMAGED):
        legacy.read(coded(text))


def test_an_entry_whose_name_is_taken_is_numbered():
    theirs = KINGS[2].tables.factions[0].name
    own = Tables(factions=[Faction(name=name) for name in (theirs, "Guild", "guild")])
    left = legacy.read(legacy.write(Legacy(entries=own)))
    assert [each.name for each in left.entries.factions] == [f"{theirs} 2", "Guild", "guild 2"]


@pytest.mark.rule("BRS-H08")
@pytest.mark.parametrize("kind", ["geography", "factions", "objectives", "extras"])
def test_whatever_the_record_keeper_invents_comes_through_a_code(kind):
    table = begun("saga", 4, auction=False, seed=1)
    keeper = table.play_until("AddElement")
    keeper.does("Invent", ANY, kind=kind, name="Ours", tale="It is {our} own.")
    own = table.state.situation.inventions
    assert entries(own, kind) and legacy.read(legacy.write(Legacy(entries=own))).entries == own


def test_so_does_an_entry_that_works_like_any_standard_one():
    def likes(models):
        return [structs.replace(each, name=f"Like {each}") for each in models]

    own = Tables(
        extras=likes(each for each in TABLES.extras if not each.alignment), twists=likes(TABLES.twists)
    )
    assert legacy.read(legacy.write(Legacy(entries=own))).entries == own


@pytest.mark.rule("BRS-H08")
def test_a_code_that_would_be_too_long_leaves_out_the_oldest_entries_and_says_so():
    def arrange(state):
        rng = Random(0)
        state.annals.legacy.entries = Tables(
            geography=[Geography(name="The White Pans")],
            factions=[Faction(name=f"Guild {n}", tale=rng.randbytes(140).hex()) for n in range(150)],
        )

    table = won_by("hero", arrange=arrange)
    mailed = "\r\n".join(f"> {line}" for line in textwrap.wrap(code_of(table), 60))
    left = begun("saga", legacy=mailed).saga.legacy
    assert table.said(f"leaves out your {150 - len(left.entries.factions)} oldest entries")
    assert (left.fallen, left.entries.factions[-1].name) == ([KINGS[0].id], "Guild 149")
    assert len(left.entries.factions) > 50 and len(left.entries.geography) == 1
