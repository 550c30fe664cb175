"""Where chance comes from. Rules reach it only through `play.roll` and `play.draw`."""

import os
from array import array
from collections import deque
from collections.abc import Sequence
from math import floor
from random import Random

_WORDS = 2**64
_unused: list[int] = []
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_unused.clear)


class Chance:
    def roll(self, sides: int) -> int:
        """A number from 1 to `sides`."""
        raise NotImplementedError

    def roll_each(self, dice: Sequence[int]) -> list[int]:
        """What `roll` gives for each in turn."""
        return list(map(self.roll, dice))

    def successes(self, dice: int, sides: int, face: int) -> int:
        """How many of so many such rolls are `face` or more."""
        return sum(self.roll(sides) >= face for _ in range(dice))


class Secure(Chance):
    """The system's secure generator, for live tables. It is read for many rolls at once."""

    def roll(self, sides: int) -> int:
        while True:
            try:
                word = _unused.pop()
            except IndexError:
                _unused.extend(array("Q", os.urandom(2048)))
                continue
            if word >= _WORDS % sides:  # The words that are left fall evenly on the faces.
                return word % sides + 1


class Seeded(Chance):
    """The same rolls for the same seed, in any process. Its other methods give what `roll` would."""

    def __init__(self, seed: int | str) -> None:
        self._random = Random(seed)

    def roll(self, sides: int) -> int:
        return floor(self._random.random() * sides) + 1

    def roll_each(self, dice: Sequence[int]) -> list[int]:
        faces, generator = [], self._random
        for sides in dice:
            faces.append(floor(generator.random() * sides) + 1)
        return faces

    def successes(self, dice: int, sides: int, face: int) -> int:
        passed, generator = 0, self._random
        scale, least = sides * 1.0, face - 1.0  # Arithmetic is quicker on floats alone.
        while dice > 0:
            if generator.random() * scale >= least:
                passed += 1
            dice -= 1
        return passed


class Scripted(Chance):
    """Faces given in advance, for tests. A draw takes the place of the card, counting from 1."""

    def __init__(self, *faces: int) -> None:
        self.faces = deque(faces)

    def roll(self, sides: int) -> int:
        if not self.faces:
            raise AssertionError(f"The script has no face left for a d{sides}.")
        if not 1 <= self.faces[0] <= sides:
            raise AssertionError(f"The script gives {self.faces[0]} to a d{sides}.")
        return self.faces.popleft()
