"""A company's banners. Their slots are in an army book that we lack, so its player gives them (DT-H06)."""

import re
from collections.abc import Sequence

from longtable.engine import Later, Number, Refused, Text
from longtable.games.divine_tears import reading
from longtable.games.divine_tears.content.shapes import Category
from longtable.games.divine_tears.state import Company, State, Unit
from longtable.kit import count, listed

MOST_BANNERS = 12
MOST_SLOTS = 12
RULE = "DT-H06"

Slots = Sequence[Sequence[Category]]

_EXAMPLE = "infantry, infantry, infantry or cavalry, cavalry or creature, war machine"


def count_field(company: Company, *, folded: bool = True) -> Number:
    return Number("banners", "Banners", 1, MOST_BANNERS, default=company.banners, folded=folded, rule=RULE)


def slots_field(state: State, company: Company) -> Text:
    """It starts as the company's own, if it has any. Its allies' are suggested."""
    says = "From your army book. Give them to have the list checked."

    def suggestions() -> list[str]:
        given = [written(each.slots) for each in (company, *state.companies_of(company.side)) if each.slots]
        return list(dict.fromkeys(given)) or [_EXAMPLE]

    return Text(
        "slots",
        "Slots of one banner",
        Later(suggestions),
        required=bool(company.slots),
        help=says,
        folded=True,
        rule=RULE,
    )


def caution(slots: Slots, source: str) -> str:
    """For the preview of someone's own units, so that nobody takes an unchecked list for a checked one."""
    return "" if slots or source == "house" else " Its banners are not checked, as its list gives no slots."


def written(slots: Slots) -> str:
    return ", ".join(" or ".join(slot) for slot in slots)


def read(text: str) -> list[list[Category]]:
    """The word “none” gives no slots."""
    if not text:
        return []
    parts = [part.strip() for part in re.split("[,;]", text) if part.strip().lower() not in ("", "none")]
    if len(parts) > MOST_SLOTS:
        raise Refused(f"That is {len(parts)} slots, and a banner has at most {MOST_SLOTS}.", rule=RULE)
    return [
        [reading.category_of(word) for word in re.split(r"\s+or\s+|\s*/\s*", part, flags=re.I)]
        for part in parts
    ]


def without_a_slot(slots: Slots, banners: int, units: Sequence[Unit], crystals: int) -> list[str]:
    """The names of those that are left over when as many as can be are placed."""
    if not slots:
        return []
    wanting = [(unit.name, unit.category) for unit in units if not unit.is_incarnate]
    wanting += [("a crystal", Category.WAR_MACHINE)] * crystals
    placed: list[list[Category]] = [[] for _ in slots]

    def place(category: Category, tried: set[int]) -> bool:
        """Take a free slot, or one whose holder can move to another."""
        for index, (slot, holders) in enumerate(zip(slots, placed, strict=True)):
            if category in slot and index not in tried:
                tried.add(index)
                if len(holders) < banners:
                    holders.append(category)
                    return True
                for at, holder in enumerate(holders):
                    if place(holder, tried):
                        holders[at] = category
                        return True
        return False

    return [name for name, category in wanting if not place(category, set())]


def check(state: State, slots: Slots, banners: int, units: Sequence[Unit], crystals: int) -> None:
    if crystals > (most := banners * state.book.figures.crystals_per_banner):
        raise Refused(f"{count(banners, 'banner')} can have {most} crystals, not {crystals}.", rule="DT-097")
    if left := without_a_slot(slots, banners, units, crystals):
        raise Refused(
            f"There is no slot for {listed(dict.fromkeys(left))} in {count(banners, 'banner')} of "
            f"{written(slots)}. Change the units, or the number under Banners.",
            rule=RULE,
        )


def check_manned(banners: int, units: Sequence[Unit]) -> None:
    if banners > 1 and banners > (troops := len([unit for unit in units if not unit.is_incarnate])):
        raise Refused(f"{banners} banners need a unit each, and the list has {troops}.", rule=RULE)


def check_additions(
    state: State, company: Company, banners: int, units: Sequence[Unit], crystals: int
) -> None:
    """Losses may have emptied banners (DT-065), so only new ones must have a unit."""
    if banners > company.banners:
        check_manned(banners, units)
    check(state, company.slots, banners, units, crystals)
