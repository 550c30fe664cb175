"""Building a construct from nothing: a design, its materials, and the time that it takes."""

from longtable.engine import Play, Refused
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.constructs.figures import YARD, Creation, size_class
from longtable.games.anglerre.content.constructs.shapes import Construct
from longtable.games.anglerre.rules.basics import clocks
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.constructs import duties
from longtable.games.anglerre.rules.constructs.duties import About, Chore
from longtable.games.anglerre.rules.rolling.sides import side_of
from longtable.games.anglerre.rules.skills.trades import trade_of
from longtable.games.anglerre.state import Figure, Roll, State, Use
from longtable.games.anglerre.state.craft import Works
from longtable.kit import count
from longtable.kit.referee import REFEREE, tell

UNBUILT = "still being built"
_HAS_PAID = Use("Resources", "scene")


def require_builder(person: Figure, plans: Construct) -> None:
    if plans.build == "troops":
        raise Refused("Troops are raised, not built: the story must give them.", rule="LOA-434")
    if not trade_of(person, is_a_vessel=plans.build in ("ship", "flier")):
        raise Refused(
            f"{person.label} needs Engineer, or for a vessel Shipwright or Boatwright.", rule="LOA-434"
        )


def _creation(figure: Figure) -> Creation:
    return YARD.creation[size_class(figure.scale)]


def lay_down(play: Play[State], figure: Figure, builder: Figure) -> None:
    figure.out, figure.as_craft.works = UNBUILT, Works(builder=builder.id, payments=YARD.payments)
    tell(
        play,
        builder,
        f"means to build {figure.label}. First it must be designed, and then paid for.",
        rule="LOA-434",
    )


class CarryOnBuilding(Chore):
    words, rule = "Carry on building", "LOA-434"

    def is_open(self, state: State, figure: Figure) -> bool:
        works = figure.as_craft.works
        builder = works and state.here(works.builder)
        return bool(builder and self.seat in (REFEREE, builder.runner))

    def roll(self, state: State, figure: Figure) -> tuple[Roll, About]:
        craft = figure.as_craft
        assert craft.works
        builder = state.figure(craft.works.builder)
        if craft.works.is_designed:
            if _HAS_PAID in builder.used:
                raise Refused("Resources can be rolled once a scene.", rule="LOA-069")
            what = f"the materials of {figure.label}"
            return duties.payment(state, builder, what, _creation(figure).cost, self.rule), Progress(self.who)
        duties.require_time(state, craft.parts_come_at, "The plans must be thought over", "LOA-H53")
        side = side_of(
            state,
            builder,
            trade_of(builder, is_a_vessel=craft.is_a_vessel) or "Artificer",
            ["acting", "test", "craft"],
        )
        difficulty = _creation(figure).difficulty + craft.is_advanced
        title = f"{builder.label} designs {figure.label}"
        return actions.unopposed(state, title, self.rule, side, difficulty), Progress(self.who)


class Progress(About):
    def promise(self, state: State) -> str:
        figure = state.figure(self.who)
        works = figure.as_craft.works
        assert works
        return f"It needs {count(works.payments, 'payment')} more, and then takes {_creation(figure).time}."

    def settle(self, play: Play[State], roll: Roll) -> None:
        figure = play.state.figure(self.who)
        craft = figure.as_craft
        assert craft.works
        if not craft.works.is_designed:
            craft.works.is_designed = roll.succeeds
            craft.parts_come_at = (play.state.seconds + FIGURES.times[YARD.usual_time]) * (not roll.succeeds)
            tell(
                play, figure, "is designed." if roll.succeeds else "would not hold together.", rule="LOA-434"
            )
            return
        play.state.figure(roll.actor.who).used.append(_HAS_PAID)
        craft.works.payments -= roll.succeeds
        if craft.works.payments:
            tell(play, figure, f"needs {count(craft.works.payments, 'payment')} more.", rule="LOA-434")
            return
        clocks.take_time(play, _creation(figure).time)
        figure.out, craft.works, craft.seen = "", None, None
        tell(play, figure, "is finished.", rule="LOA-434")
