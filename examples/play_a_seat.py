"""Play a seat of any game over HTTP, with the standard library alone.

Usage: python play_a_seat.py INVITATION [NAME]
"""

import json
import sys
import time
import uuid
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen


def call(url: str, token: str = "", body: Any = None) -> Any:
    """GET, or with a body POST. A reply with no content is None."""
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
    with urlopen(Request(url, None if body is None else json.dumps(body).encode(), headers)) as reply:
        return json.loads(reply.read() or "null")


def choose(table_url: str, token: str, table: Any) -> Any:
    """Your own play goes here, from `table["view"]` and `table["prompts"]`. This one takes the hint."""
    return call(f"{table_url}/hint", token)


def play(invitation: str, name: str = "Robot") -> None:
    server, _, code = invitation.partition("/join/")
    seat = call(f"{server}/api/invites/{code}", body={"name": name})
    table_url, token = f"{server}/api/tables/{seat['id']}", seat["token"]
    while not (table := call(table_url, token))["over"]:
        is_asked = any(prompt["required"] for prompt in table["prompts"])
        if not (is_asked and (move := choose(table_url, token, table))):
            time.sleep(0.2)
            continue
        body = {"prompt": move["prompt"], "answer": move["answer"], "key": uuid.uuid4().hex}
        try:
            call(f"{table_url}/moves", token, body)
        except HTTPError as refusal:
            if refusal.code != 409:  # That one only means that play has moved on.
                raise
    print(table["result"]["says"])


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3) or "/join/" not in sys.argv[1]:
        sys.exit(__doc__)
    try:
        play(*sys.argv[1:])
    except HTTPError as refusal:
        sys.exit(json.load(refusal)["error"])
