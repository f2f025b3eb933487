import pytest
from hypothesis import given
from hypothesis import strategies as st

from medcite.service.llm.replies import UnusableReplyError, read_text

PLAIN = '{"text": "It eases pain."}'


@pytest.mark.parametrize(
    "reply",
    [
        PLAIN,
        f"```json\n{PLAIN}\n```",
        f"Here you are: {PLAIN} Anything else?",
        f'<think>Perhaps {{"text": "No."}}?</think>{PLAIN}',
        f'perhaps {{"text": "No."}}</think>\n{PLAIN}',
        '{"text": "It eases\npain [2]."}',
        '{"text": "It <b>eases</b> pain.【2，3】"}',
    ],
)
def test_the_ways_that_models_write_one_sentence(reply):
    assert read_text(reply, "text") == "It eases pain."


@given(st.text(alphabet='{}[]":,1 \n【】') | st.text())
def test_any_text_is_read_or_refused(text):
    for reply in (text, '{"text": "' + text + '"}'):
        try:
            assert read_text(reply, "text").strip()
        except UnusableReplyError as error:
            assert str(error).startswith("the reply")
