"""Playing through the API, in tests. The client may be Litestar's or one for a real server."""

from dataclasses import dataclass

import httpx


@dataclass
class Reader:
    """Whoever holds a token for a table."""

    http: httpx.Client
    table_id: str
    token: str

    @property
    def path(self):
        return f"/api/tables/{self.table_id}"

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"}

    def get(self, path=""):
        return self.http.get(self.path + path, headers=self.headers)

    def post(self, path, **body):
        return self.http.post(self.path + path, headers=self.headers, json=body)

    def look(self):
        return self.get().raise_for_status().json()

    def texts(self):
        return [line["text"] for line in self.look()["log"]]

    def prompt(self, kind):
        """The ID of the first open prompt of a kind."""
        return next(prompt["id"] for prompt in self.look()["prompts"] if prompt["kind"] == kind)

    def play(self, kind, **answer):
        return self.post("/moves", prompt=self.prompt(kind), answer=answer).raise_for_status().json()

    def follow_hint(self):
        """Whether there was one to follow."""
        hint = self.get("/hint").raise_for_status()
        return hint.status_code == 200 and self.post("/moves", **hint.json()).raise_for_status().is_success


@dataclass
class Party:
    """The reply to making a table, as readers: one for each seat with a token, and a watcher."""

    http: httpx.Client
    created: dict

    @property
    def code(self):
        return self.created["invite"].rpartition("/")[2]

    @property
    def seats(self):
        return [self.reader(seat["token"]) for seat in self.created["seats"] if "token" in seat]

    @property
    def watcher(self):
        return self.reader(self.code)

    def reader(self, token):
        return Reader(self.http, self.created["id"], token)

    def join(self, name, **more):
        return self.http.post(f"/api/invites/{self.code}", json={"name": name, **more})

    def sit(self, name, **more):
        return self.reader(self.join(name, **more).raise_for_status().json()["token"])

    def hide_charms(self):
        for seat in self.seats:
            seat.play("HideCharm", charm=1)
        return self

    def follow_hints(self, rounds=10_000):
        """Play until no seat has a move to make, or for so many rounds of the table."""
        for _ in range(rounds):
            if sum(seat.follow_hint() for seat in self.seats) == 0:
                return


def plan(*players, **more):
    seats = [{"player": player} if isinstance(player, str) else player for player in players or ("me", "me")]
    return {"game": "toy", "scenario": "race", "seats": seats, "pace": 0, **more}


def create(http, *players, **more):
    return Party(http, http.post("/api/tables", json=plan(*players, **more)).raise_for_status().json())


def ambush(http, *players, **more):
    """A table of the game with a referee."""
    return create(http, *players, **{"game": "ambush", "scenario": "cave"} | more)


def connect(server):
    """The server speaks plain HTTP, so no time is spent on loading certificates."""
    return httpx.Client(base_url=server.url, trust_env=False, verify=False, timeout=60)
