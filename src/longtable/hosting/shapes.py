"""The shapes of what the engine describes as plain dicts, named for the OpenAPI document."""

from typing import Any, Literal, NotRequired, TypedDict

from longtable.engine.game import Role


class Option(TypedDict):
    id: str
    label: str
    group: NotRequired[str]
    short: NotRequired[str]


Condition = TypedDict("Condition", {"field": str, "is": list[str]})


class Field(TypedDict):
    name: str
    label: str
    kind: Literal["pick", "number", "text", "list"]
    min: int
    max: int
    default: NotRequired[Any]
    options: NotRequired[list[Option]]
    many: NotRequired[bool]
    suggestions: NotRequired[list[str]]
    library: NotRequired[list[str]]
    upload: NotRequired[bool]
    deck: NotRequired[bool]
    die: NotRequired[bool]
    sheet: NotRequired[bool]
    fields: NotRequired[list["Field"]]
    add: NotRequired[str]
    help: NotRequired[str]
    rule: NotRequired[str]
    when: NotRequired[Condition]
    folded: NotRequired[bool]


class Prompt(TypedDict):
    id: str
    label: str
    required: bool
    fields: list[Field]
    kind: str
    button: str
    help: str
    rule: str
    grave: bool
    rare: bool
    anytime: bool
    previews: bool
    topic: str | None


class ScenarioListing(TypedDict):
    id: str
    title: str
    blurb: str
    lasts: str
    seats: int
    min_seats: int
    max_seats: int
    roles: list[Role]
    house_rules: list[Field]
    again: str


class GameListing(TypedDict):
    id: str
    title: str
    blurb: str
    house_rules: list[Field]
    scenarios: list[ScenarioListing]
