"""Whole turns on replies that granite3.3:2b gave under Ollama. `faithful` is model-labelled.

After a change to the prompts, set RECORD_FROM to Ollama's /v1 address, run this, and label the new lines.
"""

import json
import os
from pathlib import Path

import httpx
import pytest

from medcite.service.audit.auditing import audit

RECORDED = Path(__file__).with_name("recorded.jsonl")
LEAFLET = """# 比索洛尔片

## 适应症

用于高血压和心绞痛。

## 用法用量

遵医嘱。

## 不良反应

服药初期可能出现乏力、头晕和心动过缓。

## 禁忌

严重支气管哮喘患者禁用。

## 注意事项

不可突然停药，停药时应逐渐减少剂量。
"""
QUESTIONS = [
    "What is loratadine used for?",
    "What are the side effects of amlodipine?",
    "二甲双胍有什么副作用？",
    "奥美拉唑是治什么的？",
    "What are the side effects of bisoprolol?",
    "Who must not take bisoprolol?",
    "How do I stop taking bisoprolol?",
    "What is oseltamivir used for?",
    "西替利嗪有什么副作用？",
    "氨氯地平是治什么的？",
]


def recordings():
    return [json.loads(line) for line in RECORDED.read_bytes().splitlines()]


def replay(request):
    messages = request.body["messages"]
    found = [one for one in recordings() if one["messages"] == messages]
    if not found and (url := os.environ.get("RECORD_FROM")):
        body = request.body | {"model": "granite3.3:2b"}
        answer = httpx.post(f"{url}/chat/completions", json=body, timeout=600, trust_env=False)
        found = [{"faithful": None, "response": answer.raise_for_status().json(), "messages": messages}]
        with RECORDED.open("a", encoding="utf-8") as file:
            print(json.dumps(found[0], ensure_ascii=False), file=file)
    return request.send(200, json.dumps(found[0]["response"])) if found else request.send(404)


@pytest.fixture
def settings(starter_settings):
    return starter_settings.model_copy(update={"starter": True})


def test_only_what_is_faithful_is_sent_and_some_of_it_is(ingest_text, settings, with_llm, server):
    ingest_text("比索洛尔片.md", LEAFLET)
    server.scripts = {"reword": replay, "translate": replay}
    engine = with_llm(settings, llm_timeout=1800)
    statements = [one for question in QUESTIONS for one in engine.ask(question).statements]
    report = audit(engine.library)
    assert report.passed
    assert [answer.llm_failure for answer in report.answers] == [None] * len(QUESTIONS)

    sent = {one.text if one.wording == "reworded" else one.translation for one in statements} - {None}
    assert sent
    assert len(server.requests) == len(recordings())
    contents = [
        one["response"]["choices"][0]["message"]["content"] for one in recordings() if one["faithful"]
    ]
    assert sent <= {text for one in contents for text in json.loads(one).values()}
