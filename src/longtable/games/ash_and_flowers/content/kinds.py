"""The kinds of entry in a library: what is a fault in each, and how it is summed up."""

from collections import Counter

from longtable.engine import Entries, Kind, Refused
from longtable.games.ash_and_flowers.content.shapes import (
    Adventure,
    Encounter,
    Foe,
    Group,
    Hero,
    Influence,
    Move,
)
from longtable.games.ash_and_flowers.content.tarot import GROUPS, cards_of
from longtable.kit import adventure, count, listed

MOST_FOES = 12

_WHOM = {"two": "two", "all": "all", "ally": "an ally", "allies": "all allies"}


def influence_name(influence: Influence, level: int) -> str:
    return influence.title() + f" {level}" * (not influence.binds_a_turn)


def move_summary(move: Move) -> str:
    """Such as "2d6 damage and Sapped, to two within 30 ft (Raw magic against Reflex)"."""
    effects = [
        move.damage and f"{move.damage} damage",
        move.influence and influence_name(move.influence, move.level),
    ]
    does, heals = " and ".join(filter(None, effects)), f"heals {move.heal}" * bool(move.heal)
    reach = "in melee" if move.reach <= 5 else "anywhere" if move.reach >= 160 else f"within {move.reach} ft"
    whom = "on itself" if move.targets == "self" else f"{_WHOM.get(move.targets, '')} {reach}".strip()
    if not move.is_hostile:
        return f"{' and '.join(filter(None, [heals, does]))}, {whom}"
    tags = [f"{move.magic.title()} magic against {move.against.title()}"] if move.magic else []
    tags += ["elemental"] * move.elemental + ["mind"] * move.mind
    return f"{does}, {whom}" + f" ({', '.join(tags)})" * bool(tags) + f"; or {heals}" * bool(heals)


def deck_groups(foe: Foe) -> list[Group]:
    return [*foe.moves, *[Group.STAR] * bool(foe.weakened)]


def _check_move(move: Move, *, may_heal_instead: bool = False) -> None:
    harms = bool(move.damage or (move.influence and not move.influence.is_a_boon))
    helps = bool(
        (move.heal and not (may_heal_instead and harms)) or (move.influence and move.influence.is_a_boon)
    )
    if not (harms or helps):
        raise Refused(f"{move.name} does nothing. Give it damage, healing or an Influence.")
    if harms and helps:
        raise Refused(f"{move.name} both harms and helps. Keep to one: only a ten may be either.")
    if harms != move.is_hostile:
        right = "one, two or all" if harms else "self, ally or allies"
        raise Refused(f"{move.name} is aimed at the wrong side. Set its targets to {right}.")


def _check_hero(hero: Hero, entries: Entries) -> None:
    for name, times in Counter(move.name for move in hero.moves).items():
        if times > 1:
            raise Refused(f"Two moves are called {name}. Rename one.")
    for move in hero.moves:
        _check_move(move)
    if hero.feat and not hero.deathseer:
        raise Refused("A `feat` comes of a revival. Raise `deathseer`, or leave it out.")


def _check_foe(foe: Foe, entries: Entries) -> None:
    needed = [group for group, facts in GROUPS.items() if foe.boss or facts.pips]
    if missing := [group for group in needed if group not in deck_groups(foe)]:
        titles = ["a Weakened State" if group is Group.STAR else GROUPS[group].title for group in missing]
        needs = "A boss uses all 78 cards" if foe.boss else "Every foe uses the pips"
        raise Refused(f"{needs}. Still missing: {'; '.join(titles)}.")
    for group, move in foe.moves.items():
        _check_move(move, may_heal_instead=group is Group.TENS)
        if (most := GROUPS[group].most_reach) and move.reach > most:
            raise Refused(
                f"A move for `{group}` reaches {most} feet at most, and {move.name} has {move.reach}."
            )


def _hero_summary(hero: Hero, entries: Entries) -> str:
    return f"{hero.health} health, Armor {hero.armor}. {listed(move.name for move in hero.moves)}."


def _foe_summary(foe: Foe, entries: Entries) -> str:
    groups = deck_groups(foe)
    missing = [facts.title for group, facts in GROUPS.items() if group not in groups]
    deck = f"A deck of {len(cards_of(groups))} cards" + f", without: {'; '.join(missing)}" * bool(missing)
    return f"{'A boss with ' * foe.boss}{foe.health} health, Armor {foe.armor}. {deck}."


def _check_encounter(encounter: Encounter, entries: Entries) -> None:
    if (foes := sum(band.count for band in encounter.foes)) > MOST_FOES:
        raise Refused(f"That is {foes} foes, and the most is {MOST_FOES}.")


def _encounter_summary(encounter: Encounter, entries: Entries) -> str:
    numbers = Counter(band.foe for band in encounter.foes for _ in range(band.count))
    return f"{listed(f'{foe} ({number})' if number > 1 else foe for foe, number in numbers.items())}."


def _adventure_summary(tale: Adventure, entries: Entries) -> str:
    cost, allies = sum(scene.cost for scene in tale.chapters), {scene.ally for scene in tale.scenes} - {""}
    on_the_clock = f"It costs {count(cost, 'unit')}, and has {count(len(allies), 'ally', 'allies')}."
    return f"{adventure.summary_of(tale)} {on_the_clock}"


KINDS = [
    Kind(id="hero", title="Hero", plural="Heroes", shape=Hero, check=_check_hero, summary=_hero_summary),
    Kind(id="foe", title="Foe", plural="Foes", shape=Foe, check=_check_foe, summary=_foe_summary),
    Kind(
        id="encounter",
        title="Encounter",
        plural="Encounters",
        shape=Encounter,
        check=_check_encounter,
        summary=_encounter_summary,
        played_in="encounter",
    ),
    Kind(
        id="adventure",
        title="Adventure",
        plural="Adventures",
        shape=Adventure,
        check=lambda tale, _: adventure.check_adventure(tale),
        summary=_adventure_summary,
        played_in="own-adventure",
    ),
]
