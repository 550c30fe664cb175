"""Invented stat blocks, and the forms in which people's copies give them."""

import io
import re
import textwrap
from pathlib import Path

from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from longtable.games.anglerre import GAME
from longtable.library.reading import source_of

BOX, BULLET = "\uf0a8", "\uf0f6"
MARSH = Path(__file__).with_name("marsh.txt").read_text(encoding="utf-8")


def wrapped(text, width=60):
    return "\n".join(textwrap.fill(line, width) for line in text.split("\n"))


def hyphenated(text, mark="-"):
    """Wrapped, with every long word that starts a line broken across it."""
    return re.sub(r"(?<=[^\n]{40})\n([A-Za-z][a-z]{2})([a-z]{4,})\b(?!-)", rf" \1{mark}\n\2", wrapped(text))


def paged(text, length=12):
    """Wrapped, with no blank lines, and with a running head and a number on each page."""
    lines = [line for line in wrapped(text).split("\n") if line and not line.isdigit()]
    pages = [lines[start : start + length] for start in range(0, len(lines), length)]
    return ["\n".join(["Beasts of the Marches", *page, str(number)]) for number, page in enumerate(pages, 1)]


def pdf(pages, password=None):
    letters = sorted(set("".join(pages)) - {"\n"})
    codes = {letter: ord(letter) if letter.isascii() else 128 + n for n, letter in enumerate(letters)}
    meanings = "".join(f"<{code:02x}> <{ord(letter):04x}>\n" for letter, code in codes.items())
    writer = PdfWriter()
    font = _table(Type=NameObject("/Font"), Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
    font[NameObject("/ToUnicode")] = _stream(writer, f"{len(codes)} beginbfchar\n{meanings}endbfchar")
    for text in pages:
        page = writer.add_blank_page(595, 842)
        lines = (bytes(codes[letter] for letter in line).hex() for line in text.split("\n"))
        shown = " ".join(f"<{line}> Tj T*" for line in lines)
        page[NameObject("/Resources")] = _table(Font=_table(F1=font))
        page[NameObject("/Contents")] = _stream(writer, f"BT /F1 10 Tf 12 TL 50 800 Td {shown} ET")
    if password:
        writer.encrypt(password, algorithm="RC4-128")
    writer.write(file := io.BytesIO())
    return file.getvalue()


def _table(**fields):
    return DictionaryObject({NameObject(f"/{name}"): value for name, value in fields.items()})


def _stream(writer, text):
    stream = DecodedStreamObject()
    stream.set_data(text.encode())
    return writer._add_object(stream)


def read(data):
    """What the reader finds in a text or in a file's bytes."""
    source = source_of(data.encode() if isinstance(data, str) else data, "", GAME.reader)
    return GAME.reader.read(source.text, GAME.content.built_in)


def foes(data):
    return {each.entry.name: each.entry for each in read(data).found}


def block(name="Moss Hob", rank="Good Extra", skills="Good (+3) Fists", aspects="Damp", more="", boxes=3):
    figures = f"Physical Stress: {BOX * boxes} Composure Stress: {BOX * 2} Fate points: 1 Scale: Small (2)"
    return f"{name}\n\n{rank}\n\n{figures} Consequences: 3 Skills {skills} Aspects {aspects} {more}\n\n"


def group(name="Hoblings", opening="Three hoblings", attack="Fists +2"):
    row = f"{BOX} {BOX} {BOX}"
    return (
        f"{name}\n\nAverage Minions\n\n{opening} \u2013 Average (+1) minions \u2013 tumble out. "
        f"Aspects: Damp Mossy mob (+1 bonus) {row} ({attack}) Attached mob (+2 bonus) {row}\n\n"
    )


def only(text):
    """The one foe, and all that was unsure about it."""
    (found,) = read(text).found
    return found.entry, "\n".join(found.unsure)
