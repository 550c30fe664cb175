"""Terminals and pipes that do not speak UTF-8. `tests/install` has a whole server in such a locale."""

import pytest

from tests.cli.command import longtable


@pytest.mark.parametrize(("encoding", "title"), [("ascii", "Azraeem"), ("cp1252", "Azraeém")])
def test_a_title_is_printed_as_nearly_as_it_can_be(encoding, title):
    assert f"Ash and Flowers of {title}\n" in longtable("games", encoding=encoding)[1]


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437"])
@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("--help", "new-game"),
        ("roll d1ro1", "1->1"),
        ("odds 2d6", "#####"),
        ("roll 2d6+竜", "?"),
        ("simulate sky-and-sea --games 2 --jobs 1", "2 of 2 games finished"),
        ("play ash-and-flowers --seat 2 --seed 1", "Ash and Flowers of Azrae"),
    ],
)
def test_every_kind_of_output_fits(encoding, line, says):
    _, printed, complaint = longtable(*line.split(), typed="\n" * 5, encoding=encoding)
    assert says in printed + complaint
    assert "\\u" not in printed + complaint
