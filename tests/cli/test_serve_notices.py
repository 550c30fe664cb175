import pytest

from longtable.cli import main
from longtable.web import server


def serve(tmp_path, *flags):
    with pytest.raises(SystemExit) as ended:
        main(["serve", "--port", "0", "--no-browser", "--data", str(tmp_path), *flags])
    return ended.value.code


def test_services_and_the_address_in_links_can_come_from_the_environment(tmp_path, monkeypatch):
    outboxes = []
    monkeypatch.setattr(server, "run", lambda app, *_: outboxes.append(app.state.notifier.outbox))
    serve(tmp_path)
    monkeypatch.setenv("LONGTABLE_NOTICES", "discord mailtos://me:secret@mail.test")
    monkeypatch.setenv("LONGTABLE_PUBLIC_URL", "https://table.test/")
    serve(tmp_path)
    assert [list(each.services) for each in outboxes] == [[], ["discord", "mail"]]
    assert outboxes[0].url.startswith("http://127.0.0.1:")
    assert outboxes[1].url == "https://table.test"


@pytest.mark.parametrize(("flag", "value"), [("--notices", "pigeon"), ("--public-url", "table.test/games")])
def test_a_bad_setting_stops_the_server_with_one_line(tmp_path, capsys, flag, value):
    assert serve(tmp_path, flag, value) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith(flag)
