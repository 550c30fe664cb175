"""A referee's pictures."""

import re
from io import BytesIO

import pytest
from msgspec import structs
from PIL import ExifTags, Image, PngImagePlugin

from longtable.engine.errors import Malformed
from longtable.hosting import pictures
from longtable.hosting.transfer import export_table, import_table
from longtable.store import archive
from tests.hosting.tables import LINKS
from tests.refereed import AMBUSH
from tests.web.client import ambush


def file(kind="PNG", size=(40, 20), mode="RGB", **options):
    written = BytesIO()
    Image.new(mode, size, "red").save(written, kind, **options)
    return written.getvalue()


def upload(reader, data):
    return reader.http.post(f"{reader.path}/pictures", content=data, headers=reader.headers)


def served(reader, data):
    return reader.http.get(upload(reader, data).raise_for_status().json()["url"], headers=reader.headers)


def fetch(reader, picture_id):
    return reader.http.get(f"/t/{reader.table_id}/pictures/{picture_id}", headers=reader.headers)


@pytest.fixture
def referee(refereed):
    return ambush(refereed, "me", "me").seats[0]


@pytest.mark.parametrize(
    ("kind", "mode", "media_type"),
    [("PNG", "RGBA", "png"), ("JPEG", "CMYK", "jpeg"), ("GIF", "P", "gif"), ("WEBP", "RGB", "webp")],
)
def test_a_picture_is_served_as_its_kind(referee, kind, mode, media_type):
    reply = upload(referee, file(kind, mode=mode))
    assert reply.status_code == 201 and re.fullmatch("[0-9a-f]{32}", reply.json()["id"])
    assert reply.json()["url"] == f"/t/{referee.table_id}/pictures/{reply.json()['id']}"
    got = referee.http.get(reply.json()["url"], headers=referee.headers)
    assert (
        got.headers["Content-Type"] == f"image/{media_type}" and "immutable" in got.headers["Cache-Control"]
    )
    assert Image.open(BytesIO(got.content)).size == (40, 20)


@pytest.mark.parametrize("kind", ["JPEG", "MPO", "PNG", "WEBP"])
def test_a_photo_is_turned_upright_and_loses_its_metadata(referee, kind):
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif[ExifTags.Base.Orientation] = 6
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSAreaInformation] = "my home"
    text.add_text("Place", "my home")
    second = {"save_all": True, "append_images": [Image.new("RGB", (4, 4))]} if kind == "MPO" else {}
    photo = file(kind, exif=exif, comment="my home", xmp=b"my home", pnginfo=text, **second)
    clean = served(referee, photo + b"my home").content
    assert b"my home" in photo and b"my home" not in clean
    assert Image.open(BytesIO(clean)).size == (20, 40) and not Image.open(BytesIO(clean)).getexif()


@pytest.mark.parametrize("kind", ["GIF", "PNG", "WEBP"])
def test_an_animation_keeps_its_frames_and_their_timing(referee, kind):
    more = [Image.new("RGB", (40, 20), "blue")]
    moving = file(kind, save_all=True, append_images=more, duration=[50, 200], loop=0)
    image = Image.open(BytesIO(served(referee, moving).content))
    image.seek(1)
    assert image.convert("RGB").getpixel((1, 1))[2] > 250
    assert (image.n_frames, image.info["duration"]) == (2, 200)


@pytest.mark.parametrize(
    ("data", "status", "says"),
    [
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', 422, "Export an SVG drawing as a PNG"),
        (file("BMP"), 422, "not a PNG, JPEG, GIF or WebP"),
        (b"", 422, "empty"),
        (file(size=(400, 400))[:200], 422, "damaged or cut short"),
        (file(size=(6000, 5001), mode="1"), 413, "30 million pixels"),
        (b"\0" * (pictures.MOST_BYTES + 1), 413, "10 MiB"),
    ],
    ids=["svg", "bmp", "empty", "cut", "pixels", "bytes"],
)
def test_what_is_no_fit_picture_is_refused_with_the_reason(referee, data, status, says):
    reply = upload(referee, data)
    assert reply.status_code == status and says in reply.json()["error"]


@pytest.mark.parametrize(
    ("limit", "most", "says"),
    [("MOST_AT_A_TABLE", 1, "at most 1 pictures"), ("MOST_BYTES_AT_A_TABLE", 150, "come to at most")],
)
def test_a_table_has_room_for_only_so_much(referee, monkeypatch, limit, most, says):
    monkeypatch.setattr(pictures, limit, most)
    first, second = upload(referee, file()), upload(referee, file())
    assert (first.status_code, second.status_code) == (201, 413) and says in second.json()["error"]


def test_only_the_referee_uploads_and_a_move_names_only_this_tables_pictures(refereed, referee):
    party = ambush(refereed, "me", "me")
    assert [upload(reader, file()).status_code for reader in (party.seats[1], party.watcher)] == [409, 409]
    ours, theirs = (upload(each, file()).json()["id"] for each in (referee, party.seats[0]))
    assert (
        refereed.get(f"/t/{referee.table_id}/pictures/{theirs}", headers=referee.headers).status_code == 404
    )
    for answer in {"picture": theirs}, {"picture": ours, "more": [{"picture": theirs}]}:
        move = {"prompt": referee.prompt("Show"), "answer": answer}
        assert "no such picture" in referee.post("/preview", **move).json()["says"]
        assert referee.post("/moves", **move).status_code == 422
    referee.play("Show", picture=ours)
    assert referee.look()["view"]["pictures"] == [ours]


def test_pictures_travel_with_their_table_and_a_false_one_does_not(referee, store):
    picture_id = upload(referee, file()).json()["id"]
    exported = archive.decode(archive.encode(export_table(store, referee.table_id)))
    created = import_table(store, exported, {"ambush": AMBUSH}, LINKS)
    moved = type(referee)(referee.http, created.id, created.seats[0].token)
    assert fetch(moved, picture_id).raise_for_status().content == fetch(referee, picture_id).content
    moved.play("Show", picture=picture_id)

    (true,) = exported.pictures
    for lie in {"media_type": "text/html"}, {"data": b"<p>"}, {"id": "../x"}:
        exported.pictures = [structs.replace(true, **lie)]
        with pytest.raises(Malformed, match="picture number 1"):
            import_table(store, exported, {"ambush": AMBUSH}, LINKS)


def test_a_player_is_served_a_picture_only_once_it_is_shown(refereed):
    referee, player = ambush(refereed, "me", "me").seats
    picture = upload(referee, file()).json()
    assert fetch(player, picture["id"]).status_code == 404
    referee.play("Show", picture=picture["id"])
    assert fetch(player, picture["id"]).status_code == 200
    assert refereed.get(picture["url"]).is_client_error
    assert refereed.get(picture["url"], headers={"Cookie": f"seat-1={player.token}"}).status_code == 200
