from enum import StrEnum

import jinja2
import pytest
from markupsafe import Markup

from longtable.web.compiling import Environment

SOURCE = """{% macro box(text, more="") %}<b title="{{ text }}">{{ more }}{{ caller(text) }}</b>{% endmacro %}
{% for each in values %}
{% call(inner) box(each, more=twice(each)) %}{{ inner }}{{ loop.index }}{% endcall %}
{% endfor %}"""


class Tag(StrEnum):
    BOLD = "<b>"


def test_a_template_gives_what_jinja_alone_would():
    values = ["plain", *"<>&'\"", "a\n<", Markup("<i>"), Tag.BOLD, 7, True, None, 1.5, ["<"]]
    context = {"values": values, "twice": lambda value: f"{value}{value}"}
    ours = Environment(jinja2.DictLoader({"page": SOURCE})).get_template("page").render(context)
    assert ours == jinja2.Environment(autoescape=True, trim_blocks=True).from_string(SOURCE).render(context)
    assert "&lt;b&gt;" in ours


@pytest.mark.parametrize("source", ["{{ nothing }}", "{{ nothing() }}"])
def test_a_name_that_is_not_defined_is_an_error(source):
    with pytest.raises(jinja2.UndefinedError):
        Environment(jinja2.DictLoader({})).from_string(source).render()
