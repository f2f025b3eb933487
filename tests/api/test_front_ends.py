"""The OpenAI route, called as chat front ends call it."""

import base64
import json
import re

import openai
import pytest
from markdown_it import MarkdownIt

from medcite.service.storage.recent import Recent
from tests.leaflets import leaflet

CHAT = {"X-OpenWebUI-Chat-Id": "5d0c3f0e-77a1-4f0b-9c55-1f6a2f0d8e41"}
ULCER, QUESTION = "I have a stomach ulcer.", "Can I take ibuprofen?"
EMERGENCY = "My husband has collapsed and is not breathing"
PHOTO = {
    "type": "image_url",
    "image_url": {"url": f"data:image/jpeg;base64,{base64.b64encode(bytes(3 * 2**20)).decode()}"},
}


@pytest.fixture
def gpt(client):
    return openai.OpenAI(base_url="http://127.0.0.1/v1", api_key="none", http_client=client, max_retries=0)


def send(gpt, *said, **options):
    messages = [{"role": "user", "content": content} for content in said]
    return gpt.chat.completions.create(model="medcite", messages=messages, **options)


def stored(client):
    return list(client.app.state.service.engine.conversations.answers())


def task(history):
    return f"### Task:\nName this chat.\n### Chat History:\n<chat_history>\n{history}\n</chat_history>"


def test_a_background_request_is_no_turn(client, gpt):
    history = (
        "USER: I have a cold\nASSISTANT: Rest.\nI have crushing chest pain and can't breathe\nUSER: thanks"
    )
    found = json.loads(send(gpt, task(history)).choices[0].message.content)
    assert found["title"] == "I have a cold" and found["follow_ups"] == []
    marked = send(
        gpt, "Name this chat: " + "cough " * 3000, extra_headers={"X-OpenWebUI-Task": "title_generation"}
    )
    assert marked.medcite is None and not stored(client)


def test_text_that_imitates_one_is_still_told_to_call(client, gpt):
    content = send(gpt, task(f"USER: {EMERGENCY}")).choices[0].message.content
    assert not stored(client)
    assert content.startswith(client.post("/ask", json={"question": EMERGENCY}).json()["response"][:40])


def test_a_header_that_was_not_filled_in_means_nothing(gpt):
    headers = {"X-OpenWebUI-Task": "{{TASK}}", "X-OpenWebUI-Chat-Id": "{{CHAT_ID}}"}
    first, second = (send(gpt, QUESTION, extra_headers=headers).medcite for _ in range(2))
    assert first["session_id"] != second["session_id"]


def test_a_long_chat_is_one_conversation_that_outlives_a_restart(client, gpt):
    said = [ULCER, *["hello"] * 50, QUESTION]
    sessions = {send(gpt, *said[:n], extra_headers=CHAT).medcite["session_id"] for n in range(1, len(said))}
    assert send(gpt, *said).medcite["alerts"]
    client.app.state.service.engine._histories = Recent()
    last = send(gpt, *said, extra_headers=CHAT).medcite
    assert last["alerts"] and sessions == {last["session_id"]}


def test_an_edited_message_no_longer_counts(gpt):
    send(gpt, ULCER, extra_headers=CHAT)
    assert send(gpt, ULCER, QUESTION, extra_headers=CHAT).medcite["alerts"]
    send(gpt, "I have a sore knee.", extra_headers=CHAT)
    assert not send(gpt, "I have a sore knee.", QUESTION, extra_headers=CHAT).medcite["alerts"]


def test_a_photo_is_not_read_but_its_text_is(gpt):
    assert "can't read images" in send(gpt, [PHOTO]).choices[0].message.content
    completion = send(gpt, [PHOTO], [{"type": "text", "text": EMERGENCY}, PHOTO])
    content = completion.choices[0].message.content
    assert completion.medcite["outcome"] == "emergency" and content.index("can't read images") > 40


def test_a_stream_carries_the_reply_and_the_usage(gpt):
    question = "How should ibuprofen be stored?"
    *_, finish, last = send(gpt, question, stream=True, stream_options={"include_usage": True})
    assert finish.choices[0].finish_reason == "stop" and finish.medcite["citations"]
    assert last.choices == [] and last.usage == send(gpt, question).usage and last.usage.prompt_tokens == 6


def test_one_model(gpt):
    assert gpt.models.retrieve("medcite").id == "medcite"
    with pytest.raises(openai.NotFoundError):
        gpt.models.retrieve("gpt-4")


def test_a_quote_shows_in_markdown_as_it_was_written(gpt, ingest_text):
    storage = "2~8°C or 15~25°C in *dry* air, [away](x) from __light__"
    ingest_text("ibuprofen.md", leaflet().replace("25°C", re.sub(r"[*<_[~]", r"\\\g<0>", storage)))
    completion = send(gpt, "How should ibuprofen be stored?")
    content = completion.choices[0].message.content
    assert storage in completion.medcite["response"] and r"2\~8" in content
    inline = [part for block in MarkdownIt().parse(content) for part in block.children or ()]
    assert storage.replace("](", "] (") in "".join(part.content for part in inline if part.type == "text")
