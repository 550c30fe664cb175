"""The scenarios `ordeal` and `saga`: their start, and who is the hero of each Ordeal."""

from longtable.engine import Ask, Form, Pick, Play, Preview, Result, SeatId, Setup, Step
from longtable.games.blood_red_sands.content import FIGURES
from longtable.games.blood_red_sands.content.tables import KINDS, entries
from longtable.games.blood_red_sands.rules.ordeal import generating
from longtable.games.blood_red_sands.rules.ordeal.chapters import Chapter
from longtable.games.blood_red_sands.rules.ordeal.draft import PickFactions, RollElements, faction_seats
from longtable.games.blood_red_sands.rules.ordeal.epilogue import TellEpilogue
from longtable.games.blood_red_sands.rules.ordeal.growth import HeroChanges
from longtable.games.blood_red_sands.rules.ordeal.heroes import EnterHero
from longtable.games.blood_red_sands.rules.ordeal.scoring import OrdealEnds
from longtable.games.blood_red_sands.rules.ordeal.seating import clear_table, highest
from longtable.games.blood_red_sands.rules.ordeal.unveiling import RiseAndRecite, Unveil
from longtable.games.blood_red_sands.rules.saga import legacy, mad_god
from longtable.games.blood_red_sands.rules.saga.auction import Auction, first_hero
from longtable.games.blood_red_sands.rules.saga.judging import Judging, sets_of_hero
from longtable.games.blood_red_sands.rules.saga.retirement import retire
from longtable.games.blood_red_sands.state import (
    Ending,
    HouseRules,
    Ordeal,
    Player,
    Saga,
    Sands,
    Situation,
    State,
    WitchKing,
)
from longtable.kit import listed

UNATTENDED_CHAPTERS = 30
"""The Chapter cap where only bots play and none has been set."""
SIDES = ("Hero", "Factions")


def start(setup: Setup) -> tuple[State, Step[State]]:
    rules = setup.rules
    saga = Saga(
        is_whole=setup.scenario == "saga",
        is_quick=rules["quick"],
        has_auction=rules.get("auction", False),
        totals=[0] * len(setup.names),
        legacy=legacy.read(rules.get("legacy", "")),
    )
    state = State(
        figures=FIGURES,
        rules=HouseRules(
            rules["legends_bleed"],
            rules["exhaustion"] or setup.unattended,
            rules["optional_rules"],
            rules["forged_knights"],
            rules["chapter_cap"] or (UNATTENDED_CHAPTERS if setup.unattended else 0),
        ),
        players=[
            Player(seat, name, "", FIGURES.die_sizes * FIGURES.horde_sets, 0)
            for seat, name in enumerate(setup.names)
        ],
        bone_yard=FIGURES.die_sizes * FIGURES.bone_yard_sets,
        edge_in_play=0,
        place="",
        scene="",
        chronicler=0,
        target=0,
        saga=saga,
    )
    return state, Begin()


class Begin(Step[State]):
    def run(self, play: Play[State]) -> None:
        if play.state.annals.has_auction:
            play.heading("The auction", rule="BRS-033")
            play.then(Auction())
        play.then(FirstHero())


class FirstHero(Step[State]):
    def run(self, play: Play[State]) -> None:
        state, seat = play.state, first_hero(play.state)
        if state.annals.is_quick and not state.annals.is_whole:
            king = play.draw(legacy.unbeaten(state.annals.legacy))
            name_the_foe(play, seat, king, keeper=state.left_of(seat)[0])
        else:
            play.then(ChooseKing(seat))


class ChooseKing(Ask[State]):
    def form(self, state: State) -> Form:
        kings, others = legacy.unbeaten(state.annals.legacy), state.left_of(self.seat)
        note = "They settle the rolls for the Ordeal, and draw its map."
        fields = [
            Pick("king", "Witch King", kings, default=kings[0]),
            Pick("keeper", "Record Keeper", others, say=state.name, default=others[0], help=note),
        ]
        return Form(
            "You are the first hero: choose the Witch King to hunt", fields, rule="BRS-032", button="Begin"
        )

    def preview(self, view: Sands, king: WitchKing, keeper: SeatId) -> Preview:
        says = f"In the Final Ordeal: {king.says}" if view.annals.is_whole else king.tale
        return Preview(says, f"Hunt {king}")

    def resolve(self, play: Play[State], king: WitchKing, keeper: SeatId) -> None:
        name_the_foe(play, self.seat, king, keeper)


def name_the_foe(play: Play[State], hero: SeatId, king: WitchKing, keeper: SeatId) -> None:
    play.state.annals.king = king
    play.say(f"The Witch King is {king}. {king.tale}", rule="BRS-032")
    play.then(BeginOrdeal(hero, keeper))


class BeginOrdeal(Step[State]):
    """The hero makes ready while the others build the situation."""

    hero: SeatId
    keeper: SeatId

    def run(self, play: Play[State]) -> None:
        state, saga = play.state, play.state.annals
        ordeal, sets = Ordeal(len(saga.records) + 1, self.keeper), {self.hero: sets_of_hero(state, self.hero)}
        if saga.records:
            ordeal.most_devastated, sets[self.keeper] = self.keeper, state.figures.horde_sets + 1
        clear_table(state, ordeal, [self.hero], sets)
        saga.featured.append(self.hero)
        if saga.is_whole:
            play.heading(f"Ordeal {ordeal.number}, in Cycle {saga.cycle}", rule="BRS-002")
        play.say(
            f"{state.hero} plays the hero, and {state.name(self.keeper)} keeps the records.", rule="BRS-001"
        )
        build: list[Step[State]] = [DealSituation()] if saga.is_quick else [RollElements(), PickFactions()]
        play.together([EnterHero(self.hero)], build)
        play.then(
            Unveil(), RiseAndRecite(), Chapter(), OrdealEnds(), TellEpilogue(), HeroChanges(), AfterOrdeal()
        )


class DealSituation(Step[State]):
    def run(self, play: Play[State]) -> None:
        state = play.state
        state.situation, seats = generating.deal_situation(state, play.draw), faction_seats(state)
        for row in state.situation.rows:
            row.seat = play.draw(seats)


class AfterOrdeal(Step[State]):
    def run(self, play: Play[State]) -> None:
        state, saga, hero = play.state, play.state.annals, play.state.hero
        if not saga.is_whole:
            play.finish(_result_of_ordeal(state))
            return
        _remember(saga, state.matrix)
        if hero.fate == "dead":
            saga.out.append(hero.seat)
        elif hero.fate:
            retire(play, hero.seat, "Broken", "BRS-157")
        play.then(CloseCycle(), NextHero())


def _remember(saga: Saga, situation: Situation) -> None:
    """What later Ordeals take from this one's situation."""
    for kind in KINDS:
        entries(saga.legacy.entries, kind).extend(entries(situation.inventions, kind))
    if situation.twist and situation.twist.thematic:
        saga.thematic_twist_is_used = True
    saga.returning += [row.faction for row in situation.rows if row.faction not in saga.returning]
    featured = [extra.name for row in situation.rows for extra in row.extras]
    saga.legacy.revenants = [
        mad_god.strengthened(each) if each.extra.name in featured else each for each in saga.legacy.revenants
    ]


def _result_of_ordeal(table: Sands) -> Result:
    """An Ordeal played on its own goes to whoever scored most in it (BRS-H10)."""
    record = table.annals.records[-1]
    best = max(score.total for score in record.scores)
    winners = [seat for seat, score in enumerate(record.scores) if score.total == best]
    sides = {SIDES[seat != record.hero] for seat in winners}
    verb = "wins" if len(winners) == 1 else "share"
    return Result(
        winners,
        sides.pop() if len(sides) == 1 else None,
        f"{listed(map(table.name, winners))} {verb} the Ordeal, with {best} VP.",
        capped=record.ending is Ending.CAPPED,
        how=f"{record.ending}; {record.epilogue}",
    )


class CloseCycle(Step[State]):
    """When its places are filled, or nobody is left to fill them, those who missed out retire (BRS-G10)."""

    def run(self, play: Play[State]) -> None:
        saga = play.state.annals
        missing = [seat for seat in saga.running if seat not in saga.featured]
        if missing and len(saga.featured) < play.state.figures.cycles[saga.cycle - 1]:
            return
        play.say(f"Cycle {saga.cycle} is over.", rule="BRS-037")
        for seat in missing:
            retire(play, seat, "as this Cycle's Ordeals all went to other heroes", "BRS-037")
        saga.cycle, saga.featured = saga.cycle + 1, []


class NextHero(Step[State]):
    """Nobody is the hero twice running (BRS-G09), and the hero is never the Most Devastated (BRS-G11)."""

    def run(self, play: Play[State]) -> None:
        state, saga, last = play.state, play.state.annals, play.state.annals.records[-1]
        _announce_standings(play)
        if len(saga.running) <= 2:
            play.then(Judging())
            return
        eligible = [seat for seat in saga.running if seat not in (*saga.featured, last.hero)]
        hero = highest(play, eligible, lambda seat: last.scores[seat].total)
        keeper = highest(play, state.left_of(hero), lambda seat: last.scores[seat].discarded)
        why = f"Of those still due a turn, {state.name(hero)} scored most in that Ordeal"
        play.say(f"{why} ({last.scores[hero].total} VP), and plays the next hero.", rule="BRS-036")
        gains = "an extra set of dice" if saga.is_quick else "an extra set of dice and first pick"
        why = f"Of the rest, {state.name(keeper)} lost most dice, and as the Most Devastated Player"
        play.say(f"{why} gets {gains}.", rule="BRS-038")
        play.then(BeginOrdeal(hero, keeper))


def _announce_standings(play: Play[State]) -> None:
    saga = play.state.annals
    totals = listed(f"{player} {saga.totals[player.seat]} VP" for player in play.state.players)
    play.say(f"The Saga stands: {totals}.", rule="BRS-007")
    if heroes := [hero for hero in saga.heroes.values() if not hero.fate]:
        legends = listed(f"{hero} ({hero.legend})" for hero in heroes)
        play.say(f"Still in the hunt, by Legend: {legends}.", rule="BRS-007")
