"""What stands above a player's dice: their name, who they are, and their tallies."""

from msgspec import Struct

from longtable.engine import SeatId
from longtable.games.blood_red_sands.rules.clash.doom import despair, kings_doom
from longtable.games.blood_red_sands.rules.clash.refreshing import side_may_refresh
from longtable.games.blood_red_sands.rules.components.sorcery import sizes
from longtable.games.blood_red_sands.state import Component, Player, View, Weakness


class Tag(Struct):
    """One that `is_a_tally` lights up when it changes."""

    text: str
    kind: str = ""
    title: str = ""
    is_a_tally: bool = False


class Placard(Struct):
    seat: SeatId
    name: str
    roles: list[str]
    is_chronicler: bool
    tags: list[Tag]


def on_a_sheet(view: View, reader: SeatId | None, player: Player, is_bot: bool) -> Placard:
    placard = _placard(view, reader, player, is_bot, is_brief=False)
    if player.discarded:
        placard.tags.append(Tag(f"{player.discarded} Discarded"))
    return placard


def on_the_mat(view: View, reader: SeatId | None, player: Player, is_bot: bool, is_brief: bool) -> Placard:
    placard, fighter = _placard(view, reader, player, is_bot, is_brief), view.mat.fighter(player.seat)
    tags, flaws = placard.tags, [flaw for each in player.components for flaw in each.weaknesses]
    if fighter.has_yielded:
        tags.append(Tag("Yielded"))
    elif is_brief:
        tags += [Tag(f"{used} Used")] if (used := len(fighter.used)) else []
        tags += [Tag("Oath" if flaw.kind == "oath" else "Weakness", "flaw", flaw.text) for flaw in flaws]
    else:
        tags += [Tag(str(boon), "boon", boon.says) for boon in player.boons if player.still_has(boon)]
        tags.append(_tally("horde", f"Horde: {sizes(player.horde) or 'empty'}"))
        may_refresh = side_may_refresh(view, fighter.side)
        tags.append(_tally("refresh", "Refresh ready" if may_refresh else "No Refresh"))
        tags += [Tag(_in_full(view, flaw), "flaw") for flaw in flaws]
    return placard


def flaws_of(view: View, component: Component) -> list[str]:
    return [_in_full(view, flaw) for flaw in component.weaknesses]


def _in_full(view: View, flaw: Weakness) -> str:
    if flaw.kind == "oath" and flaw.holder is not None:
        return f"Oath to {view.name(flaw.holder)}: {flaw.text}"
    return f"Weakness: {flaw.text}"


def _placard(view: View, reader: SeatId | None, player: Player, is_bot: bool, is_brief: bool) -> Placard:
    seat, clash = player.seat, view.clash
    roles = ["you"] * (seat == reader) + ["bot"] * is_bot
    if not is_brief and (faction := "the hero" if player.is_hero else player.faction):
        roles.append(faction)
    side = clash.side_of(seat) if clash else None
    if clash and side is not None and clash.sides[side].leader == seat and len(clash.standing(side)) > 1:
        roles.append("Leader")
    tags = [_tally("vp", f"{player.vp} VP"), _tally("edge", f"{player.edge} Edge")]
    if player.is_hero and not is_brief:
        tags.append(_tally("doom", f"{player.doom} Doom"))
    if to_spend := kings_doom(view, seat) + len(despair(view, seat)):
        tags.append(_tally("doom", f"{to_spend} Doom to spend"))
    return Placard(seat, player.name, roles, view.is_in_play and not clash and seat == view.chronicler, tags)


def _tally(kind: str, text: str) -> Tag:
    return Tag(text, kind, is_a_tally=True)
