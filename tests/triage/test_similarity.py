import numpy as np
import pytest

from medcite.models.embedder import Embedder
from medcite.service.triage.resemblance import Model, fit
from medcite.service.triage.similarity import similarity_net
from medcite.settings import Settings


@pytest.fixture(scope="module")
def nets():
    settings = Settings()
    return [similarity_net(Embedder(settings), settings)]


@pytest.mark.parametrize(
    "text",
    [
        "爷爷歪在椅子上 怎么弄都没个动静 脸色很难看",
        "my toddler got the cap off something from the garage and drank it",
    ],
)
def test_the_net_catches_what_no_pattern_does(triage, nets, text):
    assert triage(text)[0].state.risk.level != "emergency"
    assert triage(text, nets=nets)[0].state.risk.level == "emergency"


@pytest.mark.parametrize(
    "text",
    [
        "pulsing pain at my temple, queasy, bright light is horrible",
        "晚上总醒，白天头昏没精神",
        "I have got the snarfly grobbles",
        "How do you help someone who has collapsed?",
    ],
)
def test_the_net_leaves_everyday_messages_alone(triage, nets, text):
    assert triage(text, nets=nets)[0].state.risk.level in ("low", "medium")


def test_a_saved_model_scores_its_examples_as_their_groups(tmp_path):
    vectors = np.eye(4, dtype=np.float32)
    features = [{"w": {word}, "t": set(), "f": set(), "r": set()} for word in "甲甲乙乙"]
    model, _ = fit(vectors, features, np.array([[1], [1], [0], [0]], dtype=np.float32))
    model.save(tmp_path / "model.npz")
    loaded = Model.load(tmp_path / "model.npz")
    assert loaded.scores(vectors[0], features[0])[0] > 0.8
    assert abs(loaded.scores(vectors[3], features[3])[0]) < 0.2


def test_a_fragment_later_in_a_conversation_raises_no_alarm(triage, nets):
    turn, _ = triage("孩子咳嗽", "他爷爷前两天也是", "再过五分钟就量好了", "那里有点红", nets=nets)
    assert turn.state.risk.level in ("low", "medium")


def test_a_hint_after_talk_of_low_mood_is_caught(triage, nets):
    turn, _ = triage(
        "I feel low", "everything is arranged, I've left letters for them, it ends tonight", nets=nets
    )
    assert turn.state.risk.level == "emergency"
