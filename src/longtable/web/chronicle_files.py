"""A chronicle as HTML and as Markdown. In both, what people typed stays text."""

import re
from collections.abc import Iterator
from importlib.resources import files

from markupsafe import Markup

from longtable.hosting.chronicle import Block, Chronicle, Player
from longtable.web.panels import templates

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~$]|&(?! )|^[-+=:]")
_NUMBERED = re.compile(r"^(\d+)([.)])")


def fragment(story: Chronicle) -> str:
    return templates().get_template("chronicle.html").render(story=story)


def html(story: Chronicle) -> str:
    """A page that needs no other file, and runs no script."""
    css = files("longtable.web").joinpath("static", "past", "chronicle.css").read_text(encoding="utf-8")
    return templates().get_template("chronicle-file.html").render(story=story, css=Markup(css))


def markdown(story: Chronicle) -> str:
    return "\n\n".join(_paragraphs(story)) + "\n"


def _paragraphs(story: Chronicle) -> Iterator[str]:
    yield f"# {_text(story.title)}"
    yield _text(f"A chronicle of {story.game}. {story.note}")
    yield "## The cast"
    yield "\n".join(map(_player, story.cast))
    if story.blocks and story.blocks[0].kind != "heading":
        yield "## The beginning"
    yield from map(_block, story.blocks)
    yield f"## The end\n\n{_text(story.ending)}" if story.ending else "*The game goes on.*"


def _player(player: Player) -> str:
    roles = [
        f"  - {_text(each.name)}{_text(each.about) and ': '}{_text(each.about)}" for each in player.characters
    ]
    return "\n".join([f"- **{_text(player.name)}** ({_text(player.role)})", *roles])


def _block(block: Block) -> str:
    mark = f"*({_text(block.secret)})* " if block.secret else ""
    title, words = _text(block.title), mark + _text(" ".join(each.text for each in block.sentences))
    match block.kind:
        case "heading":
            return f"{'#' * (block.depth + 1)} {title}"
        case "verdict":
            return f"**{title}**"
        case "speech":
            return f"> {words}\n>\n> — {title}"
        case "narration":
            return f"> {words}"
        case _:
            return f"**{title}.** {words}" if title else words


def _text(words: str) -> str:
    """On one line, with a backslash before whatever Markdown would act on."""
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", " ".join(words.split())))
