import pytest

from tests.serving import Server
from webapp import create_app


@pytest.fixture
def client():
    return create_app().test_client()


@pytest.fixture(scope="session")
def server():
    """The real `wrongturn serve` on loopback. Its address, without a final slash, is `.url`."""
    with Server() as running:
        yield running
