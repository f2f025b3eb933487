import pytest

from medcite.lexicon import load_lexicon
from medcite.service.schema.state import State
from medcite.service.understand.message import understand


@pytest.fixture
def read():
    """Reads the messages as one conversation; returns the last message and the patient."""

    def run(*texts):
        state = State()
        messages = [understand(text, state, load_lexicon()) for text in texts]
        return messages[-1], state.record

    return run
