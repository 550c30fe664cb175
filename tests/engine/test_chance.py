from longtable.engine import chance


def test_the_secure_generator_passes_over_the_words_that_would_favour_a_face(monkeypatch):
    monkeypatch.setattr(chance, "_unused", [11, 4, 3, 0])  # 2**64 leaves 4 over when it is divided by 6.
    assert [chance.Secure().roll(6) for _ in range(2)] == [5, 6]
    assert {chance.Secure().roll(6) for _ in range(600)} == {1, 2, 3, 4, 5, 6}
