"""The party's choices outside a fight."""

from longtable.engine import Ballot, Move, Turn
from longtable.games.ash_and_flowers.content.shapes import Trait
from longtable.games.ash_and_flowers.rules import calendar, clock, revival, rounds, story, trials
from longtable.games.ash_and_flowers.state import State
from longtable.kit.adventure import Choose, Lead, Stakes

_USUAL = {
    revival.PerformSoulHeal: "There is nothing to lose.",
    revival.ChooseFeat: "It can keep a friend standing.",
    revival.SingHymn: "The dead may know something.",
    clock.LeaveToFate: "It is the fairest way.",
    Ballot: "It seems fair.",
}


def decide(turn: Turn[State]) -> Move | None:
    usual, view = turn.required[0], turn.view
    if isinstance(usual, rounds.CallSoul):
        is_the_one = any(foe.is_boss for foe in view.foes)
        return (
            Move(usual, why="This is a boss.")
            if is_the_one
            else Move(turn.required[1], why="Keep it for a boss.")
        )
    if isinstance(usual, story.GiveALife):
        hero = min(view.living, key=lambda each: (each.deathseer, each.health))
        return Move(usual, {"hero": hero}, "They have the least to lose by it.")
    if isinstance(usual, Choose):
        return _choose(view, usual)
    return Move(usual, why=_USUAL[type(usual)]) if type(usual) in _USUAL else None


def _choose(view: State, prompt: Choose[State]) -> Move:
    tale = story.story_of(view)
    if tale.at_a_fight:
        return Move(prompt, why="There is no other way on.")

    def chances(lead: Lead) -> list[float]:
        return [float(trials.chance(view, hero, Trait(lead.test), lead.difficulty)) for hero in view.living]

    def worth(lead: Lead) -> float:
        chance = max(chances(lead)) if lead.test else 1
        return (
            chance * _worth(view, lead.stakes)
            + (1 - chance) * _worth(view, lead.risks)
            - tale.played.count(lead.to) ** 2
        )

    best = max(tale.leads, key=worth)
    who = {"who": view.living[chances(best).index(max(chances(best)))]} if best.test else {}
    return Move(prompt, {"lead": best, **who}, "It looks the best trade of time against danger.")


def _worth(view: State, stakes: Stakes) -> float:
    """In units of the clock."""
    health = sum(hero.health for hero in view.living) / sum(hero.most_health for hero in view.party)
    hurt = 1 - sum(hero.health for hero in view.living) / sum(hero.most_health for hero in view.living)
    in_time = len(view.carried) - len(calendar.lost_after(view, stakes.get("hours", 0)))
    values = {
        "units": 1,
        "fight": -0.3 - 4 * (1 - health) ** 2,
        "harm": -0.5,
        "sacrifice": -2.5,
        "spring": 4 * in_time,
        "rest": 4 * hurt - 0.1,
    }
    return sum(values.get(what, 0) * number for what, number in stakes.items())
