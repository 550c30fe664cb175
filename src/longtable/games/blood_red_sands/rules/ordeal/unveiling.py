"""The hero returns: the map and the Factions are laid out, and their Extras shown as the tale meets them."""

from msgspec import structs

from longtable.engine import Play, SeatId, Step
from longtable.games.blood_red_sands.rules import piles
from longtable.games.blood_red_sands.rules.components import new_component
from longtable.games.blood_red_sands.rules.ordeal import matrix
from longtable.games.blood_red_sands.rules.ordeal.dealing import deal
from longtable.games.blood_red_sands.rules.ordeal.draft import faction_seats, summary, target_of
from longtable.games.blood_red_sands.rules.ordeal.keeper import fixture
from longtable.games.blood_red_sands.rules.ordeal.seating import confide, grant_edge
from longtable.games.blood_red_sands.rules.preparing import Prepare
from longtable.games.blood_red_sands.state import (
    THE_HERO,
    THE_KING,
    Agenda,
    Alignment,
    Aspect,
    Boon,
    Effect,
    Extra,
    Loose,
    Player,
    Power,
    Row,
    Sketch,
    State,
)
from longtable.kit import count, listed

SPARE_DICE = 2
"""A follower is only suggested if it leaves at least so many in the Horde."""


class Unveil(Step[State]):
    def run(self, play: Play[State]) -> None:
        state, tale, situation = play.state, play.state.tale, play.state.matrix
        unseated = [seat for seat in faction_seats(state) if all(row.seat != seat for row in situation.rows)]
        for row in situation.rows:
            row.seat = unseated.pop(0) if row.seat is None else row.seat
        geography = tale.geography = situation.geography
        assert geography is not None
        tale.stage, tale.site = "muster", situation.site
        play.reveal()
        play.heading(geography.name, rule="BRS-056")
        play.say(f"{geography.tale} {geography.says * bool(geography.hazard)}".strip(), rule=geography.rule)
        places = [state.mapped(name) for name in situation.places]
        for player in state.players:
            for component in player.components:
                state.move(component, places[0 if player.is_king or tale.kind != "final" else -1])
        for row in sorted(situation.rows, key=lambda row: row.seat or 0):
            assert row.seat is not None
            _raise_faction(play, state.players[row.seat], row)
        if not state.annals.is_quick:
            state.preparing = [player.seat for player in state.factions]
            play.together(*([Prepare(seat)] for seat in state.preparing))


def _raise_faction(play: Play[State], player: Player, row: Row) -> None:
    state, faction, situation = play.state, row.faction, play.state.matrix
    assert row.objective is not None and situation.geography is not None
    seats = {each.id: each.seat for each in situation.rows}
    if state.is_a("final"):
        seats |= {THE_HERO: state.hero.seat, THE_KING: state.king.seat}
    aim, goal, amount = matrix.aim(row, target_of(state, row)), row.objective.goal, row.objective.amount
    agenda = state.agendas[player.seat] = Agenda(
        row.alignment or "", aim, goal, amount, seats.get(row.target)
    )
    agenda.notes, player.faction = list(row.notes), faction.name
    grant_edge(state, player, row.edge or 0)
    state.chronicler = player.seat if row.opens else state.chronicler
    if faction.powers and state.rules.optional_rules:
        player.boons.append(
            Boon(faction.name, faction.says, faction.rule, list(faction.powers), price=faction.price)
        )
    if (gift := situation.geography.gift) and (
        free := state.figures.gifts[row.alignment or Alignment.NEUTRAL]
    ):
        says, powers = f"{count(free, f'free {gift} Aspect')}.", [Power(Effect.FREE_SORCERY, free, [gift])]
        agenda.gifts.append(Boon(situation.geography.name, says, "BRS-210", powers))
    _deal_components(state, player, row)
    play.say(
        f"{player} plays {faction}: {player.main}, at {player.main.place}. {faction.tale}", rule="BRS-058"
    )
    confide(play, f"{faction}: {summary(state, row)}", "BRS-039")
    if state.is_a("final"):
        player.objective = aim
        meet(play, player.seat)


def _deal_components(state: State, player: Player, row: Row) -> None:
    """The Main Component, whose first slots are the Required Traits, and then the Required Components."""
    figures, homes, agenda = state.figures, state.matrix.homes, state.agendas[player.seat]
    extras = [_as_ruled(state, extra) for extra in row.extras]
    boons = [Boon(extra.name, extra.says, extra.rule, list(extra.powers)) for extra in extras]
    for power in (power for boon in boons for power in boon.powers):
        if power.effect is Effect.MORE_EDGE:
            grant_edge(state, player, power.amount)
        for size in figures.die_sizes * power.amount * (power.effect is Effect.MORE_DICE):
            player.horde += [die.size for die in piles.pick_up(state, [Loose(size)])]
    sketch = row.faction.main or Sketch(row.faction.name)
    traits = {extra.name: extra.aspect for extra in extras if extra.kind == "trait"}
    main = new_component(state, player, sketch.name)
    state.move(main, state.mapped(homes[row.id]))
    own = list(sketch.traits.items())[len(traits) :]
    deal(state, player, main, Sketch(sketch.name, traits | dict(own)), figures.main_deal)
    agenda.boons = boons
    for extra, boon in zip(extras, boons, strict=True):
        if extra.kind == "trait":
            slot = main.slots[list(traits).index(extra.name)]
            boon.slot = slot.id
            slot.also = [each for p in boon.powers if p.effect is Effect.ADDED_ASPECTS for each in p.aspects]
        elif extra.kind == "component":
            component = new_component(state, player, extra.sketch.name if extra.sketch else extra.name)
            boon.component, component.immobile = component.id, extra.immobile
            component.extra_slots = sum(p.amount for p in boon.powers if p.effect is Effect.MORE_SLOTS)
            state.move(component, state.mapped(homes.get(fixture(row.id, extra.name), main.place)))
            deal(state, player, component, extra.sketch, figures.component_deal)
    if (follower := row.faction.follower) and (
        room := len(player.horde) - SPARE_DICE
    ) >= figures.component_dice[0]:
        deal(
            state,
            player,
            new_component(state, player, follower.name),
            follower,
            figures.component_deal[:room],
        )


def _as_ruled(state: State, extra: Extra) -> Extra:
    """The knights' free Soul Fused die looks like a slip for Soul Forged, and a table may say so (BRS-G36)."""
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
    """A Faction takes a hand in the tale, which shows its Extras (BRS-H07)."""
    player, agenda = play.state.players[seat], play.state.agenda(seat)
    if agenda and not player.is_met:
        play.reveal()
        for boon in agenda.boons:
            play.say(f"{player.faction} has the Extra {boon}: {boon.says}", rule=boon.rule)
        player.is_met, player.boons, agenda.boons = True, player.boons + agenda.boons, []


class RiseAndRecite(Step[State]):
    """The hero's Chronicle so far is read out, and play begins."""

    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.annals.heroes[play.state.hero.seat]
        state.tale.stage = "play"
        for player in state.factions + [state.hero] * (not hero.ordeals):
            player.has_used_sorcery = any(
                slot.aspect.is_sorcery for each in player.living for slot in each.dice
            )
        scars = f", who bears {listed(hero.scars)}" if hero.scars else ""
        title = ", ".join([state.hero.main.name, *hero.sobriquets])
        play.say(f"{state.hero} rises and tells of {title}{scars}.", rule="BRS-027")
        for passage in [hero.origin, *hero.chronicle]:
            play.quote(state.hero.seat, passage, rule="BRS-027")
