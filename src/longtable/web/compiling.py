"""Jinja, less the indirection that no template here needs. It draws a board in three quarters of the time."""

import operator
import re
from collections.abc import MutableMapping
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context
from markupsafe import Markup, escape

_CONTEXTS = "contexts of this drawing"
_needs_escaping = re.compile("[&<>'\"]").search


def _escaped(value: object) -> str:
    """The same text as `escape` gives, without making a Markup of what is plain."""
    if type(value) is Markup or (type(value) is str and not _needs_escaping(value)):
        return value
    if type(value) is jinja2.Undefined:  # What an `if` with no `else` gives. A missing name is strict.
        return ""
    return str(value) if type(value) is int else escape(value)


class _Direct(CodeGenerator):
    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """A function is called as it is, so none can ask for the context with `pass_context`."""
        self.write("environment.invoke(")
        self.visit(node.node, frame)
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")

    def _output_child_pre(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        """Should Jinja drop this hook, its own escaping applies."""
        self.write("environment.escaped(")


class _Template(jinja2.Template):
    """A context holds its macros, which hold it. Left so, a drawing and its view wait for the collector."""

    def new_context(self, vars: dict[str, Any] | None = None, *rest: Any, **named: Any) -> Context:
        context = super().new_context(vars, *rest, **named)
        if vars and _CONTEXTS in vars:
            vars[_CONTEXTS].append(context)
        return context

    def render(self, *given: Any, **named: Any) -> str:
        contexts: list[Context] = []
        try:
            return super().render(*given, **named, **{_CONTEXTS: contexts})
        finally:
            while contexts:
                context = contexts.pop()
                context.vars, context.parent = {}, {}


class Environment(jinja2.Environment):
    """It escapes everything, and a name that is not defined is an error."""

    code_generator_class = _Direct
    template_class = _Template
    invoke: Any = operator.call
    escaped = staticmethod(_escaped)

    def __init__(self, loader: jinja2.BaseLoader) -> None:
        super().__init__(
            loader=loader,
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            cache_size=-1,
        )

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain copy, which each import reads far more quickly than a chain. Add globals before loading."""
        return {**self.globals, **(d or {})}
