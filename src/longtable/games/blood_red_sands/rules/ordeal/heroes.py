"""The hero before and during an Ordeal: creation, a return with more dice, a new Trait and old Features."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import structs

from longtable.engine import Ask, Field, Form, Pick, Picks, Play, Preview, Prompt, SeatId, Step, Text
from longtable.games.blood_red_sands.content.tables import HEROES, TALES, ReadyHero
from longtable.games.blood_red_sands.rules.components.building import LONGEST_NAME, FillSlots, new_component
from longtable.games.blood_red_sands.rules.components.preparing import Prepare
from longtable.games.blood_red_sands.rules.components.sorcery import sizes
from longtable.games.blood_red_sands.rules.narration import company, in_passing
from longtable.games.blood_red_sands.rules.ordeal.dealing import allot, deal
from longtable.games.blood_red_sands.rules.ordeal.seating import grant_edge
from longtable.games.blood_red_sands.state import (
    Boon,
    Component,
    Effect,
    Hero,
    Player,
    Power,
    Sands,
    Sketch,
    SlotState,
    State,
    Weakness,
)
from longtable.kit import count, listed

LONGEST_ORIGIN = 600


def copied(components: Sequence[Component]) -> list[Component]:
    return msgspec.json.decode(msgspec.json.encode(components), type=list[Component])


class EnterHero(Step[State]):
    seat: SeatId

    def run(self, play: Play[State]) -> None:
        saga = play.state.annals
        if self.seat in saga.heroes:
            play.then(Muster(self.seat))
        elif saga.is_quick:
            ready = play.draw(unplayed(play.state))
            create(play, self.seat, ready, ready.hero.name, ready.origin)
        else:
            play.then(CreateHero(self.seat), Prepare(self.seat))


def unplayed(table: Sands) -> list[ReadyHero]:
    origins = [hero.origin for hero in table.annals.heroes.values()]
    return [each for each in HEROES if each.origin not in origins] or list(HEROES)


class CreateHero(Ask[State]):
    def words(self, ready: ReadyHero) -> list[Field]:
        return [
            Text("name", "Name", [ready.hero.name, *TALES.names], required=True, max=LONGEST_NAME),
            Text("origin", "Your origin", [ready.origin], required=True, max=LONGEST_ORIGIN, rule="BRS-027"),
        ]

    def form(self, state: State) -> Form:
        heroes = unplayed(state)
        return Form(
            "Create your hero",
            [
                Pick("ready", "Start from", heroes, say=lambda each: each.title, default=heroes[0]),
                *self.words(heroes[0]),
            ],
            rule="BRS-023",
            button="Create",
            help="The others are building a feud to greet you. Your origin is what set you on the road.",
        )

    def narrow(self, view: Sands, answer: dict[str, Any]) -> Sequence[Field]:
        return self.words(answer["ready"]) if answer["ready"] else []

    def preview(self, view: Sands, ready: ReadyHero, **_: object) -> Preview:
        traits = listed(ready.hero.traits)
        feature = in_passing(ready.feature.name)
        return Preview(f"{traits}; with {feature}. You can change every die and Trait next.")

    def resolve(self, play: Play[State], ready: ReadyHero, name: str, origin: str) -> None:
        create(play, self.seat, ready, name, origin)
        play.state.preparing.append(self.seat)


def create(play: Play[State], seat: SeatId, ready: ReadyHero, name: str, origin: str) -> None:
    state, player, birthright = play.state, play.state.players[seat], play.state.birthright(seat)
    state.annals.heroes[seat] = Hero(birthright.edge, birthright.doom, origin)
    if birthright.free_sorcery:
        says = f"One Trait of {listed(birthright.free_sorcery, 'or')} is free."
        free = Power(Effect.FREE_SORCERY, aspects=birthright.free_sorcery)
        player.boons.append(Boon("The King's blood", says, "BRS-188", [free]))
    deals = state.figures.main_deal, state.figures.component_deal
    for sketch, dice in zip([Sketch(name, ready.hero.traits), ready.feature], deals, strict=True):
        deal(state, player, new_component(state, player, sketch.name), sketch, dice)
    next(slot for slot in reversed(player.main.slots) if slot.size == birthright.legend).legendary = True
    _take_up(state, player)
    play.say(f"{player} creates the hero {name}, with {in_passing(player.components[1])}.", rule="BRS-023")
    if heritage := state.annals.legacy.heirs.get(seat):
        play.say(f"{name} is marked by the last Saga: {heritage}.", rule="BRS-188")


def _take_up(state: State, player: Player) -> None:
    """The Edge and Doom that the hero has come by, and the Weakness that an heir bears into each Ordeal."""
    hero, birthright = state.annals.heroes[player.seat], state.birthright(player.seat)
    grant_edge(state, player, hero.edge)
    player.doom = hero.doom
    if birthright.weakness:
        blood = Weakness(state.fresh_id("weakness"), birthright.weakness, "blood")
        blood.callers, blood.blessed_too = birthright.callers, birthright.blessed_too
        player.main.weaknesses.append(blood)


class Muster(Ask[State]):
    """A returning hero takes as many Features as the Cycle's number, and fills them from a fresh Horde."""

    def features(self, table: Sands) -> list[Component]:
        return table.annals.heroes[self.seat].components[1:]

    def most(self, table: Sands) -> int:
        return table.figures.components - 1 if table.is_a("final") else table.annals.cycle

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        return [self] if self.features(state) else ()

    def run(self, play: Play[State]) -> None:
        self.resolve(play, [])

    def form(self, state: State) -> Form:
        features, most = self.features(state), self.most(state)
        best = sorted(features, key=_worth, reverse=True)

        def say(feature: Component) -> str:
            return f"{feature} ({sizes([slot.size for slot in feature.slots])})"

        return Form(
            f"Take up to {count(most, 'Feature')} into this Ordeal",
            [Picks("features", "Features", features, say=say, max=most, default=best[:most])],
            rule="BRS-031",
            button="Set out",
            help="Their dice come from your Horde. Those left behind wait for another Ordeal.",
        )

    def preview(self, view: Sands, features: list[Component]) -> Preview:
        player = view.players[self.seat]
        hero = view.annals.heroes[self.seat]
        trial = structs.replace(player, horde=list(player.horde), edge=hero.edge)
        trial.components = copied([hero.components[0], *features])
        return Preview(_allotted(trial, *allot(trial)))

    def resolve(self, play: Play[State], features: list[Component]) -> None:
        state, player, hero = play.state, play.state.players[self.seat], play.state.annals.heroes[self.seat]
        player.components = copied([hero.components[0], *features])
        player.stowed = copied([each for each in self.features(state) if each not in features])
        _take_up(state, player)
        dice, edge = allot(player)
        state.bone_yard += dice
        state.bone_yard_edge += edge
        brought = f", with {company(features)}" if features else ""
        play.say(f"{hero.name} returns{brought}. {_allotted(player, dice, edge)}", rule="BRS-030")
        player.stowed += [each for each in player.components if each.is_destroyed]
        player.components = player.living


def _worth(feature: Component) -> int:
    """A Legend counts double."""
    return sum(slot.size * (1 + slot.legendary) for slot in feature.slots)


def _allotted(player: Player, dice: Sequence[int], edge: int) -> str:
    """What a returning hero's Sorcery cost, which Traits went short, and what is left."""
    lines = []
    if cost := [each for each in (sizes(dice), f"{edge} Edge" if edge else "") if each]:
        lines.append(f"Sorcery costs {listed(cost)}.")
    for slot in (slot for component in player.components for slot in component.slots):
        if slot.state is not SlotState.FILLED:
            lines.append(f"There is no die for “{slot.trait}”.")
        elif slot.true_size:
            lines.append(f"A d{slot.size} stands in for the d{slot.true_size} of “{slot.trait}”.")
    return " ".join([*lines, f"Horde: {sizes(player.horde) or 'empty'}."])


class HeroGrows(Step[State]):
    """The hero's first win of an Ordeal opens one more slot of the Hero Component."""

    def lapses(self, state: State) -> bool:
        hero = state.hero
        return hero.has_won or bool(hero.fate) or state.dice_for(hero.main)[1] >= state.figures.most_hero_dice

    def run(self, play: Play[State]) -> None:
        hero = play.state.hero
        hero.has_won = True
        hero.main.extra_slots += 1
        play.say(f"A first victory: {hero.main} has room for a new Trait.", rule="BRS-028")
        play.then(FillNewSlot(hero.seat))


class FillNewSlot(Step[State]):
    seat: SeatId

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        return [NewTrait(self.seat), NotYet(self.seat)] if NewTrait(self.seat).roomy(state) else ()


class NewTrait(FillSlots):
    whim = 2.0

    def components(self, table: Sands) -> list[Component]:
        return super().components(table)[:1]

    def form(self, state: State) -> Form:
        return Form(
            "Your hero grows: add a Trait",
            self.fields(state),
            rule="BRS-028",
            button="Add it",
            help="It is your hero's for good. Make it something that this Ordeal has taught them.",
        )


class NotYet(Prompt[State]):
    def form(self, state: State) -> Form:
        advice = "You can fill the slot until this Ordeal ends, with “Fill slots”."
        return Form("Wait for a better die", rule="BRS-028", button="Not yet", help=advice)

    def resolve(self, play: Play[State]) -> None:
        pass


class ScrapFeature(Prompt[State]):
    nests = False
    whim = 0.02

    def features(self, table: Sands) -> list[Component]:
        """None while Pain or a wager waits to be settled, so that it is no way out of either."""
        player, tale = table.players[self.seat], table.tale
        if not player.is_hero or tale.packages or tale.wagers:
            return []
        return [*player.stowed, *player.components[1:]]

    def form(self, state: State) -> Form:
        features = self.features(state)
        return Form(
            "Discard a Feature, to make room for another",
            [Pick("feature", "Feature", features, default=features[0])],
            rule="BRS-029",
            button="Discard a Feature",
            help="It is gone for good, and any dice on it go to the Bone Yard.",
            grave=True,
            rare=True,
        )

    def resolve(self, play: Play[State], feature: Component) -> None:
        player = play.state.players[self.seat]
        if feature in player.stowed:
            player.stowed.remove(feature)
        else:
            player.components.remove(feature)
            play.state.bone_yard += [slot.size for slot in feature.dice]
            player.discarded += len(feature.dice)
        play.say(f"{player} discards {in_passing(feature)} for good.", rule="BRS-029")


def heal(state: State, player: Player) -> Hero:
    """Write the hero back onto their own sheet, whole again but for the Features destroyed (BRS-173)."""
    hero = state.annals.heroes[player.seat]
    features = [each for each in player.living if not each.main]
    hero.components = copied([player.main, *features, *player.stowed])
    unfilled = state.dice_for(player.main)[1] - len(player.main.slots)
    hero.components[0].extra_slots -= unfilled  # A slot won is for this Ordeal to fill (BRS-028).
    for component in hero.components:
        component.constraints, component.immobile = [], False
        component.weaknesses = [each for each in component.weaknesses if each.kind != "blood"]
        for slot in component.slots:
            slot.state, slot.size, slot.true_size = SlotState.FILLED, slot.true_size or slot.size, 0
    return hero
