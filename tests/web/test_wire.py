import pytest
from websockets.frames import Frame, Opcode

from longtable.web.wire import _header


@pytest.mark.parametrize("size", [0, 125, 126, 2**16 - 1, 2**16])
def test_a_text_is_framed_as_the_library_would_frame_it(size):
    payload = b"x" * size
    assert _header(size) + payload == Frame(Opcode.TEXT, payload).serialize(mask=False)
