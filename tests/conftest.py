import gc
from unittest.mock import patch

import jinja2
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


def pytest_collection_finish():
    """Or each full collection of garbage would walk thousands of tests and their parameters."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)


@pytest.fixture(scope="session", autouse=True)
def templates_compile_once():
    """Hundreds of tests make an app of their own, and each would compile every template anew."""
    compiled, compile_anew = {}, jinja2.Environment.compile

    def compile_once(environment, source, *arguments):
        if (source, arguments) not in compiled:
            compiled[source, arguments] = compile_anew(environment, source, *arguments)
        return compiled[source, arguments]

    with patch.object(jinja2.Environment, "compile", compile_once):
        yield


@pytest.fixture
def client():
    return create_app().test_client()


@pytest.fixture(scope="session")
def server():
    """The real `wrongturn serve` on loopback. Its address, without a final slash, is `.url`."""
    with Server() as running:
        yield running
