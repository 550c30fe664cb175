"""Keeping one's feet: Stand Fast, catching breath, and choosing what to wield."""

from msgspec import structs

from longtable.engine import Form, Pick, Picks, Play, Preview, Refused
from longtable.games.sky_and_sea.content import FIGURES
from longtable.games.sky_and_sea.content.shapes import AWARENESS, GRACE, STRENGTH, Pool
from longtable.games.sky_and_sea.rules import arms
from longtable.games.sky_and_sea.rules.acts import Turn
from longtable.games.sky_and_sea.rules.secrets import bands_may_rise, guard_may_change, note
from longtable.games.sky_and_sea.state import Fact, Figure, State, View
from longtable.kit import listed
from longtable.kit.referee import Act, tell


class StandFast(Turn):
    whim = 0.5
    samples_all = True

    def form(self, state: State) -> Form:
        return Form(f"{state.figure(self.who).label} Stands Fast", rule="SKY-029", button="Stand Fast")

    def preview(self, view: View) -> Preview:
        figure, guard = view.figure(self.who), view.rules.stand_fast_guard
        cost = f"Costs {FIGURES.stand_fast_cost} of {figure.now[STRENGTH]} strength."
        more = f", and guard is +{guard} until the next turn" * bool(guard)
        now, most = figure.now[GRACE], _most_grace(figure)
        grace = f"goes from {now} to {most}" if now < most else "is full already"
        return Preview(f"{cost} Grace {grace}{more}.")

    def take(self, play: Play[State], figure: Figure) -> None:
        figure.now[STRENGTH] -= FIGURES.stand_fast_cost
        figure.now[GRACE], figure.standing_fast = _most_grace(figure), True
        bands_may_rise(figure)
        if play.is_heard:
            guard = play.state.rules.stand_fast_guard
            more = f" and +{guard} guard" * bool(guard)
            does = f"Stands Fast, for {FIGURES.stand_fast_cost} strength: full grace{more}."
            tell(play, figure, does, rule="SKY-029")


def _most_grace(figure: Figure) -> int:
    return max(figure.now[GRACE], figure.core[GRACE])


def run_down(figure: Figure) -> list[Pool]:
    return [pool for pool in (GRACE, AWARENESS) if figure.now[pool] < figure.core[pool]]


class Recover(Turn):
    """Give up the turn."""

    whim = 0.3

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        pools = run_down(figure)
        fields = [Pick("pool", "Regain", pools, say=str.capitalize, default=pools[0])] if pools else []
        advice = f"Give up the turn, and regain {FIGURES.recovery} grace or awareness if any is lost."
        label, button = ("catches breath", "Recover") if pools else ("waits", "Wait")
        return Form(f"{figure.label} {label}", fields, rule="SKY-G27", button=button, help=advice)

    def take(self, play: Play[State], figure: Figure, pool: Pool | None = None) -> None:
        if pool is None:
            play.say_pass(f"{figure.label} waits.", rule="SKY-040", to=figure.audience)
            return
        figure.now[pool] = min(figure.core[pool], figure.now[pool] + FIGURES.recovery)
        if pool is GRACE:
            bands_may_rise(figure)
        tell(play, figure, f"catches breath, and regains {FIGURES.recovery} {pool}.", rule="SKY-G27")


class Ready(Act[State]):
    """Draw or put away armaments, and pick the one that guards. It is free."""

    whim = 0.2

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        names = [gear.name for gear in arms.armaments(figure)]
        guards = [gear.name for gear in figure.kit.gear if not gear.is_worn]
        fields = [
            Picks("wielded", "In hand", names, default=figure.wielded, rule="SKY-008"),
            Pick(
                "guard",
                "Guard with",
                guards,
                optional=True,
                default=figure.kit.guards_with,
                rule="SKY-012",
                help="With none picked, the best one guards.",
                folded=True,
            ),
        ]
        label, button = f"{figure.label}'s arms", "Change arms" if state.battle else f"{figure.label}'s arms"
        return Form(label, fields, rule="SKY-008", button=button, rare=state.battle is None)

    def preview(self, view: View, wielded: list[str], guard: str | None) -> Preview:
        figure = view.figure(self.who)
        kit = structs.replace(figure.kit, guards_with=guard)
        armed = structs.replace(figure, wielded=wielded, kit=kit)
        melee, ranged = (arms.active_guard(armed, kit, view.rules, ranged=each) for each in (False, True))
        return Preview(
            f"Guard +{melee} in melee, and +{ranged} against ranged Attacks. It is free.", "Change arms"
        )

    def resolve(self, play: Play[State], wielded: list[str], guard: str | None) -> None:
        figure = play.state.figure(self.who)
        chosen = [gear for gear in arms.armaments(figure) if gear.name in wielded]
        if (hands := sum(gear.hands for gear in chosen)) > FIGURES.hands:
            rule = "SKY-009" if any(gear.hands > 1 for gear in chosen) else "SKY-008"
            raise Refused(f"That takes {hands} hands, and {figure.label} has {FIGURES.hands}.", rule=rule)
        if guard not in [None, *wielded, *(gear.name for gear in figure.kit.gear if gear.is_natural)]:
            raise Refused(f"{guard} cannot guard unless it is in hand.", rule="SKY-012")
        figure.kit.guards_with = guard
        arms.wield(figure, [gear.name for gear in chosen])
        guard_may_change(figure)
        tell(play, figure, f"now has in hand: {listed(figure.wielded) or 'nothing'}.", rule="SKY-008")
        if guard:
            note(play, figure, f"guards with: {guard}.", Fact.GUARD, rule="SKY-012")
