"""Planning by rules of thumb: keep companies strong, take what is empty, and guard what is threatened."""

from longtable.engine import Move, Turn
from longtable.games.divine_tears.rules import geography, rosters
from longtable.games.divine_tears.rules.planning import GiveOrders, Teleport
from longtable.games.divine_tears.rules.purchases import Recruit, Sabotage, can_buy, targets
from longtable.games.divine_tears.state import Company, State

WALL = "long-wall"
WORTH_A_TELEPORT = 0.5
"""How many more regions a teleport must be expected to give than the best march."""


def plan(turn: Turn[State], prompt: GiveOrders) -> Move:
    state, rng = turn.view, turn.rng
    options = [
        (_worth(state, company, to) + rng.random() / 20, company, to)
        for company in prompt.companies(state)
        for to in geography.orders(state, company)
    ]
    worth, company, to = max(options, key=lambda option: option[0])
    return (
        _recruit(turn, company)
        or _teleport(turn, company, worth)
        or _sabotage(turn)
        or _order(turn, prompt, company, to)
    )


def _order(turn: Turn[State], prompt: GiveOrders, company: Company, to: str) -> Move:
    state = turn.view
    if to != company.at:
        is_ours = state.holder(to) == company.side
        why = (
            "It is needed nearer the enemy."
            if is_ours
            else "Regions win the campaign, and this is the best chance."
        )
        return Move(prompt, {"company": company, "to": to}, why)
    wants_a_wall = _threat(state, company, to) > 0 and geography.is_supplied(state, company)
    buys = [WALL] * (wants_a_wall and can_buy(state, prompt.side, prompt.funds(state), WALL))
    return Move(prompt, {"company": company, "to": to, "buys": buys}, "It does most good where it is.")


def _recruit(turn: Turn[State], company: Company) -> Move | None:
    prompt = turn.offered(Recruit)
    if prompt and company.is_written:
        units = rosters.house_units(turn.view, company, company.units, prompt.budget(turn.view, company))
        if units:
            return Move(
                prompt,
                {"company": company, "banners": company.banners},
                "Make good its losses before it marches.",
            )
    return None


def _teleport(turn: Turn[State], company: Company, march: float) -> Move | None:
    state, prompt = turn.view, turn.offered(Teleport)
    if not prompt or geography.why_stuck(company):
        return None
    worth, _, to = max(
        (_worth(state, company, to), turn.rng.random(), to) for to in state.regions if to != company.at
    )
    is_worth_it = worth > march + WORTH_A_TELEPORT
    return Move(prompt, {"company": company, "to": to}, "No march gains as much.") if is_worth_it else None


def _sabotage(turn: Turn[State]) -> Move | None:
    """Pin whoever could walk into the most regions that we have left empty."""
    state, prompt = turn.view, turn.offered(Sabotage)
    if not prompt or (state.week < state.rules.weeks - 1 and prompt.funds(state) < state.phase.most_ap):
        return None
    guarded = [company.bound_for for company in state.companies_of(prompt.side)]
    empty = [region for region in state.held_by(prompt.side) if region not in guarded]

    def danger(enemy: Company) -> int:
        return sum(region in empty for region in geography.orders(state, enemy))

    target = max(targets(state, prompt.side), key=danger)
    return (
        Move(prompt, {"company": target}, "It could walk into one of your regions.")
        if danger(target)
        else None
    )


def _worth(state: State, company: Company, to: str) -> float:
    """About how many regions the alliance gains or keeps by sending a company to a place."""
    side = company.side
    is_covered = any(each.order and each.order.to == to for each in state.companies_of(side))
    if is_covered or state.book.places[to].camp:
        return 0.05 / _reach(state, company, to)
    ours = state.ap(company)
    theirs = max(
        (state.ap(each) * (1 if each.order else 0.6) for each in geography.enemies_at(state, side, to)),
        default=0,
    )
    odds = ours**2 / (ours**2 + theirs**2 or 1)
    if state.holder(to) != side:
        return odds + 0.1
    return odds * _threat(state, company, to) + 0.15 / _reach(state, company, to)


def _threat(state: State, company: Company, region: str) -> float:
    """The chance that an enemy comes to a region this week."""
    if state.book.places[region].camp:
        return 0
    if geography.enemies_at(state, company.side, region):
        return 1.3
    near = state.book.places[region].routes
    return min(
        0.8, 0.35 * sum(not e.order and e.side != company.side and e.at in near for e in state.companies)
    )


def _reach(state: State, company: Company, place: str) -> int:
    """How many weeks it is from a place to a region that the alliance does not hold."""
    side = company.side
    found = geography.distances(
        state.book.places, place, lambda there: geography.may_enter(state, side, there)
    )
    return min((steps for there, steps in found.items() if steps and state.holder(there) != side), default=9)
