from datetime import UTC, datetime

import pytest

from config.base import SetupError
from config.settings import Settings
from evaluation.simulators.commerce import simulated_commerce
from evaluation.simulators.shopify.schema import admin_schema
from memory.engine.database import Database
from tests.live.shop import tenant_with
from tests.needs import missing
from tools.live import connect_live
from tools.mock.billing import MockBilling
from tools.mock.records import MockRecords
from tools.mock.seed import load_seed
from tools.mock.store import MockStore
from tools.providers import Providers


@pytest.fixture(scope="session")
def simulators():
    try:
        admin_schema()
    except SetupError as error:
        missing("Shopify's schema", str(error))
    with simulated_commerce() as running:
        yield running


@pytest.fixture
def settings(simulators):
    return Settings(**simulators.settings)


@pytest.fixture
def seed():
    return load_seed(tenant_with({}), datetime.now(UTC).replace(microsecond=0))


@pytest.fixture
def merchant(simulators, seed):
    return simulators.add(seed, "USD")


@pytest.fixture
def tenant(merchant):
    return tenant_with(merchant.tools)


@pytest.fixture
async def live(tenant, settings):
    async with connect_live(tenant, settings) as providers:
        yield providers


@pytest.fixture
async def mock(tmp_path, seed):
    database = Database(tmp_path)
    await database.migrate()
    records = MockRecords(database, "tern")
    await records.seed(seed)
    yield Providers(MockStore(records), MockBilling(records), "mock")
    database.close()


@pytest.fixture(params=["mock", "live"])
def providers(request):
    return request.getfixturevalue(request.param)
