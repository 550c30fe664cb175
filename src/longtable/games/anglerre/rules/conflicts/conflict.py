"""A conflict: its exchanges, what happens as each begins and ends, and who has won."""

from copy import deepcopy

from msgspec import structs

from longtable.engine import Form, Pick, Play, Prompt, Step, toggle
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.shapes import Scope
from longtable.games.anglerre.rules.basics import aspects, clocks, fate, sheet, stunts
from longtable.games.anglerre.rules.basics.acts import WhileStanding
from longtable.games.anglerre.rules.conflicts import actions, allies, arms, initiative, ruin, turns
from longtable.games.anglerre.rules.creatures import abilities, exertion
from longtable.games.anglerre.rules.damage import perils, wounds
from longtable.games.anglerre.rules.items import mishaps
from longtable.games.anglerre.rules.magic import offers
from longtable.games.anglerre.rules.rolling import rolls, wording
from longtable.games.anglerre.rules.rolling.sides import side_of
from longtable.games.anglerre.rules.sagas import turns as sagas
from longtable.games.anglerre.state import Conflict, Figure, Posture, Roll, Side, State, Victor
from longtable.kit import choose, count, listed
from longtable.kit.referee import REFEREE, result_of, tell

_ENDINGS: dict[Victor, str] = {
    "heroes": "The heroes win",
    "foes": "The heroes lose",
    "nobody": "Neither side wins",
}


class Begin(Prompt[State]):
    whim = 3.0

    def form(self, state: State) -> Form:
        kinds = {"physical": "Physical", "social": "Social", "mental": "Mental"}
        ambushes = {"": "Nobody", "foes": "The foes", "heroes": "The heroes"}
        fields = [
            choose("kind", "Kind of conflict", kinds, default=state.scene.kind, folded=True, rule="LOA-095"),
            choose("ambush", "Who springs an ambush", ambushes, folded=True, rule="LOA-114"),
            Pick(
                "restricted_by",
                "All rolls restricted by",
                ["Endurance", "Alertness", "Resolve"],
                optional=True,
                folded=True,
                rule="LOA-111",
            ),
            toggle("reloads", "Slow weapons must be reloaded", folded=True, rule="LOA-082"),
        ]
        advice = "From then on everyone acts in turn. Until then, the players may talk and use skills freely."
        return Form(
            f"Begin the {state.scene.kind} conflict", fields, rule="LOA-093", button="Begin", help=advice
        )

    def resolve(
        self, play: Play[State], kind: Scope, ambush: str, restricted_by: str | None, reloads: bool
    ) -> None:
        state = play.state
        state.conflict = Conflict(kind=kind, restricted_by=restricted_by or "", reloads=reloads)
        state.roll, state.scene.is_played = None, True
        if restricted_by:
            play.say(f"{restricted_by} restricts every roll in this conflict.", rule="LOA-111")
        play.then(Exchange(ambush))


def judge(state: State) -> None:
    """A side is beaten when all its people are out. Followers alone do not carry on for the heroes."""
    if not state.is_fighting:
        return
    has_heroes = has_foes = False
    for figure in state.figures:
        if figure.is_hero:
            has_heroes = has_heroes or (figure.is_of_the_party and figure.is_present)
        else:
            has_foes = has_foes or figure.is_about
    if not (has_heroes and has_foes):
        state.fight.victor = "heroes" if has_heroes else "foes" if has_foes else "nobody"


class Exchange(Step[State]):
    ambush: str = ""

    def run(self, play: Play[State]) -> None:
        state, fight = play.state, play.state.fight
        judge(state)
        if state.is_fighting and state.unattended and fight.exchange >= FIGURES.last_exchange:
            fight.victor = "nobody"
        if fight.victor:
            play.then(Decided())
            return
        fight.exchange, fight.up = fight.exchange + 1, ""
        fight.impromptu, fight.rallied = fight.rallied, {}
        state.seconds += FIGURES.times["half a minute"]
        play.heading(f"Exchange {fight.exchange}", rule="LOA-093")
        clocks.expire(play)
        for figure in state.figures:
            _begin_exchange(play, figure)
        offers.exchange_begins(play)
        sagas.exchange_begins(play)
        fight.order = initiative.order(state)
        if fight.exchange == 1 and play.is_heard:
            actors = [
                each.label for each in map(state.figure, fight.order) if not allies.stands_by(state, each)
            ]
            play.say(
                f"The order of turns is {listed(actors)}.",
                rule="LOA-095",
            )
        if self.ambush:
            _spring(
                play,
                [
                    each
                    for each in state.present
                    if each.is_a_person and each.is_hero == (self.ambush == "heroes")
                ],
            )
        play.then(*(perils.Suffers(figure.id) for figure in state.present if perils.is_beset(state, figure)))
        play.then(NextUp(), ExchangeEnds(), Exchange())


def _is_idle(state: State, figure: Figure) -> bool:
    """A part with nothing to fight with has no turn, and a sluggish creature has few."""
    if figure.body and not arms.means_of(state, structs.replace(figure, posture=Posture())):
        return True
    if not (pace := stunts.amount(figure, "sluggish")) or not (state.fight.exchange - 1) % pace:
        return False
    return figure.id not in [each.by for each in state.fight.looming]


def _begin_exchange(play: Play[State], figure: Figure) -> None:
    figure.posture = Posture(has_acted=figure.misses_a_turn or _is_idle(play.state, figure))
    for trait in (
        stunts.knacks(figure, "invisible") if "invisible" in figure.stunts.sorts and figure.is_present else ()
    ):
        if not aspects.named(figure, trait.effect.says):
            aspects.place(play, figure, aspects.temporary(trait.effect.says, figure, sticky=True))
            tell(play, figure, f"is {trait.effect.says}.", rule="LOA-356")
    figure.misses_a_turn = False
    for foe in list(figure.grudges):
        if wounds.hurt_by(foe) not in figure.used:
            del figure.grudges[foe]
    if figure.used:
        stunts.renew(figure, "exchange")
    if figure.reinforcing:
        figure.number, figure.reinforcing, figure.out = figure.number + figure.reinforcing, 0, ""
        tell(play, figure, f"now numbers {figure.number}.", rule="LOA-155")
    if figure.delayed and figure.is_present:
        play.then(wounds.KeepGoing(who=figure.id))


class NextUp(Step[State]):
    def run(self, play: Play[State]) -> None:
        state, fight = play.state, play.state.fight
        if mishaps.is_due(state):
            play.then(mishaps.Mishap(), NextUp())
            return
        if last := state.find(fight.up):
            last.stand_in = False
        aspects.end_outnumbering(play)
        judge(state)
        fight.up = ""
        if fight.victor:
            return
        for figure in state.figures:
            if figure.id not in fight.order and figure.is_about:
                fight.order += [each for each in initiative.order(state) if each not in fight.order]
        if first := turns.next_up(state):
            turns.comes_up(play, first)
            play.then(NextUp())


class ExchangeEnds(Step[State]):
    def run(self, play: Play[State]) -> None:
        state, fight = play.state, play.state.fight
        for who in dict.fromkeys(fight.owed):
            if figure := state.find(who):
                points = fight.owed.count(who)
                fate.gain(play, figure, points, "Tagged by a foe")
                tell(play, figure, f"gets {count(points, 'Fate point')} for being tagged.", rule="LOA-029")
        fight.owed = []
        fight.blocks = [structs.replace(each, until_turn=False) for each in fight.blocks if each.until_turn]
        present = state.present
        for figure in present:
            for aspect in figure.aspects:
                if aspect.festers and (aspect.until <= fight.exchange or fight.victor):
                    aspects.remove(figure, aspect)
                    if not fight.victor:
                        play.then(
                            wounds.Forced(figure.id, "Physical", aspect.festers, aspect.by, aspect.text)
                        )
        for figure in present:
            abilities.regenerate(play, figure)
        for figure in state.figures:
            if figure.exposures:
                perils.take_hold(play, figure)
        ruin.forget_lapsed(state)


def _spring(play: Play[State], ambushers: list[Figure]) -> None:
    state = play.state
    sneak = max(ambushers, key=lambda figure: sheet.rating(figure, "Stealth"))
    victims = [
        each
        for each in state.enemies(sneak)
        if not each.attached_to and not stunts.knack(each, "never ambushed")
    ]
    play.say(sneak.does("springs an ambush."), rule="LOA-114")
    if victims:
        play.then(
            Ambush(
                victims[0].id,
                side_of(state, sneak, "Stealth", ["acting", "hide"]),
                [each.id for each in victims[1:]],
            )
        )


class Ambush(WhileStanding):
    """One roll of Stealth stands against the Alertness of each victim in turn."""

    sneak: Side
    others: list[str]

    def run(self, play: Play[State]) -> None:
        state, victim = play.state, play.state.figure(self.who)
        victim.posture.only_defends = victim.posture.has_acted = True
        sides = [deepcopy(self.sneak), side_of(state, victim, "Alertness", ["physical"])]
        rolls.begin(
            play,
            Roll(
                title=wording.does(state, self.sneak, f"ambushes {victim.label}"),
                rule="LOA-114",
                sides=sides,
                needs=1,
            ),
            Ambushed(self.others),
        )


class Ambushed(rolls.Outcome):
    others: list[str]

    def settle(self, play: Play[State], roll: Roll) -> None:
        victim = play.state.figure(roll.other.who)
        is_surprised = victim.posture.is_surprised = roll.succeeds and not stunts.knack(
            victim, "never surprised"
        )
        victim.posture.full_defence = bool(
            stunts.knack(victim, "senses danger") or stunts.knack(victim, "never surprised")
        )
        tell(
            play,
            victim,
            "is surprised, and defends at Mediocre." if is_surprised else "can only defend in this exchange.",
            rule="LOA-114",
        )
        if self.others:
            play.then(Ambush(self.others[0], actions.fixed(roll.actor), self.others[1:]))


class Decided(Step[State]):
    def run(self, play: Play[State]) -> None:
        state, fight = play.state, play.state.fight
        victor = fight.victor or "nobody"
        says = f"{_ENDINGS[victor]}, after {count(fight.exchange, 'exchange')}."
        play.heading(says, rule="LOA-093")
        play.quote(
            REFEREE, {"heroes": state.scene.won, "foes": state.scene.lost}.get(victor, ""), rule="LOA-093"
        )
        play.reveal()
        state.record.append(victor)
        for figure in state.figures:
            figure.posture, figure.combo, figure.gaze, figure.stand_in = Posture(), None, "", False
        is_enough = state.unattended and len(state.record) >= FIGURES.last_conflict
        if state.is_finished or (state.closes and is_enough):
            is_capped = victor == "nobody" and fight.exchange >= FIGURES.last_exchange
            play.finish(result_of(state, victor, says, capped=is_capped, how=victor))
        else:
            state.conflict = None
            for figure in state.present:
                wounds.land_delayed(play, figure)
                exertion.catch_up(play, figure)
