"""Actions that only a stunt gives: free ones, and those that strike many at once."""

from collections.abc import Sequence
from copy import deepcopy

from longtable.engine import Form, Picks, Play, Prompt
from longtable.games.anglerre.content.effects import Sort
from longtable.games.anglerre.rules.basics import sheet, stunts
from longtable.games.anglerre.rules.basics.acts import Act, WhileStanding, those_open
from longtable.games.anglerre.rules.basics.stunts import Trait
from longtable.games.anglerre.rules.conflicts import actions, areas, attacks, blows
from longtable.games.anglerre.rules.conflicts.actions import Aside
from longtable.games.anglerre.rules.conflicts.overflow import beside
from longtable.games.anglerre.rules.creatures import abilities
from longtable.games.anglerre.rules.damage import wounds
from longtable.games.anglerre.rules.rolling import aftermath, rolls
from longtable.games.anglerre.rules.rolling.bearing import in_force
from longtable.games.anglerre.rules.skills import tasks
from longtable.games.anglerre.state import Figure, Part, Roll, Side, State, Strike
from longtable.kit.referee import named, tell

FREE_SORTS: frozenset[Sort] = frozenset(["extra", *abilities.PROCEDURES])
"""The sorts of effect that can give a free action."""


def free_actions(state: State, figure: Figure, *, is_up: bool) -> list[Prompt[State]]:
    offered: list[Prompt[State]] = []
    for trait in stunts.traits(figure, "extra") if not figure.posture.only_defends else ():
        if trait.effect.task:
            is_apt = "social" not in trait.effect.given or state.fight.kind != "physical"
            if (
                is_apt
                and stunts.can_use(state, figure, trait)
                and tasks.is_open(state, figure, trait.effect.task)
            ):
                offered.append(tasks.FreeAttempt(figure.runner, figure.id, trait.name))
        elif (free := FreeAttack(figure.runner, figure.id, trait.name)).targets(state):
            offered.append(free)
    if abilities.offers(state, figure, is_up=is_up):
        offered.append(abilities.UseAbility(figure.runner, figure.id, is_up))
    return offered


class FreeAttack(attacks.Attack):
    stunt: str

    whim = 0.3
    is_the_turns = False

    def trait(self, state: State) -> Trait:
        return next(
            each for each in stunts.traits(state.figure(self.who), "extra") if each.name == self.stunt
        )

    def skills(self, state: State) -> Sequence[str]:
        return self.trait(state).effect.skills

    def targets(self, state: State) -> list[Figure]:
        figure, trait = state.figure(self.who), self.trait(state)
        if trait.effect.per != "opponent" and not stunts.can_use(state, figure, trait):
            return []
        return [each for each in super().targets(state) if stunts.can_use(state, figure, trait, each.id)]

    def form(self, state: State) -> Form:
        form, cost = super().form(state), stunts.price(state.figure(self.who), self.trait(state))
        form.label, form.button, form.help = (
            f"{state.figure(self.who).label}: {self.stunt}",
            self.stunt,
            f"A free attack. Fate points: {cost}.",
        )
        return form

    def pay(self, play: Play[State], figure: Figure, target: Figure, aside: Aside) -> None:
        stunts.pay_for(play, figure, self.trait(play.state), target.id)
        tell(play, figure, f"uses {self.stunt}.", rule="LOA-098")
        actions.spend(play, figure, aside, is_free=True)


def in_a_turn(state: State, figure: Figure) -> list[type[Act]]:
    if figure.stunts.sorts.isdisjoint(("whirls", "terrifies", "restocks")):
        return []
    kinds: dict[type[Act], object] = {
        Whirl: state.fight.kind == "physical"
        and stunts.ready(state, figure, "whirls")
        and beside(state, figure),
        Terrify: stunts.ready(state, figure, "terrifies"),
        Restock: stunts.ready(state, figure, "restocks")
        and any(gear.is_empty and not gear.is_spent for gear in figure.gear),
    }
    return those_open(kinds)


def _use(play: Play[State], figure: Figure, trait: Trait | None) -> None:
    assert trait is not None
    stunts.pay_for(play, figure, trait)
    tell(play, figure, f"uses {trait.name}.", rule="LOA-098")


class Restock(Act):
    def form(self, state: State) -> Form:
        return Form("Find more to shoot, for a Fate point", rule="LOA-119", button="Find ammunition")

    def resolve(self, play: Play[State]) -> None:
        figure = play.state.figure(self.who)
        _use(play, figure, stunts.knack(figure, "restocks"))
        for gear in figure.gear:
            gear.is_empty = gear.is_spent
        figure.aspects = [each for each in figure.aspects if each.text != aftermath.OUT_OF_AMMUNITION]


class Whirl(Act):
    def form(self, state: State) -> Form:
        foes = beside(state, state.figure(self.who))
        fields = [Picks("targets", "Targets, in order", foes, say=named, min=1, default=foes)]
        advice = "You reach the first, and one more for each point of spin. Each dodges it as an area attack."
        return Form(
            "Whirlwind Attack, for a Fate point", fields, rule="LOA-166", button="Whirlwind", help=advice
        )

    def resolve(self, play: Play[State], targets: list[Figure]) -> None:
        state, figure = play.state, play.state.figure(self.who)
        side = actions.acting(
            state, figure, "Melee Weapons", ["attack", "physical", "melee", "armed"], None, Aside()
        )
        side.item = actions.in_hand(figure, "Melee Weapons")
        _use(play, figure, stunts.knack(figure, "whirls"))
        actions.spend(play, figure)
        rolls.begin(
            play,
            actions.unopposed(state, f"{figure.label} whirls", "LOA-166", side, 0),
            Whirled([each.id for each in targets]),
        )


class Whirled(rolls.Outcome):
    targets: list[str]

    def settle(self, play: Play[State], roll: Roll) -> None:
        gear = play.state.figure(roll.actor.who).owns(roll.actor.item)
        bonus = gear.item.damage + gear.item.improved("Armed") if gear else 0
        bonus += sum(each.effect.amount for each in in_force(play.state, roll, roll.actor, "damage"))
        blast = areas.Blast(
            name="whirlwind",
            by=roll.actor.who,
            difficulty=roll.shifts,
            damage=roll.shifts + bonus,
        )
        play.then(*(areas.Dodge(each, blast) for each in self.targets[: 1 + roll.spin] if roll.succeeds))


class Terrify(Act):
    def form(self, state: State) -> Form:
        return Form(
            "Intimidate every opponent, for a Fate point", rule="LOA-182", button="Aura of Fear", grave=True
        )

    def resolve(self, play: Play[State]) -> None:
        state, figure = play.state, play.state.figure(self.who)
        trait = stunts.knack(figure, "terrifies")
        assert trait is not None
        side = actions.acting(state, figure, "Intimidation", ["attack", "social"], None, Aside())
        side.given += [Part(trait.name, trait.effect.amount)] * (not stunts.knack(figure, "master of fear"))
        _use(play, figure, trait)
        actions.spend(play, figure)
        rolls.begin(
            play, actions.unopposed(state, f"{figure.label} spreads fear", "LOA-182", side, 0), Terrified()
        )


class Terrified(rolls.Outcome):
    def settle(self, play: Play[State], roll: Roll) -> None:
        state, fear = play.state, actions.fixed(roll.actor)
        for foe in state.enemies(state.figure(roll.actor.who)):
            if foe.tier == "minions" and roll.actor.total > foe.quality:
                play.then(Panic(foe.id, fear))
            elif not foe.attached_to:
                play.then(blows.Sweep(foe.id, fear, Strike(track="Composure")))


class Panic(WhileStanding):
    """Minions whose quality is beaten lose heart, unless their leader rallies them."""

    fear: Side

    def run(self, play: Play[State]) -> None:
        state, group = play.state, play.state.figure(self.who)
        leader, cause = state.here(group.attached_to), state.find(self.fear.who)
        if cause is None:
            return
        takes_an_action = bool(stunts.knack(cause, "master of fear"))
        if (
            leader
            and sheet.rating(leader, "Leadership") > 0
            and not (takes_an_action and leader.posture.has_acted)
        ):
            leader.posture.has_acted |= takes_an_action
            roll = Roll(
                title=f"{leader.label} rallies {group.label}", rule="LOA-182", sides=[deepcopy(self.fear)]
            )
            rolls.begin(play, actions.oppose(state, roll, leader, ["Leadership"]), Rallied(self.who))
        else:
            _scatter(play, group, cause, self.fear)


class Rallied(rolls.Outcome):
    group: str

    def settle(self, play: Play[State], roll: Roll) -> None:
        if roll.succeeds and (group := play.state.here(self.group)):
            _scatter(play, group, play.state.figure(roll.actor.who), roll.actor)


def _scatter(play: Play[State], group: Figure, cause: Figure, fear: Side) -> None:
    """Half go at once, or all before a master. Those who stand alone must still defend."""
    is_master = stunts.knack(cause, "master of fear")
    wounds.fell_minions(play, group, group.number if is_master else (group.number + 1) // 2)
    if not group.attached_to:
        play.then(blows.Sweep(group.id, deepcopy(fear), Strike(track="Composure")))
