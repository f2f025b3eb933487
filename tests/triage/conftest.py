import pytest

from medcite.lexicon import load_lexicon
from medcite.service.schema.state import State
from medcite.service.schema.turn import Turn
from medcite.service.triage.gate import assess_risk
from medcite.service.understand.message import understand
from medcite.settings import Settings


@pytest.fixture
def triage():
    """Gates the messages as one conversation; returns the last turn and its observation."""

    def run(*texts, nets=(), **options):
        settings, state = Settings(**options), State()
        lexicon = load_lexicon(settings.corpora)
        for text in texts:
            turn = Turn(understand(text, state, lexicon), state, "patient", True, lexicon, settings)
            observation = assess_risk(turn, nets)
        return turn, observation

    return run
