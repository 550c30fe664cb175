"""What a creature does with its abilities, and what anyone does about a giant."""

from typing import TypeVar

from longtable.engine import Move, Turn
from longtable.games.anglerre.rules.basics import aspects, fate, sheet, stunts, zones
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.conflicts import attacks, manoeuvres, moving, ruin, targeting
from longtable.games.anglerre.rules.creatures import abilities, anatomy, giants
from longtable.games.anglerre.state import Figure, State, Zone

A = TypeVar("A", bound=Act)
PESTERED = "Pestered"
CROWD = 2
"""The foes, less friends, for whom an attack on a zone is worth a Fate point."""
SORE = 3
"""The stress from which healing is worth one."""
SPARE = 3
"""With so many Fate points, one can go on a flourish."""


def _own(turn: Turn[State], kind: type[A], figure: Figure) -> A | None:
    prompts = [*turn.required, *turn.optional]
    return next((each for each in prompts if isinstance(each, kind) and each.who == figure.id), None)


def decide(turn: Turn[State], figure: Figure) -> Move | None:
    """Before an ordinary attack is thought of."""
    for way in (_ability, _get_clear, _strike_a_zone, _pester, _use_terrain):
        if move := way(turn, figure):
            return move
    return None


def _ability(turn: Turn[State], figure: Figure) -> Move | None:
    view, prompt = turn.view, _own(turn, abilities.UseAbility, figure)
    if prompt is None:
        return None
    marked, is_rich = sheet.marked(figure, "Physical"), fate.purse(view, figure).fate >= SPARE
    is_alone = all(foe.zone != figure.zone for foe in view.enemies(figure))
    reasons = {
        "heals at once": (marked >= SORE, "That is enough stress to be worth a Fate point."),
        "regenerates": (marked >= SORE and is_alone, "Nobody is near enough to stop it."),
        "discounts": (is_rich and aspects.named(figure, aspects.OUTNUMBERED), "Their numbers are telling."),
        "ambushes": (
            not any(foe.posture.is_surprised for foe in view.enemies(figure)),
            "A surprised foe defends at Mediocre.",
        ),
    }
    for offered in abilities.offers(view, figure, is_up=True):
        is_apt, why = reasons.get(offered.does, (False, ""))
        if is_apt:
            return Move(prompt, {"use": offered}, why)
    return None


def _get_clear(turn: Turn[State], figure: Figure) -> Move | None:
    view, sprint = turn.view, _own(turn, moving.Sprint, figure)
    doomed = [
        each.zone
        for each in view.fight.looming
        if (cause := view.here(each.by)) and cause.is_hero != figure.is_hero
        if aspects.named(view.zone(each.zone), ruin.WARNING)
    ]
    if sprint is None or figure.zone not in doomed:
        return None
    to = max(zones.reachable(view, figure.zone), key=lambda zone: zones.distance(view, figure.zone, zone.id))
    return Move(sprint, {"to": to}, "Something terrible is about to strike here.")


def _strike_a_zone(turn: Turn[State], figure: Figure) -> Move | None:
    view = turn.view
    loom, area, body = (
        _own(turn, kind, figure) for kind in (ruin.Loom, giants.AreaAttack, giants.BodyAttack)
    )
    if not (loom or area or body) or view.fight.kind != "physical":
        return None
    near = [view.zone(figure.zone), *zones.reachable(view, figure.zone, 1)]

    def foes_in(zone: Zone) -> int:
        return sum(1 if each.is_hero != figure.is_hero else -1 for each in _strangers(view, figure, zone))

    if loom and not figure.gaze and foes_in(zone := max(ruin.in_reach(view, figure), key=foes_in)) > 0:
        return Move(loom, {"zone": zone}, "It is ready, and there are foes to ruin.")
    is_wide = bool(area and stunts.knack(figure, "wider area"))
    plans = [(zone, size) for size in range(1, 2 + is_wide) for zone in near]
    zone, size = max(plans, key=lambda plan: giants.tally(view, figure, *plan))
    if giants.tally(view, figure, zone, size) < CROWD:
        return None
    why = "There are enough of them together to be worth a Fate point."
    if body and size == 1:
        return Move(body, {"zone": zone}, why)
    if area is None:
        return None
    explodes = stunts.knack(figure, "explodes") and fate.purse(view, figure).fate >= SPARE
    more = {name: True for name, is_on in {"wider": size > 1, "explodes": explodes}.items() if is_on}
    return Move(area, {"zone": zone, **more}, why)


def _strangers(view: State, figure: Figure, zone: Zone) -> list[Figure]:
    own = [each.id for each in anatomy.kin(view, figure)]
    return [each for each in view.present if each.zone == zone.id and each.is_a_person and each.id not in own]


def _pester(turn: Turn[State], figure: Figure) -> Move | None:
    view, manoeuvre = turn.view, _own(turn, manoeuvres.Manoeuvre, figure)
    if manoeuvre is None or not figure.is_infinitesimal or figure.gaze:
        return None
    for foe in [each for each in targeting.visible(view, figure) if each.is_a_person]:
        if not aspects.named(foe, PESTERED) and not sheet.is_barred(figure, "Deceit"):
            answer = {"target": foe, "text": PESTERED, "skill": "Deceit"}
            return Move(manoeuvre, answer, "It cannot attack, but it can get in the way.")
    return None


def _use_terrain(turn: Turn[State], figure: Figure) -> Move | None:
    """When there is nothing else that a blow could harm, and words would do no better."""
    view, terrain = turn.view, _own(turn, giants.UseTerrain, figure)
    if terrain is None or any(targeting.is_in_scale(figure, each) for each in view.enemies(figure)):
        return None
    giant = min(giants.looming_over(view, figure), key=lambda each: bool(each.body))
    skills = giants.terrain_skills(view, figure, giant)
    edge = sheet.rating(figure, skills[0]) - sheet.rating(giant, "Might")
    words = attacks.best(view, figure, giant)
    if words and words[2] > max(edge, 0) + 1:
        return None
    answer = {"target": giant, "skill": skills[0], "scale": sheet.scale(giant)}
    return Move(terrain, answer, "No blow of yours can harm it, but the land can.")
