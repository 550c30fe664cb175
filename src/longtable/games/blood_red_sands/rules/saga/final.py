"""Setting up the Final Ordeal: the Witch King's sheet, and the Factions of the King's own scenario."""

from msgspec import structs

from longtable.engine import Ask, Form, Pick, Play, Preview, Step
from longtable.games.blood_red_sands.content.tables import TABLES
from longtable.games.blood_red_sands.rules.components.building import new_component
from longtable.games.blood_red_sands.rules.ordeal import generating
from longtable.games.blood_red_sands.rules.ordeal.chapters import Chapter
from longtable.games.blood_red_sands.rules.ordeal.dealing import nearest
from longtable.games.blood_red_sands.rules.ordeal.draft import PickFactions, summary
from longtable.games.blood_red_sands.rules.ordeal.heroes import EnterHero
from longtable.games.blood_red_sands.rules.ordeal.scoring import OrdealEnds
from longtable.games.blood_red_sands.rules.ordeal.seating import clear_table, grant_edge, ranked
from longtable.games.blood_red_sands.rules.ordeal.unveiling import RiseAndRecite, Unveil
from longtable.games.blood_red_sands.rules.saga.ranks import Reckon
from longtable.games.blood_red_sands.state import (
    HOUSE_CONTENT,
    THE_HERO,
    THE_KING,
    Aspect,
    Boon,
    Effect,
    Extra,
    Faction,
    Objective,
    Ordeal,
    Player,
    Power,
    Preset,
    Row,
    Sands,
    Situation,
    Slot,
    State,
    View,
)
from longtable.kit import choose


class BeginFinal(Step[State]):
    """Of the rest, whoever has most Victory Points is the King, and whoever has fewest keeps the records."""

    def run(self, play: Play[State]) -> None:
        state, saga, figures = play.state, play.state.annals, play.state.figures
        (hero,) = saga.running
        king, *rest = ranked(play, state.left_of(hero), lambda seat: -saga.totals[seat])
        ordeal = Ordeal(len(saga.records) + 1, rest[-1], "final", "picks")
        clear_table(state, ordeal, [hero], {hero: figures.final_hero_sets, king: figures.king_sets})
        play.heading(f"The Final Ordeal: {saga.foe}", rule="BRS-177")
        play.say(
            f"{saga.heroes[hero].name} comes for the Witch King.",
            rule="BRS-177",
        )
        _enthrone(play, state.players[king])
        situation = state.situation = _scenario(state)
        build: list[Step[State]] = [PickFactions(), ZeroTheScores()]
        if len(situation.rows) < situation.players:
            _roll_another(play)
            build.insert(0, BringBack(ordeal.keeper))
        play.together([EnterHero(hero)], build)
        play.then(Unveil(), RiseAndRecite(), Chapter(), OrdealEnds(), Reckon())


def _enthrone(play: Play[State], player: Player) -> None:
    """The Sorcery on the King's sheet is free, and Blessed is barred."""
    state, saga, king = play.state, play.state.annals, play.state.annals.foe
    player.faction, player.is_king, player.is_met = "The Witch King", True, True
    state.chronicler = player.seat
    grant_edge(state, player, king.final.edge + saga.king_edge)
    unblessed = Power(Effect.BARRED_ASPECT, aspects=[Aspect.BLESSED])
    player.boons = [
        Boon(king.name, king.says, HOUSE_CONTENT, list(king.powers)),
        Boon("A Witch King", "Can never be Blessed, and makes no Vows.", "BRS-180", [unblessed]),
    ]
    for preset in [king.final.king, *king.final.features]:
        _build(state, player, preset)
    player.main.extra_slots = state.figures.most_hero_dice - state.figures.main_dice[1]
    edge = f"{player.edge} Edge, {saga.king_edge} of it won in the Saga"
    play.say(f"{player} plays {king}, with {edge}. {king.says}", rule="BRS-179")


def _build(state: State, player: Player, preset: Preset) -> None:
    """A usurper's own dice may leave the Horde without the sizes that the sheet asks for."""
    component = new_component(state, player, preset.name)
    component.immobile = preset.immobile
    for die in preset.dice:
        if size := nearest(player.horde, die.size):
            player.horde.remove(size)
            component.slots.append(Slot(state.fresh_id("slot"), size, die.trait, die.aspect, die.legendary))


def _scenario(table: Sands) -> Situation:
    king, players = table.annals.foe, len(table.factions)
    factions, geography = king.final.factions, king.final.geography
    extras = {extra.name: extra for extra in TABLES.extras + king.tables.extras}
    situation = Situation(players, geography, places=list(geography.places), site=geography.name)
    for each in factions:
        if each.spare and players < len(factions):
            continue
        row = Row(each.faction, True, each.objective, each.target, extras[each.extra], edge=each.edge)
        if each.is_favoured:
            row.notes.append("When this King last won, it was the Right Hand.")
        situation.rows.append(row)
        _settle(situation, row.faction)
    return situation


def _settle(situation: Situation, faction: Faction) -> None:
    situation.homes[faction.name] = faction.home or situation.places[-1]


def _old_factions(table: Sands, situation: Situation) -> list[Faction]:
    """Those of earlier Ordeals, unless the scenario has one of the same name."""
    taken = [THE_HERO, THE_KING, *(row.id for row in situation.rows[: situation.players - 1])]
    return [each for each in table.annals.returning if each.name not in taken]


def _roll_another(play: Play[State]) -> None:
    """At six seats there is a fourth Faction, with no Edge."""
    state, situation = play.state, play.state.matrix
    objective = play.draw(generating.standard(state, "objectives"))
    assert isinstance(objective, Objective)
    extras = [each for each in generating.standard(state, "extras") if isinstance(each, Extra)]
    extra = play.draw([each for each in extras if not each.alignment])
    situation.rows.append(Row(_old_factions(state, situation)[0], True, objective, THE_HERO, extra, edge=0))
    play.say(
        f"A fourth Faction will return, with the Objective {objective} and the Extra {extra}.", rule="BRS-181"
    )


class BringBack(Ask[State]):
    """The Faction Players agree on it, and the Record Keeper writes it down."""

    def form(self, state: State) -> Form:
        factions = _old_factions(state, state.matrix)
        targets = {THE_HERO: "The hero", THE_KING: "The Witch King"}
        targets |= {row.id: row.id for row in state.matrix.rows[:-1]}
        fields = [
            Pick("faction", "Who returns", factions, default=factions[0]),
            choose("target", "Against", targets, default=THE_HERO),
        ]
        return Form(
            "Bring back a Faction from an earlier Ordeal",
            fields,
            rule="BRS-181",
            button="Bring them back",
            help="Agree on it with the other Faction Players. An old enemy of this hero makes a good one.",
        )

    def preview(self, view: View, faction: Faction, target: str) -> Preview:
        return Preview(summary(view, structs.replace(view.matrix.rows[-1], faction=faction, target=target)))

    def resolve(self, play: Play[State], faction: Faction, target: str) -> None:
        situation = play.state.matrix
        row = situation.rows[-1]
        row.faction, row.target = faction, target
        _settle(situation, faction)
        play.say(f"{faction} returns. {summary(play.state, row)}", rule="BRS-181")


class ZeroTheScores(Step[State]):
    def run(self, play: Play[State]) -> None:
        saga = play.state.annals
        saga.totals = [0] * len(saga.totals)
        play.say("Everyone's Victory Points go back to 0, and no Faction has an Alignment.", rule="BRS-177")
