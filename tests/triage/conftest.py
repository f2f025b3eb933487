import pytest

from medcite.library.library import Library
from medcite.models.triage import prepare_classifier
from medcite.service.engine import Engine
from medcite.service.schema.state import State
from medcite.settings import Settings


@pytest.fixture(scope="session")
def engines(tmp_path_factory):
    """An engine with an empty library, for each choice of settings."""
    made = {}

    def engine(**options):
        key = str(options)
        if key not in made:
            made[key] = Engine(
                Library(Settings(data=tmp_path_factory.mktemp("data"), starter=False, **options))
            )
        return made[key]

    assert prepare_classifier(Settings())
    yield engine
    for one in made.values():
        one.library.close()


@pytest.fixture
def triage(engines):
    """Sends the messages as one conversation; returns the last turn's result."""

    def run(*texts, may_ask=True, **options):
        state = State()
        return [engines(**options).run(text, state, may_ask=may_ask) for text in texts][-1]

    return run


@pytest.fixture
def level(triage):
    return lambda *texts, **options: triage(*texts, **options).reply.risk_level


@pytest.fixture(scope="session")
def no_model(tmp_path_factory):
    """Settings under which no model can be prepared, as on a disk that can't be written."""
    blocked = tmp_path_factory.mktemp("disk") / "file"
    blocked.touch()
    return {"cache": blocked / "cache"}
