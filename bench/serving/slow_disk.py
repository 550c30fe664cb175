"""`longtable`, with 5 ms added to every commit."""

import time

from longtable.cli import main
from longtable.store.database import Store

save = Store.save


def save_slowly(store, writes):
    save(store, writes)
    time.sleep(0.005)


if __name__ == "__main__":
    Store.save = save_slowly
    main()
