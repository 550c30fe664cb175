"""Setting up the Final Ordeal: the Witch King's sheet, and the Factions of the King's own scenario."""

from msgspec import structs

from longtable.engine import Ask, Form, Pick, Play, Preview, Step
from longtable.games.blood_red_sands.rules.components import new_component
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
    Row,
    Sands,
    Situation,
    Slot,
    State,
    View,
)


class BeginFinal(Step[State]):
    def run(self, play: Play[State]) -> None:
        state, saga, figures = play.state, play.state.annals, play.state.figures
        (hero,) = saga.running
        king, *rest = ranked(play, state.left_of(hero), lambda seat: -saga.totals[seat])
        ordeal = Ordeal(len(saga.records) + 1, rest[-1], "final", "picks")
        clear_table(state, ordeal, [hero], {hero: figures.final_hero_sets, king: figures.king_sets})
        play.heading(f"The Final Ordeal: {saga.foe}", rule="BRS-177")
        play.say(
            f"{saga.heroes[hero]} comes for the Witch King, whom {state.name(king)} plays.", rule="BRS-177"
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
    player.faction, player.is_king, player.is_met, state.chronicler = (
        "The Witch King",
        True,
        True,
        player.seat,
    )
    grant_edge(state, player, king.final.edge + saga.king_edge)
    player.boons = [
        Boon(king.name, king.says, HOUSE_CONTENT, list(king.powers)),
        Boon(
            "A Witch King",
            "Can never be Blessed, and makes no Vows.",
            "BRS-180",
            [Power(Effect.BARRED_ASPECT, aspects=[Aspect.BLESSED])],
        ),
    ]
    for preset in [king.final.king, *king.final.features]:
        component = new_component(state, player, preset.name)
        component.immobile = preset.immobile
        for die in preset.dice[: state.figures.most_hero_dice]:
            if size := nearest(player.horde, die.size):
                player.horde.remove(size)
                component.slots.append(
                    Slot(state.fresh_id("slot"), size, die.trait, die.aspect, die.legendary)
                )
    player.main.extra_slots = state.figures.most_hero_dice - state.figures.main_dice[1]
    edge = f"{player.edge} Edge, {saga.king_edge} of it won in the Saga"
    play.say(f"{king} has {edge}. {king.says}", rule="BRS-179")


def _scenario(table: Sands) -> Situation:
    final, players = table.annals.foe.final, len(table.factions)
    situation = Situation(
        players, final.geography, places=list(final.geography.places), site=final.geography.name
    )
    for each in final.factions:
        if not (each.spare and players < len(final.factions)):
            extra = generating.named(table, "extras", Extra, each.extra)
            row = Row(each.faction, True, each.objective, each.target, extra, edge=each.edge)
            row.notes = ["It was the King's Right Hand, and is Aligned."] * each.is_favoured
            situation.rows.append(row)
            situation.homes[row.id] = each.faction.home or final.geography.places[-1]
    return situation


def _old_factions(table: Sands, situation: Situation) -> list[Faction]:
    taken = [row.id for row in situation.rows[: situation.players - 1]]
    return [each for each in table.annals.returning if each.name not in taken]


def _roll_another(play: Play[State]) -> None:
    """At six seats there is a fourth Faction, with no Edge."""
    state, situation = play.state, play.state.matrix
    objective = play.draw(generating.standard(state, "objectives"))
    extra = play.draw(
        [
            each
            for each in generating.standard(state, "extras")
            if isinstance(each, Extra) and not each.alignment
        ]
    )
    assert isinstance(objective, Objective)
    situation.rows.append(Row(_old_factions(state, situation)[0], True, objective, THE_HERO, extra, edge=0))
    play.say(
        f"A fourth Faction will return, with the Objective {objective} and the Extra {extra}.", rule="BRS-181"
    )


class BringBack(Ask[State]):
    """The Faction Players agree on it, and the Record Keeper writes it down."""

    def form(self, state: State) -> Form:
        factions = _old_factions(state, state.matrix)
        targets = {THE_HERO: "The hero", THE_KING: "The Witch King"} | {
            r.id: r.id for r in state.matrix.rows[:-1]
        }
        fields = [
            Pick("faction", "Who returns", factions, default=factions[0]),
            Pick("target", "Against", list(targets), say=targets.__getitem__, default=THE_HERO),
        ]
        advice = "Agree on it with the other Faction Players."
        return Form(
            "Bring back a Faction from an earlier Ordeal",
            fields,
            rule="BRS-181",
            button="Bring them back",
            help=advice,
        )

    def preview(self, view: View, faction: Faction, target: str) -> Preview:
        return Preview(summary(view, structs.replace(view.matrix.rows[-1], faction=faction, target=target)))

    def resolve(self, play: Play[State], faction: Faction, target: str) -> None:
        situation = play.state.matrix
        row = situation.rows[-1]
        row.faction, row.target, situation.homes[faction.name] = (
            faction,
            target,
            faction.home or situation.places[-1],
        )
        play.say(f"{faction} returns. {summary(play.state, row)}", rule="BRS-181")


class ZeroTheScores(Step[State]):
    def run(self, play: Play[State]) -> None:
        saga = play.state.annals
        saga.totals = [0] * len(saga.totals)
        play.say("All Victory Points are set to nothing. There are no Alignments now.", rule="BRS-177")
