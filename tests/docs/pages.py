"""The docs, and the examples in them."""

import re
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TIPTOE = ROOT / "examples" / "tiptoe"

_FENCED = re.compile(r"^```(\w*) ?(\S*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


class Block(NamedTuple):
    page: str
    language: str
    file: str
    """The file that it is a part of, if its fence names one."""
    text: str


def read(page):
    return page.read_text(encoding="utf-8")


def prose(page):
    return _FENCED.sub("", read(page))


def blocks(language=None, page=None):
    found = [Block(each.stem, *parts) for each in PAGES for parts in _FENCED.findall(read(each))]
    return [each for each in found if language in (None, each.language) and page in (None, each.page)]


def commands(*programs):
    """Each page's name and command line, fenced or in a sentence, that starts one of these programs."""
    lines = [(block.page, line) for block in blocks() for line in block.text.splitlines()]
    lines += [(page.stem, code) for page in PAGES for code in re.findall(r"`([^`]+)`", prose(page))]
    pattern = re.compile(rf"(?:^|\| )((?:{'|'.join(programs)})(?: .*)?)$")
    found = [(page, pattern.search(" ".join(line.split()))) for page, line in lines]
    return list({command[1]: (page, command[1]) for page, command in found if command}.values())
