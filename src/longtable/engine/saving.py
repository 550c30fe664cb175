"""A position as JSON, and back again."""

import operator
from collections.abc import Iterator
from functools import cache, cached_property, reduce
from typing import Any

import msgspec
from msgspec import UNSET, Raw, Struct, json, structs

from longtable.engine.delta import Parts
from longtable.engine.position import AnyPosition, Position
from longtable.engine.steps import Step

_encode = json.Encoder().encode


class Saver:
    """For one game. A position is saved in parts, as a move leaves most fields of the state as they were."""

    def __init__(self, state: Any, package: str) -> None:
        self._state = state
        self._steps = reduce(operator.or_, _steps_of(package))
        self._fields = _plain_fields(state)
        self._names = {each.encode_name: each.name for each in self._fields}
        self.decode = self._decoder_with(state).decode

    def parts(self, position: AnyPosition, earlier: Parts | None = None) -> Parts:
        """A field that is as it was `earlier` keeps that very text, so it is quick to compare from now on."""
        state, parts = position.state, {}
        for saved_as, name in self._names.items():
            text = Raw(_encode(getattr(state, name)))
            parts[saved_as] = was if earlier and (was := earlier["state"][saved_as]) == text else text
        return {
            "state": parts or Raw(_encode(state)),
            "threads": Raw(_encode(position.threads)),
            "habits": Raw(_encode(position.habits)),
            "result": Raw(_encode(position.result)),
            "serial": Raw(_encode(position.serial)),
        }

    def load(self, parts: Parts) -> AnyPosition:
        return self.decode(_encode(parts))

    def reload(self, position: AnyPosition, parts: Parts, earlier: Parts) -> AnyPosition:
        """What `load` gives for its parts, but keeping the fields that are as they were `earlier`."""
        if not self._fields:
            return self.load(parts)
        changed, fresh = {}, {}
        for saved_as, text in parts["state"].items():
            if text is not earlier["state"][saved_as]:
                changed[saved_as] = text
        loaded = self._of_changes.decode(_encode(parts | {"state": changed}))
        for saved_as in changed:
            fresh[self._names[saved_as]] = getattr(loaded.state, self._names[saved_as])
        loaded.state = structs.replace(position.state, **fresh)
        return loaded

    @cached_property
    def _of_changes(self) -> json.Decoder[AnyPosition]:
        fields = [(it.name, it.type, msgspec.field(default=None, name=it.encode_name)) for it in self._fields]
        return self._decoder_with(msgspec.defstruct(self._state.__name__, fields))

    def _decoder_with(self, state: type[Any]) -> json.Decoder[AnyPosition]:
        shape: Any = Position
        return json.Decoder(shape[state, self._steps])


def view_parts(view: Any, state: Any, state_parts: Parts | Raw) -> Parts | Raw:
    """A view as JSON. A field that is the state's own shares the text that has been made of it."""
    if view is state:
        return state_parts
    if isinstance(state_parts, Raw) or not (fields := _plain_fields(view.__class__)):
        return Raw(_encode(view))
    parts = {}
    for field in fields:
        value, text = getattr(view, field.name), state_parts.get(field.encode_name)
        is_shared = text is not None and value is getattr(state, field.name, UNSET)
        parts[field.encode_name] = text if is_shared else Raw(_encode(value))
    return parts


@cache
def _plain_fields(state: Any) -> tuple[structs.FieldInfo, ...]:
    """Its fields, if it is a Struct that is saved as those and is nothing more. Any other is saved whole."""
    if not (isinstance(state, type) and issubclass(state, Struct)) or hasattr(state, "__post_init__"):
        return ()
    config, fields = state.__struct_config__, structs.fields(state)
    is_plain = not (config.array_like or config.tag or config.omit_defaults)
    return fields if is_plain and all(each.default is not UNSET for each in fields) else ()


def _steps_of(package: str) -> list[type[Any]]:
    """A game's own, and then the kit's. A game may use any name, one of the kit's too."""
    own = _steps_in(package)
    tags = [step.__struct_config__.tag for step in own]
    for step in own:
        if (twin := own[tags.index(step.__struct_config__.tag)]) is not step:
            raise TypeError(
                f"{twin.__module__} and {step.__module__} each have a step that is saved as "
                f"{step.__struct_config__.tag!r}. Rename one, or give it a `tag`."
            )
    return own + [step for step in _steps_in("longtable.kit") if step.__struct_config__.tag not in tags]


def _steps_in(package: str) -> list[type[Any]]:
    return [
        step for step in dict.fromkeys(_kinds_of(Step)) if f"{step.__module__}.".startswith(f"{package}.")
    ]


def _kinds_of(base: type[Any]) -> Iterator[type[Any]]:
    for kind in base.__subclasses__():
        yield kind
        yield from _kinds_of(kind)
