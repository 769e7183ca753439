import pytest

from tests.browser.devices import Device, chromium
from tests.browser.editions import StaticSite
from tests.support.proxy import Proxy
from tests.support.static import hosted

# Python never runs long enough here to repay the work of optimising it.
UNOPTIMISED_WASM = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering --wasm-lazy-validation"


# Playwright keeps an event loop running in this thread, so it ends with these tests.
@pytest.fixture(scope="package")
def browser():
    with chromium(UNOPTIMISED_WASM) as browser:
        yield browser


@pytest.fixture
def new_device(browser):
    """Makes devices. An uncaught error or a breach of the page's policy on one fails the test."""
    devices = []

    def make(*size, **options):
        devices.append(Device(browser, *size, **options))
        return devices[-1]

    yield make
    for device in devices:
        device.context.close()
    assert [fault for device in devices for fault in device.faults] == []


@pytest.fixture
def device(new_device):
    return new_device()


def pytest_generate_tests(metafunc):
    """A test that must pass with no Python behind the page would pass with a server too."""
    if "edition" not in metafunc.fixturenames:
        return
    marks = metafunc.definition.get_closest_marker
    if marks("before_python") or marks("site_only"):
        editions = ["site"]
    else:
        editions = ["server", pytest.param("site", marks=pytest.mark.tier("all"))]
    metafunc.parametrize("edition", editions, indirect=True)


@pytest.fixture
def edition(request, browser, site, shared_server):
    """Runs a test on the server's page and on the static site, where Python is slow to start.

    It is for what each does in its own way. A test of the page alone takes `site`.
    """
    if request.param == "server":
        yield site
        return
    withheld = "/runtime-" if request.node.get_closest_marker("before_python") else None
    with hosted(request.getfixturevalue("site_folder"), withheld) as url:
        yield StaticSite(url, browser, site, shared_server.db)


@pytest.fixture
def network(site):
    """A way to the same server that can be slowed, silenced or cut."""
    with Proxy(site.port) as proxy:
        yield proxy
