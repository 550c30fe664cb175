from contextlib import closing

import pytest

from longtable.hosting import Host
from longtable.store.connect import url_in
from longtable.store.database import Store
from tests.refereed import AMBUSH
from tests.toy import TOY


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def store(tmp_path):
    with closing(Store(url_in(tmp_path))) as store:
        yield store


@pytest.fixture
async def host(store):
    host = Host(store, {"toy": TOY, "ambush": AMBUSH})
    async with host.running():
        yield host
