"""What must hold at every pause."""

from collections.abc import Iterator

from longtable.games.divine_tears.state import Stage, State


def faults(state: State) -> list[str]:
    return [*_pools(state), *_companies(state)]


def _pools(state: State) -> Iterator[str]:
    for side, alliance in state.alliances.items():
        lines = [line for line in state.ledger if line.side == side]
        pools, totals = (
            (alliance.mp, alliance.elixir),
            (sum(e.mp for e in lines), sum(e.elixir for e in lines)),
        )
        if pools != totals:
            yield f"{side} has {pools} in MP and Elixir, and its ledger gives {totals}."
        if min(pools) < 0:
            yield f"{side} is in debt."


def _companies(state: State) -> Iterator[str]:
    for company in state.companies:
        if state.ap(company) > state.phase.most_ap:
            yield f"{company.id} is over the AP limit."
        if any(not unit.standard <= unit.size <= unit.most for unit in company.units):
            yield f"{company.id} has a unit of the wrong size."
        if state.book.places[company.bound_for].camp not in ("", company.side):
            yield f"{company.id} is in another alliance's HQ."
        if state.stage is Stage.PLANNING:
            if state.holder(company.at) != company.side and not company.snowbound:
                yield f"{company.id} stands in a region that its alliance does not hold."
            if not company.has_units and company.at != state.hq(company.side):
                yield f"{company.id} has no units, and is not at its HQ."
    if state.stage is Stage.PLANNING and len(state.turns) != sum(not each.order for each in state.companies):
        yield "The turns left do not match the companies without orders."
