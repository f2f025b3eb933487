import pytest

from medcite.service.schema.state import State


class Talk:
    """One conversation, with its state in view."""

    def __init__(self, engine):
        self.engine, self.state = engine, State()

    def say(self, *messages):
        for message in messages:
            result = self.engine.run(message, self.state)
            assert not result.faults
        return result.reply

    def until_answered(self, reply, answer):
        while reply.outcome == "follow_up":
            reply = self.say(answer)
        return reply

    @property
    def findings(self):
        return self.state.record.findings

    @property
    def conditions(self):
        return self.state.interview.conditions


@pytest.fixture
def talk(starter_engine):
    return Talk(starter_engine)


@pytest.fixture
def own_talk(engine):
    """A conversation over whatever the test ingests."""
    return Talk(engine)
