import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from longtable.engine.delta import diff, patch

_documents = st.recursive(
    st.sampled_from([None, True, False, 0, 1, 1.0, "a"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("xyz"), inner),
    max_leaves=8,
)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(_documents, _documents)
def test_a_delta_turns_one_document_into_the_other_and_changes_neither(old, new):
    before = json.dumps([old, new])
    stored = json.loads(json.dumps(diff(old, new)))
    assert json.dumps(patch(old, stored)) == json.dumps(new)
    assert json.dumps([old, new]) == before


@pytest.mark.parametrize(("old", "new"), [({"x": 1, "y": 2}, {"y": 2, "x": 1}), (1, True), (1, 1.0)])
def test_a_change_that_equality_overlooks_is_kept(old, new):
    old, new = {"deep": [old]}, {"deep": [new]}
    assert json.dumps(patch(old, diff(old, new))) == json.dumps(new)


def test_a_delta_holds_only_what_changed():
    old = {"same": list(range(100)), "dice": [1, 2, 3], "gone": 0}
    new = {"same": list(range(100)), "dice": [1, 6]}
    assert diff(old, new) == [[["gone"]], [["dice", 2]], [["dice", 1], 6]]
    assert diff(old, old) == []
