"""Whatever is sent here goes to a mock on loopback."""

import pytest
from apprise.plugins.discord import NotifyDiscord
from apprise.plugins.slack import NotifySlack

from longtable.engine.errors import Malformed, Refused
from longtable.hosting.chat import TooFast
from longtable.hosting.notices import outbox, services
from longtable.hosting.notices.outbox import Destination, Notice, Outbox, Undelivered
from tests.mock_service import mail_service, taken, web_service

pytestmark = pytest.mark.anyio

NOTICE = Notice("Your move, Åsa", "Come.\nhttps://table.test/t/abc")
DISCORD, SLACK = f"{'1' * 18}/{'a-_' * 20}", f"T0000000A/B0000000B/{'c' * 24}"
GOOD = {"discord": DISCORD, "slack": SLACK, "ntfy": "turn", "mail": "ann@home.test"}
ALL = ["discord", "slack", "ntfy", "mailtos://me:secret@mail.test"]


@pytest.fixture
def mock():
    with web_service() as running:
        yield running


@pytest.mark.parametrize(
    ("service", "plugin", "setting", "pasted", "path"),
    [
        ("discord", NotifyDiscord, "notify_url", "https://discord.com/api/webhooks/", DISCORD),
        ("slack", NotifySlack, "webhook_url", "https://hooks.slack.com/services/", SLACK),
    ],
)
async def test_a_pasted_webhook_is_called(mock, monkeypatch, service, plugin, setting, pasted, path):
    monkeypatch.setattr(plugin, setting, f"http://{mock.address}")
    await Outbox([service]).send(Destination(service, f" {pasted}{path}\n"), NOTICE)
    (sent,) = taken(mock)
    assert sent["path"] == f"/{path}"
    assert "Your move, Åsa" in str(sent)
    assert "https://table.test/t/abc" in str(sent)


async def test_a_topic_stays_on_the_operators_server_under_its_prefix(mock):
    await Outbox([f"ntfy://{mock.address}/games-"]).send(Destination("ntfy", "localhost"), NOTICE)
    assert taken(mock) == [
        {"path": "/", "topic": "games-localhost", "title": NOTICE.title, "message": NOTICE.body}
    ]


async def test_mail_goes_through_the_operators_server_to_one_address():
    with mail_service() as mock:
        allowed = Outbox([f"mailto://{mock.address}?from=games+table@table.test"])
        await allowed.send(Destination("mail", "ann+games@home.test"), NOTICE)
        ((recipients, message),) = taken(mock)
    assert (recipients, message["Subject"]) == (["ann+games@home.test"], NOTICE.title)
    assert "games+table@table.test" in message["From"]
    assert message.get_content().split() == NOTICE.body.split()


async def test_a_redirect_is_not_followed_even_if_the_operators_url_allows_it(mock):
    mock.status = 307
    with pytest.raises(Undelivered, match="ntfy did not take the notice"):
        await Outbox([f"ntfy://{mock.address}?Redirect=yes"]).send(Destination("ntfy", "turn"), NOTICE)
    assert [sent["path"] for sent in taken(mock)] == ["/"]


async def test_only_allowed_services_are_used_and_none_by_default(mock):
    with pytest.raises(Refused, match="only by ntfy"):
        Outbox([f"ntfy://{mock.address}"]).service(Destination("discord", DISCORD))
    with pytest.raises(Refused, match="sends no notices"):
        Outbox().service(Destination("ntfy", "turn"))


async def test_one_mailbox_cannot_be_flooded_with_tests(mock, monkeypatch):
    monkeypatch.setattr(outbox, "MOST_TESTS_AN_HOUR", 1)
    allowed = Outbox([f"ntfy://{mock.address}"])
    await allowed.send(Destination("ntfy", "turn"), NOTICE, is_a_test=True)
    with pytest.raises(TooFast):
        await allowed.send(Destination("ntfy", "TURN "), NOTICE, is_a_test=True)
    await allowed.send(Destination("ntfy", "turn"), NOTICE)
    assert len(taken(mock)) == 2


@pytest.mark.parametrize("name", GOOD)
def test_a_player_can_add_nothing_to_a_mailbox(name):
    service, good = services.allow(ALL)[name], GOOD[name]
    assert service.mailbox(good) == good
    after = [
        "?template=notes.txt",
        "&smtp=other.test",
        "/../x",
        "#x",
        "%2Fx",
        "@other.test",
        ":80",
        "\nx",
        "\0",
        "é",
    ]
    after += [f"{gap}json://other.test" for gap in ", ;"]
    before = ["https://other.test/", "https://discord.com.other.test/api/webhooks/", "x@", "../", "Ann <"]
    for bad in ["", "x" * 500, *(good + each for each in after), *(each + good for each in before)]:
        with pytest.raises(Refused, match="write it like"):
            service.url(bad)


@pytest.mark.parametrize(
    ("settings", "says"),
    [
        (["mail"], "no service"),
        (["json://me:secret@other.test"], "no service"),
        (["ntfy://"], "no service"),
        (["ntfy://me:secret@other.test:port"], "no service"),
        ([f"discord://{DISCORD}"], "no service"),
        (["mailtos://me:secret@mail.test?BCC=me@mail.test"], "leave the recipient out"),
        (["mailtos://me:secret@mail.test/me@mail.test"], "leave the recipient out"),
        (["ntfy", "ntfys://other.test"], "two ntfy services"),
        (["mailtos://me:secret@mail.test?mode=pigeon"], "Apprise cannot use"),
    ],
)
def test_a_bad_setting_is_explained_without_its_password(settings, says, caplog):
    with pytest.raises(Malformed, match=says) as caught:
        Outbox(settings)
    assert "secret" not in caught.value.message + caplog.text
