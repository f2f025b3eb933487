import json

import pytest
import yaml

from medcite.ingest.fetch import core
from medcite.ingest.fetch.choice import Wanted
from medcite.library.library import Library
from medcite.library.writer import Writer
from tests.ingest.fetch.test_fetcher import LABELS, LIST, serve_labels
from tests.ingest.label_samples import record, set_id
from tests.ingest.test_files import zipped

DRUGS = ["ibuprofen", "naproxen", "aspirin", "celecoxib", "meloxicam"]
TOPICS = b"""<!DOCTYPE health-topics PUBLIC "-//NLM//DTD health-topics //EN" "topics.dtd"><health-topics>
<health-topic title="Hiccups" id="7" language="English"><also-called>Singultus</also-called>
<full-summary>&lt;p&gt;Hiccups mostly stop within minutes.&lt;/p&gt;</full-summary></health-topic>
<health-topic title="Hipo" id="8" language="Spanish"><full-summary>El hipo.</full-summary></health-topic>
</health-topics>"""


def serve_topics(server, xml, day="2025-03-04"):
    links = (f'<a href="/xml/mplus_topics_compressed_{one}.zip">zip</a>' for one in (day, "2020-01-01"))
    server.answers["/xml.html"] = "".join(links).encode()
    server.answers[f"/xml/mplus_topics_compressed_{day}.zip"] = zipped({f"mplus_topics_{day}.xml": xml})


def market(server, numbers=(1, 2, 3, 4, 5), **stated):
    labels = zip(numbers, DRUGS, strict=True)
    serve_labels(
        server,
        [(n, f"{drug} TABLET [X]", {"name": drug, "actives": (drug,), **stated}) for n, drug in labels],
    )


@pytest.fixture(autouse=True)
def small_core(server, monkeypatch):
    monkeypatch.setenv("MEDCITE_MEDLINEPLUS_URL", server.url)
    monkeypatch.setattr(core, "core_items", lambda: [core.TOPICS, *map(Wanted, DRUGS)])
    serve_topics(server, TOPICS)
    market(server)


def label_requests(server):
    return [path[-5] for path, _ in server.requests if "/spls/" in path]


def test_it_loads_and_then_updates(server, fetch, live, settings):
    assert fetch("core").exit_code == 0
    assert sorted(version.title.lower() for version in live()) == sorted([*DRUGS, "hiccups"])
    with Library(settings) as library:
        Writer(library.database).remove([library.about("aspirin")[0].id])
    market(server, (1, 9, 3, 4, 5), dose="2 tablets")
    del server.answers[f"/services/v2/spls/{set_id(2)}.xml"]
    serve_topics(server, TOPICS, "2025-03-08")
    result = fetch("core")
    assert result.exit_code == 0 and "1 added, 3 replaced, 1 unchanged, 1 removed" in result.output
    assert sorted(version.key[-1] for version in live()) == ["1", "4", "5", "7", "9"]


def test_it_stops_when_the_services_do_and_goes_on_from_there(server, fetch, live):
    listing = server.answers[LIST]
    server.answers[LIST] = lambda query: (
        listing(query) if query["drug_name"] == "ibuprofen" else (503, b"", {})
    )
    server.answers[LABELS] = (503, b"", {})
    result = fetch("core")
    assert result.exit_code == 1 and "Run this again" in result.output and len(live()) == 2
    assert not any(query.get("drug_name") == "meloxicam" for _, query in server.requests)
    server.answers[LIST] = listing
    server.requests.clear()
    result = fetch("core")
    assert result.exit_code == 0 and "Going on" in result.output and len(live()) == 6
    assert label_requests(server) == ["2", "3", "4", "5"]


def test_openfda_stands_in_and_a_missing_medicine_stops_no_other(server, fetch, live):
    server.answers[LIST] = b"<spls/>"
    server.answers[LABELS] = json.dumps({"results": [record()]}).encode()
    result = fetch("core")
    assert result.exit_code == 1 and result.output.count("Not fetched") == 4
    assert sorted(version.title for version in live()) == ["Calmora (ibuprofen)", "Hiccups"]
    assert "Going on" not in fetch("core").output


def test_recorded_topics_and_label(server, fetch, live, shared, settings, monkeypatch):

    api = shared / "data" / "api"
    serve_topics(server, (api / "medlineplus_topics.xml").read_bytes())
    server.answers[LIST] = b"<spls/>"
    recording = (api / "openfda/open_fda_service_response_sertraline.yml").read_text()
    cassette = yaml.load(recording.replace("!binary", "!!binary"), yaml.CSafeLoader)
    body = cassette["http_interactions"][0]["response"]["body"]["string"]
    server.answers[LABELS] = body if isinstance(body, bytes) else body.encode()
    monkeypatch.setattr(core, "core_items", lambda: [core.TOPICS, Wanted("sertraline")])
    assert fetch("core").exit_code == 0
    with Library(settings) as library:
        assert library.about("sertraline")
        (topic,) = [version for version in live() if version.title == "A1C"]
        passages = library.passages(topic.id)
    assert topic.url == "https://medlineplus.gov/a1c.html" and passages[0].section_kind == "overview"
    assert any("below 5.7%" in passage.text for passage in passages) and "HbA1C" in passages[-1].text


def test_the_list_has_about_300_medicines_and_none_twice(monkeypatch):
    monkeypatch.undo()
    medicines = core.core_items()[1:]
    assert 280 < len(set(medicines)) == len(medicines) < 330
