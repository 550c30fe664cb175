"""An open prompt as it is sent to its seat."""

from functools import lru_cache

from msgspec import Struct, json

from longtable.engine import forms
from longtable.engine.flow import Flow, Open
from longtable.engine.habits import SetHabits
from longtable.engine.parley import Forgo
from longtable.engine.steps import Prompt


class Posed(Struct):
    form: forms.Form
    wire: forms.Wire


def pose(flow: Flow, chosen: Open, prompt_id: str) -> Posed:
    prompt = chosen.prompt
    is_about_habits = type(prompt) is SetHabits
    form, fields = _about_habits(json.encode(prompt)) if is_about_habits else _with_fields(flow.form(chosen))
    wire = {
        "id": prompt_id,
        "label": form.label,
        "required": chosen.required,
        "fields": fields,
        "kind": prompt.__struct_config__.tag,
        "button": form.button,
        "help": form.help,
        "rule": form.rule,
        "grave": form.grave,
        "rare": form.rare,
        "anytime": chosen.thread is None,
        "previews": type(prompt).preview is not Prompt.preview,
        "topic": prompt.about() if isinstance(prompt, Forgo) else None,
    }
    return Posed(form, wire)


def _with_fields(form: forms.Form) -> tuple[forms.Form, list[forms.Wire]]:
    return form, [field.describe() for field in form.fields]


@lru_cache(maxsize=500)
def _about_habits(prompt: bytes) -> tuple[forms.Form, list[forms.Wire]]:
    """Every seat always has this form, and no state comes into it."""
    return _with_fields(json.decode(prompt, type=SetHabits).form(None))
