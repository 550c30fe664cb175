"""First aid, treatment, and shaking off stress."""

from msgspec import structs

from longtable.engine import Play, Refused
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.effects import Track
from longtable.games.anglerre.content.ladder import later, rung
from longtable.games.anglerre.rules.basics import aspects, clocks, sheet, stunts
from longtable.games.anglerre.rules.damage import perils
from longtable.games.anglerre.rules.rolling.bearing import applies
from longtable.games.anglerre.rules.rolling.sides import difficulty
from longtable.games.anglerre.rules.skills.errands import Errand, Method
from longtable.games.anglerre.state import Figure, Roll, State, Use, Wound
from longtable.kit import an, upper_first
from longtable.kit.referee import tell

KIT = "Healer's Kit"
_NEEDS_A_HOUSE = ("Severe", "Extreme")
_TREATED = Use("a treatment", "scene")


def _clear(play: Play[State], figure: Figure, track: Track, boxes: int, rule: str) -> None:
    boxes = min(boxes, sheet.marked(figure, track))
    figure.stress[track] = sheet.marked(figure, track) - boxes
    tell(play, figure, f"clears {boxes} {track} stress.", rule=rule)


def _aiding(state: State, errand: Errand, roll: Roll) -> None:
    patient = state.figure(errand.target)
    if state.is_fighting and patient.posture.was_aided:
        raise Refused(f"{patient.label} has had first aid in this exchange.", rule="LOA-141")
    if state.is_fighting and patient.posture.has_acted:
        raise Refused(
            f"{patient.label} has acted, and first aid takes the exchange of both of you.", rule="LOA-141"
        )
    roll.needs = 1


def _first_aid(play: Play[State], errand: Errand, roll: Roll) -> None:
    state, patient = play.state, play.state.figure(errand.target)
    patient.posture.was_aided = patient.posture.has_acted = state.is_fighting
    if not roll.succeeds:
        return
    is_expert = stunts.knack(errand.doer(state), "physicks")
    _clear(play, patient, "Physical", roll.shifts if is_expert else (roll.shifts + 1) // 2, "LOA-141")
    for aspect in patient.wounds:
        if (wound := aspect.wound) and wound.track == "Physical":
            if (
                is_expert
                and wound.grade == "Minor"
                and not aspect.spell
                and roll.shifts > sheet.boxes(patient, "Physical")
            ):
                aspects.remove(patient, aspect)
                tell(play, patient, f"is rid of “{aspect.text}”.", rule="LOA-141")
            elif not wound.is_stable:
                wound.is_stable = True
                play.say(f"“{aspect.text}” is stable, which limits how it can be compelled.", rule="LOA-141")


def _wound(state: State, errand: Errand) -> Wound:
    wound = errand.card(state).aspect.wound
    assert wound is not None
    return wound


def _require_kit(healer: Figure, errand: Errand) -> None:
    if not (healer.owns(KIT) or errand.values.get("house")):
        raise Refused(f"{healer.label} needs {an(KIT)}.", rule="LOA-142")


def _treating(state: State, errand: Errand, roll: Roll) -> None:
    wound, healer = _wound(state, errand), errand.doer(state)
    needed = FIGURES.grades[wound.grade].difficulty
    if wound.is_treated:
        raise Refused("A consequence can be treated only once.", rule="LOA-142")
    if _TREATED in healer.used:
        raise Refused(f"A treatment takes a whole scene, and {healer.label} has given one.", rule="LOA-142")
    _require_kit(healer, errand)
    if (
        wound.grade in _NEEDS_A_HOUSE
        and max(errand.values["house"], healer.workspaces.get("House of healing", 0)) < needed
    ):
        raise Refused(
            f"{upper_first(an(wound.grade))} consequence needs a house of healing of {rung(needed)} quality.",
            rule="LOA-142",
        )
    roll.other.given[0] = structs.replace(roll.other.given[0], amount=needed)


def _treat(play: Play[State], errand: Errand, roll: Roll) -> None:
    wound = _wound(play.state, errand)
    wound.is_treated = True
    errand.doer(play.state).used.append(_TREATED)
    if roll.succeeds:
        wound.recovery = later(wound.recovery, -1 - roll.spin)
        play.say(f"“{errand.card(play.state).aspect.text}” will heal in {wound.recovery}.", rule="LOA-142")


def _slowing(state: State, errand: Errand, roll: Roll) -> None:
    healer, ills = errand.doer(state), state.figure(errand.target).afflictions
    if not ills:
        raise Refused(f"{state.figure(errand.target).label} has no disease or poison.", rule="LOA-163")
    if ills[0].poison.kind in perils.DISEASES and not stunts.knack(healer, "treats disease"):
        raise Refused("Treating a disease takes the stunt Healer.", rule="LOA-163")
    if ills[0].is_treated:
        raise Refused(f"{ills[0].poison.name} has been treated already.", rule="LOA-163")
    _require_kit(healer, errand)
    roll.sides[1] = difficulty(ills[0].poison.potency, label="Potency")


def _slow_disease(play: Play[State], errand: Errand, roll: Roll) -> None:
    patient = play.state.figure(errand.target)
    for ill in patient.afflictions[:1] * roll.succeeds:
        if ill.poison.kind in perils.DISEASES:
            ill.poison, ill.is_treated = structs.replace(ill.poison, period=later(ill.poison.period, 1)), True
            play.say(
                f"{ill.poison.name} now brings a consequence only after {ill.poison.period}.", rule="LOA-163"
            )
        else:
            others = patient.afflictions[1:]
            perils.cure(play, patient)
            patient.afflictions = others
            tell(play, patient, f"is rid of {ill.poison.name}.", rule="LOA-165")


def _shaking(state: State, errand: Errand, roll: Roll) -> None:
    roll.sides[1] = difficulty(sheet.marked(errand.doer(state), "Physical"), label="Stress")


def _shake(play: Play[State], errand: Errand, roll: Roll) -> None:
    _clear(play, errand.doer(play.state), "Physical", roll.shifts, "LOA-127")


def _compose(play: Play[State], errand: Errand, roll: Roll) -> None:
    boxes = max(roll.shifts, 1) if applies(play.state, roll, roll.actor, "clears more") else 1
    _clear(play, errand.doer(play.state), "Composure", boxes * roll.succeeds, "LOA-127")


def _sleep(play: Play[State], errand: Errand, roll: Roll) -> None:
    clocks.take_time(play, later(errand.task.time, errand.steps - roll.shifts))


METHODS = {
    "first aid": Method(_first_aid, _aiding),
    "treat": Method(_treat, _treating),
    "slow disease": Method(_slow_disease, _slowing),
    "shake": Method(_shake, _shaking),
    "compose": Method(_compose),
    "sleep": Method(_sleep),
}
