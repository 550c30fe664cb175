import msgspec
from litestar.routes import HTTPRoute

from longtable import shelf
from longtable.hosting import TableView
from longtable.hosting.shapes import GameListing
from tests.toy import TOY
from tests.web.client import create


def test_the_document_describes_every_route_of_the_api(http):
    document = http.get("/api/openapi.json").json()
    assert document == http.get("/schema/openapi.json").json()
    assert document["components"]["securitySchemes"]["token"]["scheme"] == "bearer"

    routes = {route.path_format for route in http.app.routes if isinstance(route, HTTPRoute)}
    pages = {"/api/docs", "/api/openapi.json"}
    assert set(document["paths"]) == {path for path in routes - pages if path.startswith("/api/")}
    for path, operations in document["paths"].items():
        for operation in operations.values():
            assert " " in operation["summary"]
            is_private = "{table_id}" in path or path.startswith("/api/library/")
            assert ("security" in operation) == ("401" in operation["responses"]) == is_private
            for status, response in operation["responses"].items():
                if int(status) >= 400:
                    assert response["content"]["application/json"]["schema"]["$ref"].endswith("/Problem")


def test_the_documented_shapes_leave_out_nothing_that_is_sent(http):
    north, _ = create(http).hide_charms().seats
    listings = [game.describe() for game in (TOY, *shelf.installed().values())]
    for sent, shape in [(north.look(), TableView), (listings, list[GameListing])]:
        assert msgspec.to_builtins(msgspec.convert(sent, shape)) == sent
