"""The bot as Chronicler: whom to go after, where, with what Pain, and when the hero should leave."""

from longtable.engine import Move, SeatId, Turn
from longtable.games.blood_red_sands.bot.hurting import inflict
from longtable.games.blood_red_sands.bot.loyalties import favour, might
from longtable.games.blood_red_sands.content.tables import TALES
from longtable.games.blood_red_sands.rules.components.building import FillSlots
from longtable.games.blood_red_sands.rules.narration import lines
from longtable.games.blood_red_sands.rules.ordeal.casting import SendAway, unwelcome
from longtable.games.blood_red_sands.rules.ordeal.chapters import PassTheTale, WalkAway
from longtable.games.blood_red_sands.rules.ordeal.chronicler import TakeTheTale
from longtable.games.blood_red_sands.rules.ordeal.offers import InflictPain, Release
from longtable.games.blood_red_sands.rules.ordeal.scenes import FrameScene
from longtable.games.blood_red_sands.state import Loose, Place, SlotState, View

MOST_PAINS = 5
"""In one Chapter, whoever narrated them."""
MOST_SCENES = 3
WAIT_FOR_AN_OBJECTIVE = 9
"""Up to which Chapter the hero stays while no Faction has met its own, as there is no Legend without."""
PATIENCE = {24: 7, 20: 8, 16: 10, 12: 12}
"""Up to which Chapter the hero holds out for so many VP."""


def decide(turn: Turn[View]) -> Move | None:
    view, first = turn.view, turn.required[0]
    if isinstance(first, TakeTheTale):
        return Move(first, why="Only the Chronicler can go after what they want.")
    if not isinstance(first, InflictPain | FrameScene | WalkAway):
        return None
    if (leave := turn.offered(WalkAway)) and (why := _reason_to_leave(view)):
        words = lines(view, TALES.departures, hero=view.hero.main, place=view.hero.main.place)
        return Move(leave, {"words": turn.rng.choice(words)}, why)
    move = _mend(turn) or _set_scene(turn) or _press_on(turn)
    return move or Move(turn.offered(PassTheTale) or first, why="You have done what you can in this Chapter.")


def _set_scene(turn: Turn[View]) -> Move | None:
    """A first scene, or another if the worst foe is elsewhere and has not just paid to be."""
    view, frame, tale = turn.view, turn.offered(FrameScene), turn.view.tale
    if frame is None or (tale.scene and (tale.scenes >= MOST_SCENES or tale.pains >= MOST_PAINS)):
        return None
    settled = tale.scene.stay if tale.scene else []
    dodgers = [each.owner for each in view.living if each.id in settled and not each.present]
    for quarry in _quarries(view, turn.seat):
        if tale.scene and view.in_scene(quarry):
            return None
        if quarry not in dodgers and (place := _meeting_place(view, frame, quarry)):
            return _frame(turn, frame, quarry, place)
    return None if tale.scene else Move(frame, why="Set any scene you can.")


def _press_on(turn: Turn[View]) -> Move | None:
    view, prompt = turn.view, turn.offered(InflictPain)
    if prompt is None or view.tale.pains >= MOST_PAINS:
        return None
    victim = next(seat for seat in _quarries(view, turn.seat) if view.in_scene(seat))
    if favour(view, turn.seat, victim) > 1 and view.tale.pains:
        return None
    return _release(turn) or _clear_the_way(turn, victim) or inflict(turn, prompt, victim)


def _reason_to_leave(view: View) -> str:
    hero, chapter = view.hero, view.tale.chapter
    if len(hero.main.dice) <= 3 or might(hero.living) < 45:
        return "You are hurt, and a dead hero earns no Legend."
    if all(might(each.living) < 15 for each in view.factions):
        return "Nobody is left to fight."
    if chapter <= WAIT_FOR_AN_OBJECTIVE and not any(each.objective_met for each in view.factions):
        return ""
    wanted = next((vp for vp, until in PATIENCE.items() if chapter <= until and (vp < 24 or hero.vows)), 0)
    return "More would cost more than it gains." if hero.vp >= wanted else ""


def _mend(turn: Turn[View]) -> Move | None:
    fill = turn.offered(FillSlots)
    if fill and any(slot.state is SlotState.REOPENED for slot in fill.reopened(turn.view)):
        return Move(fill, why="Your Vow won those slots back.")
    return None


def _quarries(view: View, seat: SeatId) -> list[SeatId]:
    """The worst foes first and, among equals, those who are weaker but have dice enough to be worth VP."""
    mine = might(view.players[seat].living)

    def appeal(other: SeatId) -> float:
        theirs = might(view.players[other].living) * (1.4 if view.players[other].is_hero else 1)
        return -20 * favour(view, seat, other) * (theirs > 0) - abs(theirs - 0.7 * mine)

    return sorted((s for s in view.left_of(seat) if view.players[s].living), key=appeal, reverse=True)


def _meeting_place(view: View, frame: FrameScene, other: SeatId) -> Place | None:
    """Where the Chronicler is strongest against another, who can be there too."""

    def lead(place: Place) -> tuple[bool, int, bool]:
        mine, theirs = (
            [c for c in view.players[s].living if c.can_be_at(place.name)] for s in (frame.seat, other)
        )
        return any(c.main for c in theirs), might(mine) - might(theirs), theirs[0].place == place.name

    places = [
        p for p in frame.places(view) if any(each.can_be_at(p.name) for each in view.players[other].living)
    ]
    return max(places, key=lead, default=None)


def _frame(turn: Turn[View], frame: FrameScene, quarry: SeatId, place: Place) -> Move:
    view, rng = turn.view, turn.rng
    called = (
        view.players[turn.seat].living
        + [c for c in view.players[quarry].living if c.can_be_at(place.name)][:1]
    )
    called += [view.hero.main] * (frame.is_opening(view) and view.hero.main not in called)
    called = [each for each in called if not each.immobile]
    words = frame.words(view, place.name, called).suggestions[0]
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
