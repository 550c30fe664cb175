"""Reading notation into a tree."""

import unicodedata
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedInput, v_args
from msgspec.structs import replace

from longtable.dice import limits, mistakes
from longtable.dice.tree import Dice, Die, Group, Keep, Minus, Node, Operation, Pool, Reroll, kept
from longtable.engine import Refused

_GRAMMAR = r"""
?test: sum | sum COMPARE sum                   -> operation
?sum: product | sum SIGN product               -> operation
?product: signed | product TIMES signed        -> operation
signed: SIGN* single
?single: number | dice | braces | "(" test ")"
dice: [number] "d" (number | LETTER) (reroll | EXPLODE | keep)*
braces: "{" test ("," test)* "}" keep*
reroll: REROLL [COMPARE] number
keep: KEEP [number]
number: DIGITS

COMPARE: /[<>] ?=|[<>]|= ?=?/
SIGN: "+" | "-"
TIMES: "*" | "x"
LETTER: "f" | "%"
EXPLODE: "!"
REROLL: /r ?o/
KEEP.2: /[kd] ?[hl]|k/
DIGITS: /[0-9]+/
%ignore " "
"""

_LOOKALIKES = {
    "MULTIPLICATION SIGN": "*",
    "MULTIPLICATION X": "*",
    "HEAVY MULTIPLICATION X": "*",
    "ASTERISK OPERATOR": "*",
    "MIDDLE DOT": "*",
    "DOT OPERATOR": "*",
    "MINUS SIGN": "-",
    "HEAVY MINUS SIGN": "-",
    "HEAVY PLUS SIGN": "+",
    "GREATER-THAN OR EQUAL TO": ">=",
    "GREATER-THAN OR SLANTED EQUAL TO": ">=",
    "LESS-THAN OR EQUAL TO": "<=",
    "LESS-THAN OR SLANTED EQUAL TO": "<=",
    "VARIATION SELECTOR-16": "",
}


def _plain(character: str) -> str:
    """What a phone or a word processor meant by a character."""
    category = unicodedata.category(character)
    if category == "No":  # A raised 2 is no digit of the number before it.
        return character
    usual = {"Pd": "-", "Cf": ""}.get(category, unicodedata.normalize("NFKC", character).lower())
    return _LOOKALIKES.get(unicodedata.name(character, ""), usual)


def _checked(node: Pool | Group) -> Node:
    for done, keep in enumerate(node.keeps):
        size = len(kept(replace(node, keeps=node.keeps[:done])))
        verb = "keep" if keep.how[0] == "k" else "drop"
        if keep.count > size:
            raise Refused(f"{keep} cannot {verb} {keep.count:,} out of only {size:,}.")
        if keep.count == (0 if verb == "keep" else size):
            raise Refused(f"{keep} would leave nothing to add up: at least 1 must be kept.")
    return node


def _pooled(node: Node) -> list[Dice]:
    members: list[Dice] = []
    waiting = [node]
    while waiting:
        match waiting.pop():
            case Operation(left, "+", right):
                waiting += [right, left]
            case Pool(dice, ()):
                members += dice
            case _:
                raise Refused(
                    "A pool holds only dice joined by +, as in {3d4+2d8}kh2 + 1. "
                    "To keep among totals, put commas between them, as in {2d6+1, d12}kh1."
                )
    return members


@v_args(inline=True)
class _Builder(Transformer[Token, Node]):
    def number(self, digits: Token) -> int:
        if int(digits) > limits.LARGEST_NUMBER:
            raise Refused(f"That number is too large: the limit is {limits.LARGEST_NUMBER:,}.")
        return int(digits)

    def operation(self, left: Node, sign: Token, right: Node) -> Node:
        return Operation(left, _sign(sign), right)

    def signed(self, *parts: Any) -> Node:
        node: Node = parts[-1]
        return Minus(node) if parts[:-1].count("-") % 2 else node

    def keep(self, how: Token, count: int | None) -> Keep:
        return Keep("kh" if how == "k" else how.replace(" ", ""), 1 if count is None else count)

    def reroll(self, _: Token, sign: Token | None, number: int) -> Reroll:
        return Reroll(_sign(sign or "="), number)

    def dice(self, count: int | None, sides: int | Token, *extras: Reroll | Keep | Token) -> Node:
        die = Die(sides) if isinstance(sides, int) else Die(3, "F") if sides == "f" else Die(100, "%")
        rerolls = [extra for extra in extras if isinstance(extra, Reroll)]
        explosions = sum(isinstance(extra, Token) for extra in extras)
        if count == 0:
            raise Refused("That rolls no dice: the lower limit is 1 die.")
        if die.sides == 0:
            raise Refused("A die cannot have 0 sides: the lower limit is 1 side.")
        if explosions and die.sides == 1:
            raise Refused("A d1 would explode for ever: the lower limit for ! is 2 sides.")
        if explosions > 1:
            raise Refused("Write ! once: a die's explosions already add up as one die.")
        if len(rerolls) > 1:
            raise Refused("Write ro once. To reroll several faces, compare: ro<3 rerolls 1 and 2.")
        die = replace(die, reroll=rerolls[0] if rerolls else None, explodes=bool(explosions))
        keeps = tuple(extra for extra in extras if isinstance(extra, Keep))
        return _checked(Pool((Dice(count or 1, die),), keeps))

    def braces(self, *parts: Node | Keep) -> Node:
        members = tuple(part for part in parts if not isinstance(part, Keep))
        keeps = tuple(part for part in parts if isinstance(part, Keep))
        if len(members) > 1:
            return _checked(Group(members, keeps))
        return _checked(Pool(tuple(_pooled(members[0])), keeps)) if keeps else members[0]


def _sign(typed: str) -> str:
    sign = typed.replace(" ", "")
    return {"x": "*", "==": "="}.get(sign, sign)


_PARSER = Lark(_GRAMMAR, start="test", parser="lalr", lexer="basic", transformer=_Builder())


def read(text: str) -> Node:
    limits.check_text(text := " ".join(text.split()))
    limits.check_text(text := " ".join("".join(map(_plain, text)).split()))
    try:
        root: Any = _PARSER.parse(text)
    except UnexpectedInput as fault:
        has_ended = getattr(getattr(fault, "token", None), "type", "") == "$END"
        raise mistakes.explain(text, len(text) if has_ended else fault.pos_in_stream or 0) from None
    limits.check_tree(root)
    node: Node = root
    return node
