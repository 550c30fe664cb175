"""Telling dice from the words that people type after them."""

import re
import unicodedata

_LETTERS = re.compile(r"[(\[]*([^\W\d_]+)(\d?)")
_NOTATION = re.compile(r"(?:[kd][hl]?|f|ro|x)+|[hlro]")


def split(text: str) -> tuple[str, str]:
    """The dice and the remark. That starts after a #, or else at the first word that is plainly not dice.

    A slip such as "4d6 kj3" stays with the dice, to be refused, so that no wrong roll is made.
    """
    for word in list(re.finditer(r"#|[^\s#]+", text))[1:]:
        if word[0] == "#":
            return text[: word.start()], text[word.end() :].strip()
        if _is_words(word[0]):
            return text[: word.start()].rstrip(" ,:;"), text[word.start() :]
    return text, ""


def _is_words(word: str) -> bool:
    if found := _LETTERS.match(unicodedata.normalize("NFKC", word).lower()):
        letters, digit = found.groups()
        return not (_NOTATION.fullmatch(letters) or (digit and len(letters) <= 2))
    is_quote_or_picture = unicodedata.category(word[0]) in ("Pi", "Pf", "So")
    return is_quote_or_picture or word[0] in "\"'„"
