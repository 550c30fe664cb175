"""The hero returns: the map and the Factions are laid out, and Extras are shown as the tale meets them."""

from msgspec import structs

from longtable.engine import Play, SeatId, Step
from longtable.games.blood_red_sands.content import SUGGEST
from longtable.games.blood_red_sands.rules.components import piles
from longtable.games.blood_red_sands.rules.components.building import new_component
from longtable.games.blood_red_sands.rules.components.preparing import Prepare
from longtable.games.blood_red_sands.rules.narration import the
from longtable.games.blood_red_sands.rules.ordeal import matrix
from longtable.games.blood_red_sands.rules.ordeal.dealing import deal
from longtable.games.blood_red_sands.rules.ordeal.draft import faction_seats, summary, target_of
from longtable.games.blood_red_sands.rules.ordeal.keeper import fixture
from longtable.games.blood_red_sands.rules.ordeal.seating import confide, grant_edge
from longtable.games.blood_red_sands.state import (
    THE_HERO,
    THE_KING,
    Agenda,
    Alignment,
    Aspect,
    Boon,
    Component,
    Effect,
    Extra,
    Geography,
    Loose,
    Player,
    Power,
    Row,
    Sketch,
    Slot,
    State,
)
from longtable.kit import count, listed

SPARE_DICE = 2
"""A follower is only suggested if it leaves at least so many in the Horde."""


class Unveil(Step[State]):
    def run(self, play: Play[State]) -> None:
        state, situation = play.state, play.state.matrix
        play.reveal()
        state.tale.stage = "muster"
        _lay_out_map(play)
        untaken = (row for row in situation.rows if row.seat is None)
        taken = {row.seat: row for row in situation.rows}
        rows = {seat: taken.get(seat) or next(untaken) for seat in sorted(faction_seats(state))}
        for seat, row in rows.items():
            row.seat = seat
            _provide(state, state.players[seat], row)
        for seat, row in rows.items():
            _raise_faction(play, state.players[seat], row)
        if not state.annals.is_quick:
            state.preparing = list(rows)
            play.together(*([Prepare(seat)] for seat in rows))


def _lay_out_map(play: Play[State]) -> None:
    """The hero arrives at the first place or, if the Witch King sits there, at the last."""
    state, tale, situation = play.state, play.state.tale, play.state.matrix
    assert situation.geography is not None
    geography = tale.geography = _as_seen(situation.geography)
    tale.site = situation.site
    play.heading(geography.name, rule="BRS-056")
    if words := f"{geography.tale} {geography.says}".strip():
        play.say(words, rule=geography.rule)
    places = [state.mapped(name) for name in situation.places]
    for player in state.players:
        place = places[-1] if state.is_a("final") and player.is_hero else places[0]
        for component in player.components:
            state.move(component, place)


def _as_seen(geography: Geography) -> Geography:
    """What a traveller can tell of the land: its dangers, but not what it did to the situation (BRS-039)."""
    seen = Geography(name=geography.name, tale=geography.tale, places=geography.places, rule="BRS-056")
    if geography.hazard:
        seen.hazard, seen.says, seen.rule = geography.hazard, geography.says, geography.rule
    return seen


def _provide(state: State, player: Player, row: Row) -> None:
    """A Faction's Edge and spare sets. All are drawn before any Sorcery is paid into the Bone Yard."""
    grant_edge(state, player, row.edge or 0)
    for power in (power for extra in row.extras for power in extra.powers):
        if power.effect is Effect.MORE_EDGE:
            grant_edge(state, player, power.amount)
        elif power.effect is Effect.MORE_DICE:
            for size in state.figures.die_sizes * power.amount:
                player.horde += [die.size for die in piles.pick_up(state, [Loose(size)])]


def _raise_faction(play: Play[State], player: Player, row: Row) -> None:
    state, faction = play.state, row.faction
    agenda = state.agendas[player.seat] = _agenda(state, row)
    player.faction = faction.name
    if row.opens:
        state.chronicler = player.seat
    if faction.powers and state.rules.optional_rules:
        own_rule = Boon(faction.name, faction.says, faction.rule, list(faction.powers), price=faction.price)
        player.boons.append(own_rule)
    _deal_components(state, player, row)
    play.say(f"{player} plays {the(faction)}: {player.main}, at {player.main.place}.", rule="BRS-058")
    confide(play, f"{faction}. {summary(state, row)}", "BRS-039")
    if state.is_a("final"):
        player.objective = agenda.objective
        meet(play, player.seat)


def _agenda(state: State, row: Row) -> Agenda:
    objective, geography = row.objective, state.matrix.geography
    assert objective is not None and geography is not None
    seats = {each.id: each.seat for each in state.matrix.rows}
    if state.is_a("final"):
        seats |= {THE_HERO: state.hero.seat, THE_KING: state.king.seat}
    aim = matrix.aim(row, target_of(state, row))
    agenda = Agenda(row.alignment or "", aim, objective.goal, objective.amount, seats.get(row.target))
    agenda.notes = list(row.notes)
    free = state.figures.gifts[row.alignment or Alignment.NEUTRAL]
    if geography.gift and free:
        says = count(free, f"free {geography.gift} Aspect")
        power = Power(Effect.FREE_SORCERY, free, [geography.gift])
        agenda.gifts.append(Boon(geography.name, f"{says}.", "BRS-210", [power]))
    return agenda


def _deal_components(state: State, player: Player, row: Row) -> None:
    """The Main Component, whose first slots are the Required Traits, and then the Required Components."""
    figures, homes, agenda = state.figures, state.matrix.homes, state.agendas[player.seat]
    extras = [_as_ruled(state, extra) for extra in row.extras]
    main = _deal_main(state, player, row, [extra for extra in extras if extra.kind == "trait"])
    required_traits = iter(main.slots)
    for extra in extras:
        boon = Boon(extra.name, extra.says, extra.rule, list(extra.powers))
        agenda.boons.append(boon)
        if extra.kind == "trait":
            boon.slot = next(required_traits).id
        elif extra.kind == "component":
            component = new_component(state, player, extra.sketch.name if extra.sketch else extra.name)
            boon.component, component.immobile = component.id, extra.immobile
            component.extra_slots = sum(power.amount for power in _powers(extra, Effect.MORE_SLOTS))
            state.move(component, state.mapped(homes.get(fixture(row.id, extra.name), main.place)))
            deal(state, player, component, extra.sketch, figures.component_deal)
    follower, to_spare = row.faction.follower, len(player.horde) - SPARE_DICE
    if follower and to_spare >= figures.component_dice[0]:
        component = new_component(state, player, follower.name)
        deal(state, player, component, follower, figures.component_deal[:to_spare])


def _deal_main(state: State, player: Player, row: Row, required: list[Extra]) -> Component:
    """A Required Trait goes by an ordinary name until the Faction is met."""
    sketch = row.faction.main or Sketch(row.faction.name)
    main = new_component(state, player, sketch.name)
    state.move(main, state.mapped(state.matrix.homes[row.id]))
    names = [*sketch.traits, *SUGGEST.traits[Aspect.FORCE]]
    traits = sketch.traits | {name: extra.aspect for name, extra in zip(names, required, strict=False)}
    deal(state, player, main, Sketch(sketch.name, traits), state.figures.main_deal)
    return main


def _powers(extra: Extra, effect: Effect) -> list[Power]:
    return [power for power in extra.powers if power.effect is effect]


def _as_ruled(state: State, extra: Extra) -> Extra:
    """The knights' free Soul Fused die looks like a slip for Soul Forged. A table may say so (BRS-G36)."""
    if not (state.rules.forged_knights and extra.rule == "BRS-200" and extra.sketch):
        return extra
    traits: dict[str, Aspect] = {
        name: Aspect.FORGED if each is Aspect.FUSED else each for name, each in extra.sketch.traits.items()
    }
    return structs.replace(
        extra,
        says=extra.says.replace(Aspect.FUSED, Aspect.FORGED),
        powers=[structs.replace(power, aspects=[Aspect.FORGED]) for power in extra.powers],
        sketch=Sketch(extra.sketch.name, traits),
    )


def meet(play: Play[State], seat: SeatId) -> None:
    """A Faction takes a hand in the tale, which shows who they are and their Extras (BRS-H07)."""
    player, agenda = play.state.players[seat], play.state.agenda(seat)
    if agenda and not player.is_met:
        play.reveal()
        for row in play.state.matrix.rows:
            if row.seat == seat and row.faction.tale:
                play.say(f"{row}: {row.faction.tale}", rule="BRS-H07")
        for boon in agenda.boons:
            play.say(f"{boon}, an Extra of {the(player.faction)}: “{boon.says}”", rule=boon.rule)
            if found := player.holder_of(boon.slot):
                _show_trait(found[1], boon)
        player.is_met, player.boons, agenda.boons = True, player.boons + agenda.boons, []


def _show_trait(slot: Slot, boon: Boon) -> None:
    """It takes the Extra's name, unless its player has given it one."""
    slot.also = boon.added_aspects
    slot.trait = slot.trait if boon.is_renamed else boon.name


class RiseAndRecite(Step[State]):
    """The hero's Chronicle so far is read out, and play begins."""

    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.annals.heroes[play.state.hero.seat]
        state.tale.stage = "play"
        newly_made = state.factions if hero.ordeals else [*state.factions, state.hero]
        for player in newly_made:
            dice = [slot for component in player.living for slot in component.dice]
            player.has_used_sorcery = any(slot.aspect.is_sorcery for slot in dice)
        scars = f", who bears {listed(hero.scars)}" if hero.scars else ""
        title = ", ".join([state.hero.main.name, *hero.sobriquets])
        play.say(f"{state.hero} rises and tells of {title}{scars}.", rule="BRS-027")
        for passage in [hero.origin, *hero.chronicle]:
            play.quote(state.hero.seat, passage, rule="BRS-027")
