"""A bare game to hang test steps on, and a handle for playing a match by the names of its prompts."""

import msgspec
from msgspec import Struct, structs

from longtable.engine import Game, Role, Scenario
from longtable.engine.chance import Scripted
from longtable.engine.match import Match


class Notes(Struct):
    """A state that records what has happened. Each seat sees only its own secret."""

    done: list[str] = []
    secrets: dict[int, int] = {}


def _view(state, seat):
    return structs.replace(state, secrets={owner: n for owner, n in state.secrets.items() if owner == seat})


def game_of(first, **more):
    """A game for three that starts with a step, and knows every step of that step's module."""
    roles = [Role("Player", name, name) for name in "ABC"]
    scenario = Scenario(
        id="only", title="Only", roles=roles, seats=3, min_seats=2, start=lambda _: (Notes(), first)
    )
    return Game(
        id="bare",
        title="Bare",
        package=type(first).__module__,
        state=Notes,
        scenarios=[scenario],
        cards={},
        view=_view,
        imagine=lambda view, rng: view,
        **more,
    )


class Table:
    """Saves and loads the match at every move, so each test also shows that its pauses can be saved."""

    def __init__(self, game, *faces, seats=3):
        self.log = []
        setup = game.setup(game.scenarios[0].id, [None] * seats, {}, unattended=False)
        self._accept(Match.start(game, setup, Scripted(*faces)))

    @property
    def state(self):
        return self.match.flow.position.state

    @property
    def waiting_for(self):
        return self.match.sight(None).waiting_for

    def asked(self, seat):
        return [prompt["kind"] for prompt in self.match.sight(seat).prompts if prompt["required"]]

    def offered(self, seat):
        return [prompt["kind"] for prompt in self.match.sight(seat).prompts if not prompt["required"]]

    def prompt(self, seat, name):
        """The open prompt of that kind, or with that button."""
        return next(each for each in self.match.sight(seat).prompts if name in (each["kind"], each["button"]))

    def move(self, seat, name, *faces, **answer):
        chance = Scripted(*faces)
        change = self._accept(self.match.move(seat, self.prompt(seat, name)["id"], answer, chance))
        assert not chance.faces, "The move left scripted faces unused."
        return change

    def undo(self, seat):
        return self._accept(self.match.undo(seat))

    def can_undo(self, seat):
        return self.match.sight(seat).can_undo

    def versions(self):
        """Each seat's, and last the watchers'."""
        return [reader.version for reader in self.match.books.readers]

    def _accept(self, change):
        saved = msgspec.json.decode(msgspec.json.encode(change.match.saved))
        self.match = Match.load(change.match.game, saved)
        self.log += change.log
        return change
