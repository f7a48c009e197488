import pytest
from hypothesis import HealthCheck, settings

from tests.serving import Server
from webapp import create_app

# The same examples on every run, and no test that fails because the machine is slow.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def client():
    return create_app().test_client()


@pytest.fixture(scope="session")
def server():
    """The real `wrongturn serve` on loopback. Its address, without a final slash, is `.url`."""
    with Server() as running:
        yield running
