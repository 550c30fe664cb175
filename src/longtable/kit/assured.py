"""Reading an optional part of a state where the rules are sure to have it."""

from typing import Generic, TypeVar

T = TypeVar("T")


class Assured(Generic[T]):
    """A second name for a Struct's field, typed without None: `mat = Assured[Clash]("clash")`.

    It is read as quickly as the field, where a property would take ten times as long.
    """

    def __init__(self, field: str) -> None:
        self._field = field

    def __set_name__(self, owner: type, name: str) -> None:
        setattr(owner, name, getattr(owner, self._field))

    def __get__(self, instance: object, owner: type) -> T:
        raise NotImplementedError  # The field's own descriptor has taken this one's place.
