"""A Saga: the order of its Ordeals, the Judging, the Final Ordeal and what it leaves behind."""
