"""The five kinds of entry: what makes one unsound, and the line that sums one up."""

from collections import Counter

from longtable.engine import Entries, Kind, Refused
from longtable.games.sky_and_sea.content.shapes import Ability, Character, Encounter, Foe, Gear, Pool
from longtable.kit import count, listed

MOST_FOES = 12


def pool_name(pool: Pool) -> str:
    return "stratagem-focus" if pool is Pool.STRATAGEM else pool.value


def gear_summary(gear: Gear) -> str:
    if gear.is_worn:
        return f"{gear.kind.capitalize()}: +{gear.guard} guard."
    held = "natural" if gear.is_natural else count(gear.hands, "hand")
    life = f"Strength{gear.life_damage:+}" if gear.life_damage else "Strength"
    life += f"+{gear.extra_damage}" if gear.extra_damage else ""
    parts = [f"{'Ranged' if gear.ranged else 'Melee'} {gear.kind}, {held}"]
    parts += [f"+{gear.guard} guard"] * bool(gear.guard)
    return f"{', '.join(parts)}. Deals {gear.grace_damage} grace and {life} life."


def ability_summary(ability: Ability) -> str:
    if ability.use == "judged":
        return "The Guide takes it into account."
    effects = [
        ability.bonus and f"{ability.bonus:+} to the result",
        ability.advantage and f"{ability.advantage.title()} advantage",
        ability.disadvantage and f"{ability.disadvantage.title()} disadvantage",
        ability.must_beat and f"a miss unless it beats core {ability.must_beat.title()}",
        ability.grace_damage and f"+{ability.grace_damage} grace damage",
        ability.life_die and f"the {ability.life_die.title()} die in life damage",
        ability.extra_damage and f"+{ability.extra_damage} life damage",
        ability.disarms and "a guarded hit disarms",
    ]
    said = ["Takes less grace damage."] * ability.clay
    if any(effects):
        when = {"always": "On any Attack", "declared": "Declared with an Attack"}.get(ability.use, "When hit")
        only = f" ({listed(ability.only)})" if ability.only else ""
        cost = f", for {ability.cost} {pool_name(ability.pays)}" if ability.pays else ""
        said.insert(0, f"{when}{only}{cost}: {listed(filter(None, effects))}.")
    return " ".join(said)


def _check_gear(gear: Gear, entries: Entries) -> None:
    if gear.ranged and gear.kind != "weapon":
        raise Refused(f"Only a weapon can be ranged, and this is {gear.kind}. Change `kind` or `ranged`.")


def _check_ability(ability: Ability, entries: Entries) -> None:
    reacts = ability.use == "reaction"
    harms = ability.grace_damage or ability.life_die or ability.extra_damage or ability.disarms
    if ability.pays and ability.use in ("always", "judged"):
        raise Refused("Only a declared ability or a reaction has a cost. Change `use`, or leave out `pays`.")
    if ability.cost > 1 and not ability.pays:
        raise Refused("A `cost` is paid from something. Choose a pool for `pays`.")
    if ability.pays is Pool.LIFE:
        raise Refused("An ability cannot be paid from life. Choose another pool for `pays`.")
    if ability.must_beat and not reacts:
        raise Refused('Only a reaction has `must_beat`. Set `use` to "reaction".')
    if reacts and (harms or ability.advantage):
        raise Refused("A reaction spoils an Attack: it can have `bonus`, `disadvantage` and `must_beat`.")
    if {"melee", "ranged"} <= set(ability.only):
        raise Refused("No Attack is both melee and ranged. Leave one out of `only`.")
    if ability.clay and ability.use != "always":
        raise Refused('Reduced grace damage is always on. Set `use` to "always".')
    if not ability_summary(ability):
        raise Refused('This ability does nothing. Give it an effect, or set `use` to "judged".')


def _check_character(character: Character, entries: Entries) -> None:
    for listing in character.gear, character.abilities:
        if twice := [name for name in listing if listing.count(name) > 1]:
            raise Refused(f"{twice[0]} is listed twice. List it once.")
    for kind in "armor", "helmet":
        if len(worn := [name for name in character.gear if entries.of("gear")[name].kind == kind]) > 1:
            raise Refused(f"Only one {kind} can be worn. Keep {listed(worn, 'or')}.")


def _character_summary(character: Character, entries: Entries) -> str:
    gear = [entries.of("gear")[name] for name in character.gear]
    armor = character.natural_armor + sum(each.guard for each in gear if each.is_worn)
    guard = armor + max((each.guard for each in gear if not each.is_worn), default=0)
    dice = f"Move {character.move}, Maneuver {character.maneuver}, Brace {character.brace}"
    lethal = f"Hit on {character.grace + 1}, lethal on {character.grace + guard + 1} at best guard"
    return f"{character.life} life. {lethal}. {dice}."


def _check_encounter(encounter: Encounter, entries: Entries) -> None:
    zones = {zone.name: zone for zone in encounter.zones}
    if len(zones) < len(encounter.zones):
        raise Refused("Two zones have the same name. Rename one.")
    if (foes := sum(band.count for band in encounter.foes)) > MOST_FOES:
        raise Refused(f"That is {foes} foes, and the most is {MOST_FOES}.")
    for band in encounter.foes:
        zone = zones.get(band.zone, encounter.zones[-1])
        if band.on_high and not zone.height:
            raise Refused(f"{band.foe} starts on high, but {zone.name} is flat. Give it a `height`.")


def _encounter_summary(encounter: Encounter, entries: Entries) -> str:
    numbers = Counter(band.foe for band in encounter.foes for _ in range(band.count))
    foes = listed(f"{foe} × {number}" if number > 1 else foe for foe, number in numbers.items())  # noqa: RUF001
    return f"{foes}, in {count(len(encounter.zones), 'zone')}."


KINDS = [
    Kind(
        id="gear",
        title="Gear",
        plural="Gear",
        shape=Gear,
        check=_check_gear,
        summary=lambda gear, _: gear_summary(gear),
    ),
    Kind(
        id="ability",
        title="Ability",
        plural="Abilities",
        shape=Ability,
        check=_check_ability,
        summary=lambda ability, _: ability_summary(ability),
    ),
    Kind(
        id="hero",
        title="Hero",
        plural="Heroes",
        shape=Character,
        check=_check_character,
        summary=_character_summary,
    ),
    Kind(id="foe", title="Foe", plural="Foes", shape=Foe, check=_check_character, summary=_character_summary),
    Kind(
        id="encounter",
        title="Encounter",
        plural="Encounters",
        shape=Encounter,
        check=_check_encounter,
        summary=_encounter_summary,
        played_in="encounter",
    ),
]
