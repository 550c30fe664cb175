"""`longtable` on a disk where no sync takes less than 5 ms."""

import time

from sqlalchemy.engine.default import DefaultDialect

from longtable.cli import main

commit = DefaultDialect.do_commit


def commit_slowly(dialect, connection):
    has_written, due = connection.in_transaction, time.perf_counter() + 0.005
    commit(dialect, connection)
    if has_written:
        time.sleep(max(due - time.perf_counter(), 0))


if __name__ == "__main__":
    DefaultDialect.do_commit = commit_slowly
    main()
