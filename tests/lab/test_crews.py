import os
import sys
import time
from concurrent.futures import BrokenExecutor
from contextlib import closing

import pytest
from msgspec import structs

from longtable.engine.errors import Denied
from longtable.lab import crews
from longtable.lab.simulation import Errand
from longtable.lab.study import Sweep
from tests.lab import leap
from tests.lab.studies import found, subject_of


def findings_by(crew):
    study = Sweep(subject_of("tests.toy:TOY", bot="random"), "goal", [10, 20], 60, 1)
    return structs.replace(found(study, crew), seconds=0)


def test_one_seed_gives_the_same_findings_whoever_plays(monkeypatch):
    distributed = pytest.importorskip("distributed")
    alone = findings_by(crews.Crew())
    assert sum(each.games > 0 for each in alone.variants[0].length.bins) > 3, "The games differ."
    with crews.hire(2) as crew:
        assert findings_by(crew) == alone
    monkeypatch.setattr(crews, "ALONE_SECONDS", 0.01)
    with crews.hire(None) as crew:
        assert findings_by(crew) == alone
    local = {"host": "127.0.0.1", "protocol": "tcp://", "dashboard_address": None, "processes": False}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster:
        with crews.hire(cluster=cluster.scheduler_address) as crew:
            assert findings_by(crew) == alone
        assert all(worker.state.executed_count for worker in cluster.workers.values())


@pytest.mark.parametrize("address", ["", "pigeon://loft:1", "no port"])
def test_a_cluster_address_must_be_one(address):
    pytest.importorskip("distributed")
    with pytest.raises(Denied, match="No Dask scheduler"):
        crews.Cluster(address)


def test_a_cluster_needs_its_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(Denied, match="extra `cluster`"):
        crews.Cluster("")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no niceness.")
def test_workers_give_way_and_a_game_that_hangs_costs_nobody_else_their_batch(monkeypatch, tmp_path):
    monkeypatch.setattr(crews, "GRACE_SECONDS", 0)
    with closing(crews.Processes(1)) as crew:
        hung, innocent = Errand(crew, leap.hang, tmp_path / "begun"), Errand(crew, leap.niceness)
        while not (tmp_path / "begun").exists():
            time.sleep(0.02)
        crew.abandon([hung.future])
        while not innocent.is_done():
            pass
        assert innocent.future.result() == min(os.nice(0) + crews.NICENESS, 19)
        assert isinstance(hung.future.exception(), BrokenExecutor)


def test_work_that_is_abandoned_before_it_begins_is_skipped(monkeypatch, tmp_path):
    monkeypatch.setattr(crews, "GRACE_SECONDS", 600)
    with closing(crews.Processes(1)) as crew:
        crew.submit(time.sleep, 0.5)
        crew.abandon([crew.submit(leap.hang, tmp_path / "begun")])
        assert crew.submit(abs, -3).result(timeout=120) == 3
