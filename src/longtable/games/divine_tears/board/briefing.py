"""What a phone shows at the gaming table: the mission, the weather and every bonus in force."""

from collections.abc import Iterator
from typing import NamedTuple

from longtable.games.divine_tears.content import ARMIES, CARDS
from longtable.games.divine_tears.content.shapes import Award, Mission
from longtable.games.divine_tears.rules import advantages, experience, geography
from longtable.games.divine_tears.rules.purchases import SCOUTS, SPIES, TELEPORT
from longtable.games.divine_tears.rules.scoring import Gain
from longtable.games.divine_tears.state import DEFENDING, Battle, Company, Force, State
from longtable.kit import count, listed

_ALWAYS_ON = (advantages.GRAVEYARD, advantages.STONES, advantages.HOMESTEAD, advantages.PORTALS)
"""The regions whose advantage in battle leaves nothing to choose."""
_SETTING_UP = ("DT-064", "DT-066", "DT-067", "DT-068", "DT-069", "DT-065", "DT-070")
_CRYSTALS = ("DT-099", "DT-101", "DT-103")
_DEEDS = {
    "control": "{gain} each round",
    "capture": "{gain} on first taking",
    "destroy": "{gain} for destroying",
    "intact": "{gain} if intact at the end",
    "lot": "{gain} if its colour is rolled at the end",
    "kill": "{gain}, once for each enemy {of}",
}


class Note(NamedTuple):
    rule: str
    title: str
    text: str


def _card(rule: str, title: str = "") -> Note:
    return Note(rule, title or CARDS[rule].title, CARDS[rule].text)


def _worth(award: Award, *, has_defender: bool) -> str:
    gain = str(Gain(award.elixir, award.mp))
    if award.squared:
        gain = f"as much Elixir as you hold of them, and {Gain(mp=award.mp)},"
    who = {"any": "", "attacker": " (attacker)" * has_defender, "defender": " (defender)"}[award.role]
    whose = {"any": "", "own": " (your own)", "other": " (another's)"}[award.whose]
    return _DEEDS[award.on].format(gain=gain, of=award.of) + who + whose


def prizes(mission: Mission, battle: Battle, *kinds: str) -> list[str]:
    """What some kinds of objective pay. With more than one, each has a line that names it."""
    roles = ["any", *(force.role for force in battle.forces)]
    by_kind: dict[str, list[str]] = {}
    for award in mission.awards:
        if award.of in kinds and award.role in roles:
            by_kind.setdefault(award.of, []).append(_worth(award, has_defender="defender" in roles))
    if len(by_kind) > 1:
        return [f"{kind.capitalize()}: {', '.join(lines)}" for kind, lines in by_kind.items()]
    return [line for lines in by_kind.values() for line in lines]


def conditions(state: State, battle: Battle) -> list[Note]:
    """The weather and the night."""
    weather = [_card(state.book.weather[battle.weather].rule)] if battle.weather else []
    return weather + [_card("DT-118")] * (battle.mission in state.rules.night)


def ending(state: State, battle: Battle) -> Note:
    return _card(state.mission(battle.mission).ending)


def special_rules(state: State, battle: Battle) -> list[Note]:
    mission = state.mission(battle.mission)
    in_a_campaign = ("DT-125", "DT-126", "DT-127") if state.is_lone_mission else ()
    return [_card(rule) for rule in [mission.ending, *mission.notes] if rule not in in_a_campaign]


def setting_up(state: State, battle: Battle) -> list[Note]:
    has_crystals = any(state.company(each).crystals for force in battle.forces for each in force.fighting[:1])
    crystals = [*_CRYSTALS, *["DT-100"] * state.rules.neutral_crystals] if has_crystals else []
    return [_card(rule) for rule in [*_SETTING_UP, *crystals, *["DT-119"] * bool(battle.weather)]]


def bonuses(state: State, battle: Battle, force: Force) -> list[Note]:
    """Where one side deploys, and all that it has going for it. Its opponents see the same (DT-089)."""
    companies = [state.company(each) for each in force.fighting or force.companies]
    notes = [*_deployment(state, battle, force), *_advantages(state, force, companies)]
    for company in companies:
        notes += _equipment(state, force, company)
        notes += _experience(force, company)
    return notes + list(_crystals(state, battle, companies[0]))


def _deployment(state: State, battle: Battle, force: Force) -> Iterator[Note]:
    if force.defends:
        yield Note("DT-061", "Defender", "Deploy in the defender's zone, or in any that no opponent uses.")
    elif zones := [geography.zone_name(state, zone) for zone in force.zones if zone != DEFENDING]:
        yield Note("DT-062", "Attacker", f"Enter by {listed(zones, 'or')}.")
    spies = [each for each in battle.forces if any(SPIES in state.company(c).bought for c in each.fighting)]
    if spies and force not in spies:
        yield Note("DT-050", "Spied on", "Deploy your real units, and not face-down cards.")


def _advantages(state: State, force: Force, companies: list[Company]) -> Iterator[Note]:
    for region in _ALWAYS_ON:
        if state.holder(region) == force.side:
            yield _card(state.book.places[region].advantage, state.place_name(region))
    if way := advantages.valley_way(state, force.side):
        text = f"{advantages.VALLEY_WAYS[way]}, one dead fighter returns to a unit still in play."
        yield Note("DT-143", state.place_name(advantages.VALLEY), text)
    if state.blessed == force.side:
        yield Note("DT-211", "The Gorge, from phase 1", "+3 to every Faith pool, each round.")
    for company in companies:
        if state.favoured == company.id:
            yield Note(
                "DT-211", "The Gorge, this week", f"+3 to every Faith pool of {company.id}, each round."
            )
        for unit in force.units:
            if unit.id == company.loyal:
                yield Note("DT-202", "Loyal", f"Each fighter of {unit.name} adds 1 to its unit's Faith pool.")


def _equipment(state: State, force: Force, company: Company) -> Iterator[Note]:
    for item in company.bought:
        if item == SCOUTS:
            scouts = [
                unit.name for unit in force.units if unit.id in force.scouts and unit.company == company.id
            ]
            yield from (Note("DT-052", "Scouts", f"{name} has Scout.") for name in scouts)
        elif item != TELEPORT:
            purchase = state.book.purchases[item]
            yield _card(purchase.rule, f"{purchase.name} ({company.id})")


def _experience(force: Force, company: Company) -> Iterator[Note]:
    fielded = [unit.id for unit in force.units]
    for unit in company.units:
        for bonus in unit.bonuses if unit.id in fielded else ():
            yield _card(experience.card(bonus), f"{unit.name}: {experience.honour(company.army, bonus)}")


def _crystals(state: State, battle: Battle, company: Company) -> Iterator[Note]:
    affinity = state.affinities.get(company.army)
    if affinity and company.crystals:
        yield _card(
            ARMIES.families[company.family], f"{count(company.crystals, 'crystal')} of {company.family}"
        )
        if affinity.family == company.family == "Blood":
            yield _card("DT-108")
    if affinity and battle.mission == advantages.PORTALS:
        yield Note(
            "DT-184", "Element", f"The mages of {company.army} can use the Nexus of {affinity.element}."
        )
