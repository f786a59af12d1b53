import os

import pytest

from config.settings import Settings
from llm.encoder import Encoder
from tests.postgres import postgres_server, postgres_url  # noqa: F401
from tests.redis_server import redis_server, redis_url  # noqa: F401

pytest_plugins = ["tests.economies"]

# A developer's own settings must not reach the tests.
Settings.model_config["env_file"] = None
SETTINGS = {name.upper() for name in Settings.model_fields} - {"ENCODER_MODEL"} | {"STRIPE_API_KEY"}
for name in list(os.environ):
    if name in SETTINGS or name.startswith(("LANGSMITH_", "LANGCHAIN_", "OTEL_")):
        del os.environ[name]


@pytest.fixture(scope="session")
def encoder():
    return Encoder(Settings().encoder_model)


@pytest.fixture(scope="session")
def trained_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture
def root(tmp_path, trained_cache):
    """Holds `tenants/` and `home/`. The cache is shared, so that each text is embedded only once."""
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / "cache").symlink_to(trained_cache)
    return tmp_path


@pytest.fixture
def services(request):
    """The settings for where records are kept. TEST_SERVICES=1 runs the suite on PostgreSQL and Redis."""
    if not os.environ.get("TEST_SERVICES"):
        return {}
    return {"database_url": request.getfixturevalue("postgres_url"), "redis_url": request.getfixturevalue("redis_url")}


@pytest.fixture
def open_shop(root, encoder, services):
    """Opens the test shop. Opening it again is a restart."""
    from tests.shop import serving, write_tenant

    def opening(connect=None, settings=None, **tenant):
        write_tenant(root, **tenant)
        return serving(root, encoder, connect, **services | (settings or {}))

    return opening


@pytest.fixture
async def shop(open_shop):
    async with open_shop() as opened:
        yield opened
