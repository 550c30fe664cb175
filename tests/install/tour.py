"""Asking a server for each kind of page that its games have, and for the files that those pages name."""

import re

from tests.web.client import Party


def tour(http, *, scenarios=1):
    """Opens so many scenarios of each game, or with None all of them. Gives each page's text, by its path."""
    seen = {}

    def visit(path, **more):
        if path not in seen:
            seen[path] = text = http.get(path, **more).raise_for_status().text
            for file in re.findall(r'(?:src|href)="(/[^"]+\.(?:js|css|svg))"', text):
                visit(file)

    for path in "/", "/credits", "/import", "/api/docs":
        visit(path)
    for game in http.get("/api/games").json():
        visit(f"/games/{game['id']}")
        visit(f"/rules/{game['id']}")
        for scenario in game["scenarios"][:scenarios]:
            visit(f"/new/{game['id']}/{scenario['id']}")
            seats = [{"player": "me", "name": "Åsa 竜"}] * scenario["seats"]
            plan = {"game": game["id"], "scenario": scenario["id"], "seats": seats}
            seat = Party(http, http.post("/api/tables", json=plan).raise_for_status().json()).seats[-1]
            visit(f"/t/{seat.table_id}")
            for path in "/replay/1", "/chronicle?form=html":  # The first of them holds every panel.
                visit(seat.path + path, headers=seat.headers)
    return seen
