"""Jinja, less the indirection that no template here needs. It draws a board in three quarters of the time."""

import operator
import re
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from markupsafe import Markup, escape

_needs_escaping = re.compile("[&<>'\"]").search


def _escaped(value: object) -> str:
    """The same text as `escape` gives, without making a Markup of what is plain."""
    if type(value) is Markup or (type(value) is str and not _needs_escaping(value)):
        return value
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


class Environment(jinja2.Environment):
    """It escapes everything, and a name that is not defined is an error."""

    code_generator_class = _Direct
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
        )
