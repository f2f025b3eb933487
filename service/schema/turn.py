"""What the tools see of a turn."""

from dataclasses import dataclass

from medcite.lexicon import Lexicon
from medcite.service.schema.reading import Reading
from medcite.service.schema.record import Record
from medcite.service.schema.reply import Audience
from medcite.service.schema.state import State
from medcite.settings import Settings
from medcite.text.language import Language


@dataclass
class Turn:
    reading: Reading
    state: State
    audience: Audience
    may_ask: bool  # false on `/ask`, where no answer waits for a follow-up
    lexicon: Lexicon
    settings: Settings

    @property
    def language(self) -> Language:
        return self.reading.language

    @property
    def record(self) -> Record:
        """Of the person whom this turn is about."""
        return self.state.record
