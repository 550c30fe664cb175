"""Importing what a game's own reader finds in a pasted text, a text file or a PDF."""

import re
from dataclasses import dataclass
from typing import cast

from longtable.engine import Reader, Refused
from longtable.kit.drafts import Draft, examine
from longtable.kit.entry_files import decoded, other_format
from longtable.kit.references import plain
from longtable.library.importing import merged
from longtable.library.library import Library, needs_first, told
from longtable.library.pdf import is_pdf, pages_of
from longtable.library.views import Imported, Report, Skipped

MOST_CHARACTERS = 5_000_000
MOST_FOUND = 500

_TOML = re.compile(r"^[^\S\n]*+(?:\[\[[\w ]{1,40}\]\]|\[\w{1,40}\][^\S\n]*+$|game *=)", re.M | re.I)


@dataclass(frozen=True)
class Source:
    name: str
    text: str
    page_lengths: list[int]
    """A PDF's, in lines."""

    def where(self, line: int, name: str) -> str:
        place, passed = f"line {line}", 0
        for page, length in enumerate(self.page_lengths, 1):
            if passed < line:
                place = f"page {page}"
            passed += length
        return f"{place}, “{name[:40]}”" if name else place


def source_of(data: bytes, name: str, reader: Reader) -> Source | None:
    """What the reader is to read, unless this is a TOML file."""
    try:
        if is_pdf(data):
            pages = ["\n".join(page.splitlines()) for page in pages_of(data)]
            source = Source(name, "\n\f".join(pages), [page.count("\n") + 1 for page in pages])
        else:
            source = Source(name, re.sub("\r{0,2}\n|\r", "\n", decoded(data)), [])
            if _TOML.search(source.text):
                return None
            if what := other_format(source.text):
                raise Refused(
                    f"This file is {what}. Give {reader.reads} as plain text or a PDF, or give TOML."
                )
        if len(source.text) > MOST_CHARACTERS:
            raise Refused(f"This text has more than {MOST_CHARACTERS:,} characters. Split it.")
    except Refused as fault:
        raise _refusal(name, fault.message) from fault
    return source


def _refusal(name: str, says: str) -> Refused:
    return Refused(f"{name}: {says}" if name else says)


def read_into(library: Library, source: Source, reader: Reader, *, replace: bool) -> tuple[Library, Report]:
    """The library with every sound entry that was found. The rest are skipped, each with its reason."""
    reading = reader.read(source.text, library.entries)
    if not (reading.found or reading.unread):
        raise _refusal(source.name, f"No {reader.reads} were found. {reader.layout}")
    if len(reading.found) + len(reading.unread) > MOST_FOUND:
        raise _refusal(source.name, f"This has more than {MOST_FOUND} {reader.reads}. Split it.")
    kinds = library.kinds
    drafts = [Draft(kinds[each.kind], plain(each.entry)) for each in reading.found]
    offered = [
        Draft(kinds[kind], plain(each)) for kind in kinds for each in reading.supporting.of(kind).values()
    ]
    examine([*offered, *drafts], library.content.kinds, library.entries)

    sound = {draft.key: draft.plain for draft in [*offered, *drafts] if not draft.faults}
    needed = needs_first([draft.key for draft in drafts if not draft.faults], sound, kinds)
    supporting = [draft for draft in offered if draft.key in needed]
    arriving = [*supporting, *(draft for draft in drafts if not draft.faults)]
    after, outcomes = merged(library, arriving, replace=replace)

    report = Report([], [])
    for draft in supporting:
        if not isinstance(outcome := outcomes[draft.key], str):
            report.supporting.append(outcome)
    skipped = [(each.line, each.name, each.why) for each in reading.unread]
    for found, draft in zip(reading.found, drafts, strict=True):
        outcome = told(draft) if draft.faults else outcomes[draft.key]
        if isinstance(outcome, str):
            skipped.append((found.line, draft.name, outcome))
        else:
            seen = {"where": source.where(found.line, ""), "read": found.read, "unsure": list(found.unsure)}
            report.imported.append(cast(Imported, {**outcome, **found.facts, **seen}))
    report.skipped = [Skipped(source.where(line, name), why) for line, name, why in sorted(skipped)]
    return after, report
