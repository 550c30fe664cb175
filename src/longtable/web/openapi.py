"""The OpenAPI document, which Litestar writes from the routes' types."""

from importlib.metadata import version
from typing import Any

from litestar import MediaType, Request, get
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.openapi.spec import Components, SecurityScheme

_TOKEN = SecurityScheme(
    type="http", scheme="bearer", description="A seat's token, or the invitation's code to watch."
)
_KEY = SecurityScheme(type="http", scheme="bearer", description="A library's key, which its owner makes up.")


def config() -> OpenAPIConfig:
    """Serves /schema/openapi.json. Litestar's own pages for it are left out, as they load from a CDN."""
    return OpenAPIConfig(
        title="Longtable",
        version=version("longtable"),
        description="Make a table, take a seat, and answer the prompts that the rules put to it.",
        components=Components(security_schemes={"token": _TOKEN, "key": _KEY}),
        use_handler_docstrings=True,
        operation_id_creator=lambda handler, *_: handler.handler_name,
        render_plugins=[JsonRenderPlugin(media_type=MediaType.JSON)],
    )


@get("/api/openapi.json", include_in_schema=False)
async def document(request: Request[Any, Any, Any]) -> dict[str, Any]:
    described: dict[str, Any] = request.app.openapi_schema.to_schema()
    return described
