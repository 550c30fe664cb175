"""The hero before and during an Ordeal: creation, a return with more dice, a new Trait and old Features."""

from collections.abc import Sequence
from typing import Any

import msgspec

from longtable.engine import Ask, Field, Form, Pick, Picks, Play, Preview, Prompt, SeatId, Step, Text
from longtable.games.blood_red_sands.content.tables import HEROES, TALES, ReadyHero
from longtable.games.blood_red_sands.rules.components import LONGEST_NAME, FillSlots, new_component
from longtable.games.blood_red_sands.rules.ordeal.dealing import deal, nearest
from longtable.games.blood_red_sands.rules.ordeal.seating import grant_edge
from longtable.games.blood_red_sands.rules.preparing import Prepare
from longtable.games.blood_red_sands.rules.sorcery import sizes
from longtable.games.blood_red_sands.state import (
    Boon,
    Component,
    Effect,
    Hero,
    Player,
    Power,
    Sands,
    Slot,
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
            Text(
                "origin",
                "What set you on the road",
                [ready.origin],
                required=True,
                max=LONGEST_ORIGIN,
                rule="BRS-027",
            ),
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
            help="You can change every die and Trait next.",
        )

    def narrow(self, view: Sands, answer: dict[str, Any]) -> Sequence[Field]:
        return self.words(answer["ready"]) if answer["ready"] else []

    def preview(self, view: Sands, ready: ReadyHero, **_: object) -> Preview:
        return Preview(
            f"{listed(ready.hero.traits)}; with {ready.feature.name}. You can change all of it next."
        )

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
    deal(state, player, new_component(state, player, name), ready.hero, state.figures.main_deal)
    deal(
        state,
        player,
        new_component(state, player, ready.feature.name),
        ready.feature,
        state.figures.component_deal,
    )
    next(slot for slot in reversed(player.main.slots) if slot.size == birthright.legend).legendary = True
    _take_up(state, player)
    play.say(f"{player} creates the hero {name}, with {player.components[1]}.", rule="BRS-023")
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
    """A returning hero takes as many Features as the Cycle's number, and fills their slots from a fresh Horde."""

    def features(self, table: Sands) -> list[Component]:
        return table.annals.heroes[self.seat].components[1:]

    def most(self, table: Sands) -> int:
        return table.figures.components - 1 if table.is_a("final") else table.annals.cycle

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        return [self] if len(self.features(state)) > 1 else ()

    def run(self, play: Play[State]) -> None:
        self.resolve(play, self.features(play.state))

    def form(self, state: State) -> Form:
        features, most = self.features(state), self.most(state)
        best = sorted(
            features, key=lambda each: -sum(slot.size * (1 + slot.legendary) for slot in each.slots)
        )

        def say(feature: Component) -> str:
            return f"{feature} ({sizes([slot.size for slot in feature.slots])})"

        return Form(
            f"Take up to {count(most, 'Feature')} into this Ordeal",
            [Picks("features", "Features", features, say=say, max=most, default=best[:most])],
            rule="BRS-031",
            button="Set out",
            help="Their dice come from your Horde. Those left behind wait for another Ordeal.",
        )

    def resolve(self, play: Play[State], features: list[Component]) -> None:
        state, player, hero = play.state, play.state.players[self.seat], play.state.annals.heroes[self.seat]
        player.components = copied([hero.components[0], *features])
        player.stowed = copied([each for each in self.features(state) if each not in features])
        _take_up(state, player)
        for component in player.components:
            for slot in sorted(component.slots, key=lambda slot: -slot.size):
                _fill(player, slot)
            for slot in component.dice:
                if slot.aspect.is_sorcery and slot.paid != "free":
                    _pay(state, player, slot)
        player.stowed += [each for each in player.components if each.is_destroyed]
        player.components = player.living
        brought = f", with {listed(features)}" if features else ""
        play.say(f"{hero} returns{brought}. Horde: {sizes(player.horde) or 'empty'}.", rule="BRS-030")


def _fill(player: Player, slot: Slot) -> None:
    """A smaller die stands in if need be (BRS-G33). With none, the slot waits for one."""
    size = nearest(player.horde, slot.size)
    if size is None or size > slot.size:
        slot.state = SlotState.REOPENED
        return
    player.horde.remove(size)
    slot.true_size, slot.size = slot.size if size < slot.size else 0, size


def _pay(state: State, player: Player, slot: Slot) -> None:
    """A die of like size or else a larger one, and failing that, Edge or the largest there is (BRS-G06)."""
    size = min((each for each in player.horde if each >= slot.size), default=None)
    if size is None and player.edge:
        player.edge -= 1
        state.bone_yard_edge += 1
    elif size := size or max(player.horde, default=None):
        player.horde.remove(size)
        state.bone_yard.append(size)


class HeroGrows(Step[State]):
    """The hero's first win of an Ordeal opens one more slot of the Hero Component."""

    def lapses(self, state: State) -> bool:
        hero = state.hero
        return hero.has_won or bool(hero.fate) or state.dice_for(hero.main)[1] >= state.figures.most_hero_dice

    def run(self, play: Play[State]) -> None:
        hero = play.state.hero
        hero.has_won = True
        hero.main.extra_slots += 1
        play.say(f"Victory opens a new slot for {hero.main}.", rule="BRS-028")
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
        advice = "It is your hero's for good. Make it something that this Ordeal has taught them."
        return Form(
            "Your hero grows: add a Trait", self.fields(state), rule="BRS-028", button="Add it", help=advice
        )


class NotYet(Prompt[State]):
    def form(self, state: State) -> Form:
        return Form("Wait for a better die", rule="BRS-028", button="Not yet")

    def resolve(self, play: Play[State]) -> None:
        pass


class ScrapFeature(Prompt[State]):
    nests = False
    whim = 0.02

    def features(self, table: Sands) -> list[Component]:
        player = table.players[self.seat]
        return [*player.stowed, *player.components[1:]] if player.is_hero else []

    def form(self, state: State) -> Form:
        features = self.features(state)
        return Form(
            "Discard a Feature, to make room for another",
            [Pick("feature", "Feature", features, default=features[0])],
            rule="BRS-029",
            button="Discard a Feature",
            help="It is gone for good, and any dice on it go to the Bone Yard.",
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
        play.say(f"{player} discards {feature} for good.", rule="BRS-029")


def heal(state: State, player: Player) -> Hero:
    """Write the hero back onto their own sheet, whole again but for the Features destroyed (BRS-173)."""
    hero = state.annals.heroes[player.seat]
    hero.components = copied(
        [player.main, *(each for each in player.living if not each.main), *player.stowed]
    )
    for component in hero.components:
        component.constraints, component.immobile = [], False
        component.weaknesses = [each for each in component.weaknesses if each.kind != "blood"]
        for slot in component.slots:
            slot.state, slot.size, slot.true_size = SlotState.FILLED, slot.true_size or slot.size, 0
    return hero
