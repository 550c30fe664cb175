"""What the docs point to is there."""

import re
import shlex

import pytest

from tests.docs.pages import PAGES, ROOT, commands, prose, read


def links(page):
    found = re.findall(r'(?:\]\(|src=")(?!https?:)([^)#"]*)#?([^)"]*)', prose(page))
    return [((page.parent / file).resolve() if file else page, anchor) for file, anchor in found]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    assert [file.name for file, _ in links(page) if not file.exists()] == []
    assert [f"{file.name}#{at}" for file, at in links(page) if at and at not in anchors(file)] == []


def test_every_page_and_picture_is_linked_to():
    linked = {file for page in PAGES for file, _ in links(page) if file != page}
    assert [each.name for each in (ROOT / "docs").rglob("*.*") if each not in linked] == []


def test_every_script_and_make_target_exists():
    targets = re.findall(r"^(\w+):", read(ROOT / "Makefile"), re.MULTILINE)
    for page, line in commands("python", "make"):
        match shlex.split(line, comments=True):
            case ["make", target, *_]:
                assert target in targets, (page, line)
            case ["python", "-m", module, *_] if module.startswith(("bench", "tests")):
                path = ROOT.joinpath(*module.split("."))
                assert path.with_suffix(".py").exists() or (path / "__main__.py").exists(), (page, line)
            case ["python", script, *_] if script.endswith(".py"):
                assert (ROOT / script).exists(), (page, line)
