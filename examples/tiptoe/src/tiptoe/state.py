from msgspec import Struct


class Thief(Struct):
    name: str
    gold: int = 0
    sack: int = 0
    in_the_cave: bool = False
    may_snatch: bool = False


class State(Struct):
    thieves: list[Thief]
    final_night: int
    dice: list[int]  # The secret: a d20 for each thief, and last the dragon's.
    night: int = 0
    noise: int = 0
