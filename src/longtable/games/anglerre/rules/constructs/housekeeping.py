"""What the table's clocks do to a construct: it catches up with them whenever play is free."""

from longtable.engine import Play, Step
from longtable.games.anglerre.content import FIGURES, GRADES
from longtable.games.anglerre.content.constructs.figures import WAREHOUSING, YARD
from longtable.games.anglerre.content.magic import MAGIC
from longtable.games.anglerre.rules.basics import fate, stunts
from longtable.games.anglerre.rules.constructs import bonds, maintenance, parts, sheets
from longtable.games.anglerre.state import Figure, Posture, State
from longtable.games.anglerre.state.craft import Calendar
from longtable.kit import count
from longtable.kit.referee import tell

_MOST_MONTHS_AT_ONCE = 12


def now(state: State) -> Calendar:
    return Calendar(state.seconds, state.scenes, state.sessions, state.adventures)


def is_due(state: State) -> bool:
    for each in state.great:
        craft = each.craft
        if craft and (craft.seen != now(state) or (craft.build == "party" and bonds.is_out_of_step(each))):
            return True
    return False


class CatchUp(Step[State]):
    def run(self, play: Play[State]) -> None:
        state = play.state
        for figure in [each for each in state.great if each.craft]:
            craft = figure.as_craft
            then, craft.seen = craft.seen or now(state), now(state)
            if then.scenes != state.scenes:
                _end_scene(play, figure)
            if then.sessions != state.sessions:
                stunts.renew(figure, "session", "day", *["adventure"] * (then.adventures != state.adventures))
                fate.gain(
                    play,
                    figure,
                    max(sheets.refresh_rate(figure) - figure.fate, 0) * (not figure.out),
                    "Refresh",
                )
            if craft.build == "party":
                _rest(play, figure, then)
            elif not figure.out:
                _lose_beasts(play, figure, then.seconds)
                month = FIGURES.times["a month"]
                months = (
                    (state.seconds // month - then.seconds // month)
                    * state.rules.upkeep
                    * (craft.build != "troops")
                )
                play.then(*[maintenance.Maintain(figure.id)] * min(months, _MOST_MONTHS_AT_ONCE))


def _end_scene(play: Play[State], figure: Figure) -> None:
    """Stress clears, though a group character's is its members' to share. Consequences stay."""
    craft = figure.as_craft
    stunts.renew(figure, "exchange", "scene", "opponent")
    figure.posture = Posture()
    figure.aspects = [each for each in figure.aspects if each.lasts in ("always", "day")]
    for each in figure.aspects:
        each.free = ""
    if not (figure.out or craft.build == "party"):
        figure.stress = {}
    if 0 < craft.dives_until <= play.state.scenes:
        craft.dives_until = 0
        tell(play, figure, "must come up for air.", rule="LOA-397")


def _rest(play: Play[State], party: Figure, then: Calendar) -> None:
    passed = play.state.seconds - then.seconds
    nights = max(passed // FIGURES.times["a day"], passed >= FIGURES.times[MAGIC.night])
    for _ in range(min(nights, len(GRADES))):
        bonds.sleep(play, party)
    if then.adventures != play.state.adventures:
        bonds.end_adventure(play, party)
    bonds.pool(play.state, party)
    bonds.mirror(play, party)


def _lose_beasts(play: Play[State], figure: Figure, since: int) -> None:
    """Some die of each blow to the stables that is not mended at once. Afloat or aloft, they go on dying."""
    craft, seconds = figure.as_craft, play.state.seconds
    stables = [each for each in craft.components if each.skill == WAREHOUSING] if craft.beasts else []
    blows = [each.wound.since for part in stables for each in parts.damage_on(figure, part) if each.wound]
    if not blows or seconds == since:
        return
    exchanges = max((seconds - max(min(blows), since)) // FIGURES.times["half a minute"], 0)
    spells = exchanges if craft.is_a_vessel else sum(since <= each < seconds for each in blows)
    if dead := min(spells * YARD.dying, craft.beasts):
        craft.beasts -= dead
        tell(play, figure, f"loses {count(dead, 'beast')} in its damaged hold.", rule="LOA-401")
