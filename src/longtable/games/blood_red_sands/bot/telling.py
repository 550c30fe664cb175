"""The bot as Chronicler: whom to go after, where, with what Pain, and when the hero should leave."""

from collections.abc import Sequence
from typing import Any

from longtable.engine import Move, SeatId, Turn
from longtable.games.blood_red_sands.bot.loyalties import favour, might, might_here
from longtable.games.blood_red_sands.content import SUGGEST
from longtable.games.blood_red_sands.content.tables import TALES
from longtable.games.blood_red_sands.rules import pain
from longtable.games.blood_red_sands.rules.components import FillSlots
from longtable.games.blood_red_sands.rules.narration import lines
from longtable.games.blood_red_sands.rules.ordeal.answers import within_reach
from longtable.games.blood_red_sands.rules.ordeal.casting import SendAway, refuges, unwelcome
from longtable.games.blood_red_sands.rules.ordeal.chapters import PassTheTale, WalkAway
from longtable.games.blood_red_sands.rules.ordeal.chronicler import TakeTheTale
from longtable.games.blood_red_sands.rules.ordeal.objectives import progress
from longtable.games.blood_red_sands.rules.ordeal.offers import InflictPain, Release
from longtable.games.blood_red_sands.rules.ordeal.scenes import FrameScene
from longtable.games.blood_red_sands.state import Component, Goal, Loose, PainKind, Place, SlotState, View

MOST_PAINS = 4
"""In one Chapter, whoever narrated them."""
MOST_SCENES = 3
PATIENCE = {24: 7, 20: 9, 16: 11, 12: 13}
"""Up to which Chapter the hero holds out for so many VP."""


def decide(turn: Turn[View]) -> Move | None:
    view, first = turn.view, turn.required[0]
    if isinstance(first, TakeTheTale):
        return Move(first, why="Only the Chronicler can go after what they want.")
    if not isinstance(first, InflictPain | FrameScene | WalkAway):
        return None
    if (leave := turn.offered(WalkAway)) and (why := _reason_to_leave(view)):
        return Move(
            leave,
            {"words": _line(turn, TALES.departures, hero=view.hero.main, place=view.hero.main.place)},
            why,
        )
    if move := _mend(turn):
        return move
    inflict, frame, tale = turn.offered(InflictPain), turn.offered(FrameScene), view.tale
    quarry = _quarry(
        view, turn.seat, [seat for seat in view.left_of(turn.seat) if _meeting_place(view, frame, seat)]
    )
    here = _quarry(view, turn.seat, inflict.victims(view)) if inflict else None
    may_cut = tale.scenes < MOST_SCENES and tale.pains < MOST_PAINS
    if frame and (tale.scene is None or (may_cut and quarry is not None and not view.in_scene(quarry))):
        return _frame(turn, frame, quarry)
    if inflict and here is not None and tale.pains < MOST_PAINS:
        return _release(turn) or _clear_the_way(turn, here) or _inflict(turn, inflict, here)
    return Move(
        turn.required[-1] if turn.offered(PassTheTale) else first,
        why="You have done what you can in this Chapter.",
    )


def _line(turn: Turn[View], patterns: Sequence[str], **names: object) -> str:
    return turn.rng.choice(lines(turn.view, patterns, **names))


def _reason_to_leave(view: View) -> str:
    hero, chapter = view.hero, view.tale.chapter
    if len(hero.main.dice) <= 3 or might(hero.living) < 45:
        return "You are hurt, and a dead hero earns no Legend."
    if all(might(each.living) < 15 for each in view.factions):
        return "Nobody is left to fight."
    wanted = next((vp for vp, until in PATIENCE.items() if chapter <= until and (vp < 24 or hero.vows)), 0)
    return "More would cost more than it gains." if hero.vp >= wanted else ""


def _mend(turn: Turn[View]) -> Move | None:
    fill = turn.offered(FillSlots)
    if fill and any(slot.state is SlotState.REOPENED for slot in fill.reopened(turn.view)):
        return Move(fill, why="Your Vow won those slots back.")
    return None


def _quarry(view: View, seat: SeatId, among: Sequence[SeatId]) -> SeatId | None:
    """The worst foe and, among equals, one who is weaker but has dice enough to be worth Victory Points."""
    mine = might(view.players[seat].living)

    def appeal(other: SeatId) -> float:
        theirs = might(view.players[other].living) * (1.4 if view.players[other].is_hero else 1)
        return -20 * favour(view, seat, other) * (theirs > 12) - abs(theirs - 0.7 * mine)

    return max(among, key=appeal, default=None)


def _meeting_place(view: View, frame: FrameScene | None, other: SeatId) -> Place | None:
    """Where the Chronicler is strongest against another, who can be there too."""
    if frame is None:
        return None

    def lead(place: Place) -> tuple[bool, int, bool]:
        mine, theirs = (
            [c for c in view.players[s].living if c.can_be_at(place.name)] for s in (frame.seat, other)
        )
        return any(c.main for c in theirs), might(mine) - might(theirs), theirs[0].place == place.name

    places = [
        p for p in frame.places(view) if any(each.can_be_at(p.name) for each in view.players[other].living)
    ]
    return max(places, key=lead, default=None)


def _frame(turn: Turn[View], frame: FrameScene, quarry: SeatId | None) -> Move:
    view, rng = turn.view, turn.rng
    place = None if quarry is None else _meeting_place(view, frame, quarry)
    if place is None or quarry is None:
        return Move(frame, why="Set any scene you can.")
    called = (
        view.players[turn.seat].living
        + [c for c in view.players[quarry].living if c.can_be_at(place.name)][:1]
    )
    called += [view.hero.main] * (frame.is_opening(view) and view.hero.main not in called)
    called = [each for each in called if not each.immobile]
    words = rng.choice(frame.words(view, place.name, called).suggestions)
    answer = {
        "place": place,
        "called": called,
        "words": words,
        "time": rng.choice(TALES.times),
        "hazardous": rng.random() < 0.3,
    }
    return Move(frame, answer, f"Bring all you have against {view.name(quarry)}.")


def _release(turn: Turn[View]) -> Move | None:
    release = turn.offered(Release)
    if release and not turn.view.tale.pains:
        for component in release.constrained(turn.view):
            if component.owner == turn.seat and not component.present:
                words = turn.rng.choice(release.words(turn.view, component).suggestions)
                return Move(release, {"component": component, "words": words}, "Get your own out first.")
    return None


def _clear_the_way(turn: Turn[View], quarry: SeatId) -> Move | None:
    """Pay a small die to be rid of a strong friend of the quarry's."""
    view, send, horde = turn.view, turn.offered(SendAway), turn.view.players[turn.seat].horde
    if send is None or len(horde) < 5 or view.tale.scene is None or view.tale.scene.stay[1:]:
        return None
    for seat in view.left_of(turn.seat):
        theirs = unwelcome(view, seat)
        if seat != quarry and favour(view, turn.seat, seat) < -1 and theirs and theirs == view.in_scene(seat):
            answer = {"components": theirs, "dice": [Loose(max(horde), turn.seat)]}
            return Move(send, answer, f"{view.name(seat)} would fight against you.")
    return None


def _inflict(turn: Turn[View], prompt: InflictPain, victim: SeatId) -> Move:
    """Goad the weak into a Clash with heavy Pain and a poor offer. Buy off the strong, and let the world do it."""
    view, seat, agenda = turn.view, turn.seat, turn.view.agenda(turn.seat)
    is_stronger = might_here(view, seat) >= 0.75 * might_here(view, victim) or view.players[seat].is_hero
    is_aimed = agenda is not None and agenda.target == victim and view.players[seat].objective_met is None
    answer: dict[str, Any] = {"dice": [], "other": [], "steal": False}
    answer |= _pain(turn, victim, agenda.goal if agenda and is_aimed else None, is_heavy=is_stronger)
    instances = len(answer["dice"]) + len(answer["other"]) + answer.get("objective", 0)
    reach = sorted(within_reach(view), key=lambda die: (die.home is not None, -die.size))
    offer = reach[:1] if is_stronger else [die for die in reach if die.home is None][:instances] or reach[-1:]
    doers = prompt.doers(view)
    doer = turn.rng.choice(doers[:-1][:2]) if is_stronger or turn.rng.random() < 0.4 else doers[-1]
    rows = [dict.fromkeys(("weakness", "oath", "place", "barred")) | row for row in answer["other"]]
    words = prompt.words(
        view, prompt.pains(view, answer["dice"], rows, answer["steal"], "objective" in answer), doer.component
    )
    answer |= {"offer": offer, "doer": doer, "words": turn.rng.choice(words.suggestions)}
    answer["oath"] = "" if offer else turn.rng.choice(SUGGEST.oaths)
    why = (
        "Make it hurt, so that they fight or lose by it."
        if is_stronger
        else "Pay well, as a Clash would go badly."
    )
    return Move(prompt, answer, f"It brings your Objective nearer. {why}" if is_aimed else why)


def _pain(turn: Turn[View], victim: SeatId, goal: Goal | None, *, is_heavy: bool) -> dict[str, Any]:
    view, rng, theirs = turn.view, turn.rng, turn.view.in_scene(victim)
    agenda = view.agenda(turn.seat)
    needed = max(1, agenda.amount - progress(view, turn.seat)) if agenda else 1
    is_after_main = goal is Goal.SLAY or (view.is_a("final") and favour(view, turn.seat, victim) < -5)
    mark = (
        theirs[0]
        if is_after_main
        else min(theirs, key=lambda c: (c.main, len(c.dice)))
        if goal is Goal.RAZE
        else rng.choice(theirs)
    )
    best = sorted(mark.dice, key=lambda slot: -slot.size)
    if goal is Goal.CLAIM and pain.may_claim(view, turn.seat, victim):
        return {"objective": True}
    if goal is Goal.STEAL and not (mark.main and len(best) <= needed):
        return {"dice": best[-needed:], "steal": True}
    if row := affliction(turn, theirs[0], goal):
        return {"other": [row] * (min(needed, 3) if goal is Goal.CAPTURE else 1)}
    if goal is None and not is_after_main and rng.random() < 0.3:
        row = affliction(turn, mark, rng.choice([Goal.SHAME, Goal.SHAME, Goal.OATH, Goal.CAPTURE]))
        return {"other": [row] * bool(row), "dice": best[: is_heavy or not row]}
    return {"dice": best[: rng.randint(2, 3)] if is_heavy else best[-1:]}


def affliction(turn: Turn[View], component: Component, goal: Goal | None) -> dict[str, Any] | None:
    """The Weakness, Oath or Constraint that serves a goal, as a row of the Pain form."""
    rng = turn.rng
    if goal is Goal.SHAME:
        return {"kind": PainKind.WEAKNESS, "component": component, "weakness": rng.choice(SUGGEST.weaknesses)}
    if goal is Goal.OATH:
        return {"kind": PainKind.OATH, "component": component, "oath": rng.choice(SUGGEST.oaths)}
    if goal is Goal.CAPTURE:
        held = [each.place for each in component.constraints if not each.barred]
        places = held or [each.name for each in refuges(turn.view, component)] or [component.place]
        return {"kind": PainKind.CONSTRAIN, "component": component, "place": places[0]}
    return None
