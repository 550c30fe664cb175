"""What a roll leaves as it closes: tags paid for, aspects used up, and the price of some stunts."""

from longtable.engine import Play
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.ladder import spin_of
from longtable.games.anglerre.rules.basics import aspects, fate, sheet
from longtable.games.anglerre.rules.rolling import boosts
from longtable.games.anglerre.rules.rolling.bearing import applies_for, fits, within_reach
from longtable.games.anglerre.state import Boost, Figure, Part, Roll, Second, Side, State
from longtable.kit.referee import tell

OUT_OF_AMMUNITION = "Out of Ammunition"


def take_poise(side: Side, poise: str) -> None:
    """How someone meets a read."""
    side.poise = poise
    if poise == "closing down" and "full defence" not in side.facts:
        side.given.append(Part("Closing down", FIGURES.full_defence))
    elif poise == "opening up":
        side.facts.append("opening up")
    elif poise != "closing down":
        side.skill, side.choices = "Deceit", []
        side.seconds += [Second("Rapport", "modifies")] * (poise == "false face")


def close(play: Play[State], roll: Roll) -> None:
    state = play.state
    for side in roll.sides:
        if figure := state.find(side.who):
            for boost in side.boosts.copy():
                if boost.kind == "stunt" and not _still_fits(state, figure, roll, side, boost):
                    boosts.take_back(play, side, boost, "Came to nothing")
            _pay_the_price(play, figure, roll, side)
        for boost in side.boosts:
            _settle_tag(play, boost)
    roll.is_open = False


def _still_fits(state: State, figure: Figure, roll: Roll, side: Side, boost: Boost) -> bool:
    """A stunt that was claimed for a hit costs nothing if the other side then turns that into a miss."""
    claimed = [trait for _, trait in within_reach(state, figure) if trait.id == boost.label]
    return any(
        trait.effect.kind in ("tag", "substitute") or fits(trait, figure, roll, side) for trait in claimed
    )


def _settle_tag(play: Play[State], boost: Boost) -> None:
    state = play.state
    if (payee := state.find(boost.payee)) and payee.tier not in ("minions", "thing"):
        if state.is_fighting:
            state.fight.owed.append(payee.id)
        else:
            fate.gain(play, payee, 1, "Tagged")
    aspects.use_up(play, boost.card)


def _pay_the_price(play: Play[State], figure: Figure, roll: Roll, side: Side) -> None:
    if side.using == "Athletics" and side is roll.other and "physical" in side.facts:
        figure.posture.dodged = play.state.is_fighting
    if trait := applies_for(figure, roll, side, "taps out"):
        figure.tapped_out = trait.effect.amount
        tell(
            play,
            figure,
            "has called in every coin: Resources is lower for this game session.",
            rule="LOA-069",
        )
    if applies_for(figure, roll, side, "last shot"):
        for gear in [each for each in sheet.wielded(figure) if each.item.kind == "ranged"]:
            gear.is_empty = gear.is_spent = True
            aspects.place(play, figure, aspects.temporary(OUT_OF_AMMUNITION, None, sticky=True))
    if figure.hired and "test" in side.facts:
        figure.hired.pop(side.skill, None)
    if figure.strange and spin_of(roll.margin if side is roll.actor else -roll.margin):
        _grow_used(play, figure, side.using)


def _grow_used(play: Play[State], figure: Figure, skill: str) -> None:
    for strange in [each for each in figure.strange if each.skill == skill and each.penalty]:
        strange.penalty = (strange.penalty or 1) - 1
        tell(play, figure, f"grows more used to {strange.what}.", rule="LOA-018")
    figure.strange = [each for each in figure.strange if each.penalty != 0]
