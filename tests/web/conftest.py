"""Real Chromium on a real `medcite serve`. `REQUIRE_SERVERS=1` makes its absence a failure."""

import os
import shutil
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import pytest

from medcite.eval.serving import running_server
from medcite.ingest.files import SourceFile
from medcite.ingest.pipeline import Ingestion
from medcite.library.library import Library
from medcite.service.storage.keys import Keys
from medcite.settings import Settings
from tests.leaflets import PRESCRIPTION_LEAFLET, leaflet, variables
from tests.web.samples import CETIRIZINE_PDF, HOSTILE_TABLE

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="package")
def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not program or not find_spec("playwright"):
        (pytest.fail if os.environ.get("REQUIRE_SERVERS") else pytest.skip)("needs Chromium and Playwright")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=FLAGS)


@pytest.fixture(scope="package")
def site(browser, tmp_path_factory):
    """The server's address, and a key for each role."""
    settings = Settings(data=tmp_path_factory.mktemp("site") / "data", starter=False)
    files = {
        "ibuprofen.md": leaflet().encode(),
        "warfarin.md": PRESCRIPTION_LEAFLET.encode(),
        "cetirizine.pdf": CETIRIZINE_PDF,
        "<i>table.csv": HOSTILE_TABLE.encode(),
    }
    with Library(settings) as library:
        for name, data in files.items():
            # Without vectors, which spares loading the model twice.
            assert not Ingestion(library).add(SourceFile(name, name, partial(bytes, data), Path())).error
        keys = {role: Keys(library.database).add(role, role) for role in ("patient", "professional", "admin")}
    given = variables(settings) | {
        "MEDCITE_RATE_LIMIT": "10000",
        "MEDCITE_MAX_UPLOAD_MB": "1",
        "MEDCITE_DESK": "on",
        "MEDCITE_REGION": "CN",
    }
    with running_server(given, settings.data.parent / "server.log") as server:
        yield server.url, keys


@pytest.fixture
def visit(browser, site):
    """Opens the page with a role's key. A script error, policy breach or foreign request fails it."""
    from playwright.sync_api import expect

    expect.set_options(timeout=30_000)
    (url, keys), contexts, faults = site, [], []

    def open_page(role="patient", place="", width=390, locale="en-US"):
        contexts.append(browser.new_context(viewport={"width": width, "height": 780}, locale=locale))
        context = contexts[-1]
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
        context.on("request", lambda request: url in request.url or faults.append(request.url))
        page = context.new_page()
        if role:
            page.add_init_script(f"sessionStorage.setItem('medcite.1.key', '{keys[role]}')")
        page.goto(f"{url}/{place}" if role in (None, "patient") else f"{url}/staff{place or '#chat'}")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
