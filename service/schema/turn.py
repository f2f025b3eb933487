"""What the tools see of a turn."""

from dataclasses import dataclass, replace

from medcite.lexicon import Lexicon
from medcite.service.schema.reading import Reading
from medcite.service.schema.record import Record
from medcite.service.schema.regimen import Medicine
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

    def asked_for(self, place: int) -> "Turn":
        """The same message as if it were about another person, on a copy of the state."""
        state = self.state.model_copy(deep=True, update={"about": place})
        regimen = state.record.regimen
        regimen.named, regimen.alerted = list(self.record.regimen.named), []
        regimen.medicines += [
            Medicine(concept=one.concept, name=one.name, form=one.form, route=one.route)
            for one in self.record.regimen.in_question
            if not regimen.get(one.concept)
        ]
        regimen.named += [one.medicine.concept for one in self.reading.medicines if one.person == place]
        return replace(self, state=state, reading=replace(self.reading, person=place))

    @property
    def record(self) -> Record:
        """Of the person whom this turn is about."""
        return self.state.record
