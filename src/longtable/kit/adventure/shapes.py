"""What an adventure's file holds in any game, and the faults that it can have."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Meta, Struct

from longtable.engine import Refused
from longtable.kit.entries import names_a, names_own
from longtable.kit.words import count

T = TypeVar("T")
_SceneName = Annotated[str, names_own("scenes")]


class Branch(Struct, Generic[T], frozen=True, kw_only=True, omit_defaults=True):
    """One of a scene's choices. `T` is what the game can test."""

    label: Annotated[str, Meta(title="Choice", min_length=1, max_length=60)]
    to: Annotated[_SceneName, Meta(title="Leads to", min_length=1)]
    test: Annotated[T | None, Meta(title="Test")] = None
    difficulty: Annotated[int, Meta(title="Difficulty", ge=-10, le=40)] = 0
    otherwise: Annotated[_SceneName, Meta(title="If the test fails")] = ""
    needs: Annotated[_SceneName, Meta(title="Only after", description="A scene that was played.")] = ""
    unless: Annotated[_SceneName, Meta(title="Not after", description="A scene that was played.")] = ""


B = TypeVar("B", bound=Branch[Any])


class Scene(Struct, Generic[B], frozen=True, kw_only=True, omit_defaults=True, dict=True):
    name: Annotated[str, Meta(title="Name", min_length=1, max_length=40)]
    chapter: Annotated[str, Meta(title="Begins the chapter", max_length=40)] = ""
    text: Annotated[str, Meta(title="Text", description="It is read out.", max_length=1200)] = ""
    fight: Annotated[str, Meta(title="Fight"), names_a("encounter")] = ""
    next: Annotated[
        _SceneName, Meta(title="Next", description="With neither this nor choices, the adventure ends.")
    ] = ""
    otherwise: Annotated[_SceneName, Meta(title="If the fight is not won", description="Or else Next.")] = ""
    choices: Annotated[list[B], Meta(title="Choices", max_length=6)] = []

    @cached_property
    def exits(self) -> list[str]:
        ways = [self.next, self.otherwise]
        for choice in self.choices:
            ways += choice.to, choice.otherwise
        return list(filter(None, ways))

    @property
    def is_gated(self) -> bool:
        """Whether the game may withhold a choice that leads here."""
        return False

    @property
    def is_an_end(self) -> bool:
        return not (self.next or self.choices)


S = TypeVar("S", bound=Scene[Any])


class Adventure(Struct, Generic[S], frozen=True, kw_only=True, omit_defaults=True):
    name: Annotated[str, Meta(title="Name", min_length=1, max_length=36)]
    about: Annotated[str, Meta(title="Description", max_length=400)] = ""
    heroes: Annotated[list[Annotated[str, names_a("hero")]], Meta(title="Heroes", max_length=6)] = []
    scenes: Annotated[
        list[S], Meta(title="Scenes", description="It starts with the first.", min_length=1, max_length=120)
    ]

    @property
    def chapters(self) -> list[S]:
        """The first scene of each."""
        firsts: dict[str, S] = {}
        for scene in self.scenes:
            firsts.setdefault(scene.chapter, scene)
        return [scene for title, scene in firsts.items() if title]


def check_adventure(adventure: Adventure[Any]) -> None:
    """Raises Refused unless every scene can be reached, and play can always get from it to an end."""
    scenes: dict[str, Scene[Any]] = {}
    for scene in adventure.scenes:
        if scenes.setdefault(scene.name, scene) is not scene:
            raise Refused(f"Two scenes are called “{scene.name}”. Rename one.")
        _check_scene(scene)
    reached = _spread([adventure.scenes[0].name], {name: scene.exits for name, scene in scenes.items()})
    if stray := [name for name in scenes if name not in reached]:
        raise Refused(f"Nothing leads to the scene “{stray[0]}”. Lead to it, or take it out.")
    sure = {name: _sure_exits(scene, scenes) for name, scene in scenes.items()}
    entrances = {name: [s.name for s in scenes.values() if name in sure[s.name]] for name in scenes}
    ending = _spread([name for name, scene in scenes.items() if scene.is_an_end], entrances)
    if endless := [name for name in scenes if name not in ending]:
        raise Refused(f"From “{endless[0]}” the adventure may never end. Give it a way on that cannot fail.")


def _check_scene(scene: Scene[Any]) -> None:
    where = f"The scene “{scene.name}”"
    if scene.choices and (scene.next or scene.fight):
        raise Refused(f"{where} has choices, so it cannot also have a fight or a next scene.")
    if scene.otherwise and not scene.fight:
        raise Refused(f"{where} has no fight, so it needs no scene for one that is not won.")
    for choice in scene.choices:
        if bool(choice.test) != bool(choice.otherwise):
            raise Refused(f"{where}: “{choice.label}” needs a test and a scene for failing it, or neither.")


def _sure_exits(scene: Scene[Any], scenes: dict[str, Scene[Any]]) -> list[str]:
    """A test may be beyond the party, so only failing it is sure."""
    free = [each for each in scene.choices if not (each.needs or each.unless or scenes[each.to].is_gated)]
    return [scene.next, *(choice.otherwise or choice.to for choice in free)]


def _spread(first: Iterable[str], links: dict[str, list[str]]) -> list[str]:
    found = list(first)
    for name in found:
        found += [other for other in dict.fromkeys(links[name]) if other not in found]
    return found


def summary_of(adventure: Adventure[Any]) -> str:
    fights = {scene.fight for scene in adventure.scenes if scene.fight}
    chapters = f" in {count(len(adventure.chapters), 'chapter')}" * bool(adventure.chapters)
    return f"{count(len(adventure.scenes), 'scene')}{chapters}, with {count(len(fights), 'fight')}."
