"""Games in which every name, library entry and text field that will take markup has been given some."""

import re
from contextlib import suppress
from functools import cache
from itertools import count
from random import Random
from uuid import uuid4

import msgspec

from longtable.engine import forms
from longtable.engine.chance import Seeded
from longtable.engine.errors import Denied
from longtable.engine.match import Match
from longtable.lab import reports
from longtable.lab.crews import Crew
from longtable.lab.reference import reference_to
from longtable.lab.study import Study
from longtable.lab.subject import Subject
from longtable.library.keeper import Keeper
from tests.played import Played
from tests.web.client import Party

MARK = "<q8>z\"q8 z'q8"
"""It would open an element, or end either kind of attribute."""
AS_TEXT = "&lt;q8&gt;"
_UNESCAPED_OR_TWICE = re.compile(r"""<q8|z["']q8|&amp;(lt;|#34;|#39;)q8""", re.IGNORECASE)
_TRIES = 24


def leaks(html):
    return [html[max(found.start() - 80, 0) : found.end()] for found in _UNESCAPED_OR_TWICE.finditer(html)]


class Vandal:
    """`met` and `filled` hold text fields, each as its prompt's kind and its name."""

    def __init__(self, store, game):
        self.store, self.game, self.rng = store, game, Random(1)
        self.met, self.filled, self._tried = set(), set(), set()
        self._numbers = count()
        self.entry = cache(self._entry)

    def play(self, scenario_id, moves):
        scenario, chance = self.game.scenario(scenario_id), Seeded(1)
        self._tried.clear()
        names = [self._words() for _ in range(scenario.seats)]
        fields = self.game.house_rules_of(scenario_id)
        for rules in (self._marked(fields, dict(scenario.brief), set()), dict(scenario.brief)):
            with suppress(Denied):
                setup = self.game.setup(scenario_id, names, rules, unattended=False)
                played = Played(self.game, scenario_id, rules, names)
                played.add(Match.start(self.game, setup, chance))
                break
        for _ in range(moves):
            if not played.match.flow.waiting_for:
                break
            self._move(played, chance)
        return played

    def _move(self, played, chance):
        for seat, prompt, answer, used in self._ideas(played.match):
            with suppress(Denied):
                played.add(played.match.move(seat, prompt["id"], answer, chance), seat)
                self.filled |= {(prompt["kind"], name) for name in used}
                return

    def _ideas(self, match):
        """Random answers that reach a text field for the first time, and after those a bot's."""
        prompts = [
            (seat, each) for seat in range(len(match.books.readers) - 1) for each in match.sight(seat).prompts
        ]
        for seat, prompt in sorted(prompts, key=lambda each: each[1]["grave"]):
            fields = match.form(seat, prompt["id"]).fields
            wanted = {(prompt["kind"], name) for name in _text_fields(fields)}
            self.met |= wanted
            if new := wanted - self.filled - self._tried:
                for attempt in range(_TRIES):
                    used = set()
                    spared = {name for _, name in sorted(wanted) if attempt > 1 and self.rng.random() < 0.4}
                    answer = self._marked(fields, self._guess(fields, new, is_bare=attempt % 2), used, spared)
                    if new & {(prompt["kind"], name) for name in used}:
                        yield seat, prompt, answer, used
                self._tried |= new
        seat, used = match.flow.waiting_for[0], set()
        hint = match.hint(seat, "steady", self.rng)
        prompt = next(each for each in match.sight(seat).prompts if each["id"] == hint.prompt)
        yield seat, prompt, self._marked(match.form(seat, hint.prompt).fields, hint.answer, used), used
        yield seat, prompt, hint.answer, set()

    def _guess(self, fields, wanted, *, is_bare):
        """One that makes a wanted field apply. A bare one leaves the rest at their defaults."""
        values = {} if is_bare else forms.sample(fields, self.rng)
        names = {name for _, name in wanted}
        field = self.rng.choice([each for each in fields if names & set(_text_fields([each]))])
        if field.when and field.when[1]:
            values[field.when[0]] = self.rng.choice(list(field.when[1]))
        if isinstance(field, forms.Rows):
            values[field.name] = [forms.sample(field.fields, self.rng) for _ in range(field.min or 1)]
        return forms.write(fields, values)

    def _marked(self, fields, answer, used, spared=()):
        """Some fields take only certain words, and would have the whole answer refused."""
        answer = dict(answer)
        for field in fields:
            if field.name in spared or not field.applies(forms.read_partial(fields, answer)):
                continue
            if isinstance(field, forms.Rows):
                rows = answer.get(field.name) or field.write(field.default)
                answer[field.name] = [self._marked(field.fields, row, used, spared) for row in rows]
            elif isinstance(field, forms.Text) and not isinstance(field, forms.Upload):
                answer[field.name] = self._text(field)
                used.add(field.name)
        return answer

    def _text(self, field):
        if isinstance(field, forms.FromLibrary):
            return self.entry(field.kinds[0], next(iter(field.suggestions), None))
        if isinstance(field, forms.Sheet):
            return f"Unit\tSize\tPoints\n{self._words()}\t8\t200"
        return self._words()[: field.max]

    def _words(self):
        return f"{MARK}{next(self._numbers)}"

    def _entry(self, kind, name):
        """A built-in entry as a file, with markup in each of its texts that may hold any words."""
        keeper = Keeper(self.store, self.game, uuid4().hex)
        found = [each for (of, _), each in keeper.library().everything.items() if of == kind]
        if not found:
            return ""
        entry = next((each for each in found if each["name"] == name), found[0])
        entry = msgspec.json.decode(msgspec.json.encode(entry)) | {"name": self._words()}
        for parent, key in {place: (parent, key) for place, parent, key in _texts(entry)}.values():
            before, parent[key] = parent[key], self._words()
            if keeper.check(kind, entry).faults:
                parent[key] = before
        keeper.save(kind, entry)
        return keeper.export(kind, entry["name"])


def _text_fields(fields):
    for field in fields:
        if isinstance(field, forms.Rows):
            yield from _text_fields(field.fields)
        elif isinstance(field, forms.Text) and not isinstance(field, forms.Upload):
            yield field.name


def _texts(node, place=""):
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        inner = f"{place}.{key}" if isinstance(node, dict) else place
        if isinstance(child, str):
            yield inner, node, key
        elif isinstance(child, dict | list):
            yield from _texts(child, inner)


def pages_of(http, played, frames):
    """The HTML that the server makes of a table, by what it is."""
    party = Party(http, msgspec.to_builtins(played.save(http.app.state.store)))
    first, table = party.seats[0], party.created["id"]
    first.post("/chat", text=f"/roll d6 # {MARK}").raise_for_status()
    paths = [f"/t/{table}{tail}" for tail in ("", "/replay", "/chronicle", "/dice")]
    for path in [*paths, f"/join/{party.code}", f"/screen/{party.code}", f"/rules/{MARK}"]:
        yield path, http.get(path).text
    for reader in (first, party.seats[-1], party.watcher):
        with http.websocket_connect(reader.path + "/live") as socket:
            socket.send_json({"token": reader.token, "panels": True})
            yield "panels", "".join(socket.receive_json()["panels"].values())
    steps = first.get("/replay").json()["steps"]
    for step in range(steps, 0, -max(steps // frames, 1)):
        yield "replay", "".join(first.get(f"/replay/{step}").raise_for_status().json()["panels"].values())
    yield "chronicle", first.get("/chronicle?mechanics=true").raise_for_status().text
    markdown = first.get("/chronicle?mechanics=true&form=markdown").raise_for_status().text
    yield "markdown", re.sub(r"""\\<|["']""", "", markdown)


def lab_reports(vandal):
    """Of one game of each kind of entry that can be played."""
    game = vandal.game
    for kind in (each for each in (game.content.kinds if game.content else ()) if each.played_in):
        names = [None] * game.scenario(kind.played_in).seats
        setup = game.setup(kind.played_in, names, {kind.id: vandal.entry(kind.id, None)}, unattended=True)
        study = Study(Subject(reference_to(game), setup), 1, 0)
        for _ in study.run(Crew()):
            pass
        yield "lab", reports.as_html(study.findings()).decode() + reports.fragment(study.findings())
