"""Schemathesis on our own API, in this process, with a referee's token at a real table."""

import json
from functools import cache

import schemathesis
from hypothesis import strategies as st
from schemathesis import GenerationMode

from tests.fuzz import damage
from tests.web.client import Party, create

LIBRARY_KEY = "a-key-for-the-fuzzer"


def api(hunt, http, game="sky-and-sea", scenario="ghouls", seats=3):
    """Every operation gets requests that fit its schema and requests that do not."""
    document = http.get("/api/openapi.json").json()
    schema = schemathesis.openapi.from_dict(document)
    for operation in (each.ok() for each in schema.get_all_operations()):
        referee = create(http, *["me"] * seats, game=game, scenario=scenario).seats[0]
        known = {"table_id": referee.table_id, "game_id": game}
        token = referee.token if "{table_id}" in operation.path else LIBRARY_KEY
        cases = operation.as_strategy() | operation.as_strategy(generation_mode=GenerationMode.NEGATIVE)
        documented = document["paths"][operation.path][operation.method]["responses"]
        hunt.run(cases, _sender(hunt, http, known, token, documented))


def _sender(hunt, http, known, token, documented):
    def send(case):
        case.path_parameters = {k: known.get(k, v) for k, v in (case.path_parameters or {}).items()}
        sent = case.as_transport_kwargs(base_url=str(http.base_url))
        hunt.note(sent["method"], sent["url"], sent.get("params"), sent.get("json"))
        reply = http.request(
            sent["method"],
            sent["url"],
            params=sent.get("params"),
            content=json.dumps(sent["json"]) if "json" in sent else None,
            headers={"Authorization": f"Bearer {token}"},
        )
        status = reply.status_code
        assert status < 500 and (str(status) in documented or status in (404, 405)), f"{status} {reply.text}"
        assert status < 400 or reply.json()["error"]
        return "read" if status < 400 else "refused"

    return send


def bodies(hunt, http):
    """A schema cannot guess a game's name or a prompt's fields, so sound bodies are damaged too."""
    scenarios = [(game["id"], each) for game in http.get("/api/games").json() for each in game["scenarios"]]

    @cache
    def plan(number):
        game, scenario = scenarios[number]
        rules = {each["name"]: each.get("default") for each in scenario["house_rules"]}
        seats = [{"player": "me", "name": "Ana"} for _ in range(scenario["seats"])]
        return {
            "game": game,
            "scenario": scenario["id"],
            "seats": seats,
            "rules": rules,
            "seed": 1,
            "pace": 1,
        }

    @cache
    def table(number):
        return Party(http, http.post("/api/tables", json=plan(number)).raise_for_status().json())

    def post(path, body, edits, headers=None):
        body = json.loads(json.dumps(body))
        hunt.note(path, body.get("scenario"), *damage.edit_document(body.get("answer", body), edits))
        status = http.post(path, content=json.dumps(body), headers=headers).status_code
        return "read" if status < 400 else "refused"

    def attempt(chosen):
        number, what, place, edits = chosen
        if what == "plan":
            return post("/api/tables", plan(number), edits)
        if what == "lab":
            return post(
                "/api/lab/settings", {k: plan(number)[k] for k in ("game", "scenario", "rules")}, edits
            )
        seat = damage.pick(table(number).seats, place)
        seat.follow_hint()
        if not (prompts := seat.look()["prompts"]):
            return "refused"
        prompt = damage.pick(prompts, place)
        move = {"prompt": prompt["id"], "answer": _likely(prompt["fields"])}
        post(f"{seat.path}/preview", move, edits, seat.headers)
        return post(f"{seat.path}/moves", move, edits, seat.headers)

    whats = st.sampled_from(["plan", "lab", "move", "move", "move"])
    numbers = st.sampled_from(range(len(scenarios)))
    hunt.run(st.tuples(numbers, whats, st.integers(0, 2**20), damage.document_edits()), attempt)


def _likely(fields):
    def value(field):
        if field["kind"] == "list":
            return [_likely(field["fields"])]
        first = field["options"][0]["id"] if field.get("options") else None
        return field.get("default") or {"pick": first, "text": "Words", "number": field["min"]}[field["kind"]]

    return {field["name"]: value(field) for field in fields}
