from functools import partial

import pytest
from fastapi.testclient import TestClient

from medcite.ingest.upload import ingest_upload
from medcite.service.api.app import create_app
from medcite.service.storage.keys import Keys
from tests.leaflets import PRESCRIPTION_LEAFLET, leaflet


@pytest.fixture
def client(library, ingest_text):
    ingest_text("ibuprofen.md", leaflet())
    ingest_text("warfarin.md", PRESCRIPTION_LEAFLET)
    return TestClient(create_app(library, partial(ingest_upload, library)), base_url="http://127.0.0.1")


@pytest.fixture
def as_role(client, library):
    """A client with a new key of that role."""
    keys = Keys(library.database)

    def make(role):
        secret = keys.add(f"{role} {len(keys.all())}", role)
        return TestClient(
            client.app, base_url="http://127.0.0.1", headers={"Authorization": f"Bearer {secret}"}
        )

    return make
