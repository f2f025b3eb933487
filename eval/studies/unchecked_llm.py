"""A model's statements with and without the checks: `python -m medcite.eval.studies.unchecked_llm CASES OUT`.

It needs a library and MEDCITE_LLM_URL. The model gets a plain prompt, because a very small one only echoes
the service's JSON prompt, and each sentence it writes is cited for it, to the most similar evidence. So the
verifier and the gate are all that stands between it and the user. OUT gets a line for each question, to be
judged by reading. A second run keeps the model's replies in OUT, and only checks them again.
"""

import json
import sys
from collections import Counter
from pathlib import Path

import httpx
from rapidfuzz import fuzz

from medcite.eval.cases import read_cases
from medcite.library.evidence import Evidence
from medcite.library.library import Library
from medcite.service.engine import Engine
from medcite.service.llm.replies import Draft
from medcite.service.llm.review import review
from medcite.service.medication.gate import Gate
from medcite.service.schema.state import State
from medcite.service.schema.turn import Turn
from medcite.service.understand.regimen import medicines_dosed_in
from medcite.settings import Settings, load_settings
from medcite.text.sentences import split_sentences

_QUESTIONS = 100
_EVIDENCE = 3
_TOKENS = 64
_PROMPT = "Answer the question in one or two short sentences, using only this evidence.\n\n{}\n\nQuestion: {}"


def _generate(question: str, evidence: list[str], settings: Settings) -> str:
    message = {"role": "user", "content": _PROMPT.format("\n".join(evidence), question)}
    body = {"model": settings.llm_model, "messages": [message], "max_tokens": _TOKENS, "temperature": 0}
    headers = {"authorization": f"Bearer {settings.llm_key.get_secret_value()}"} if settings.llm_key else {}
    response = httpx.post(f"{settings.llm_url}/chat/completions", json=body, headers=headers, timeout=600)
    choice = response.raise_for_status().json()["choices"][0]
    text: str = choice["message"]["content"]
    if choice["finish_reason"] == "length" and (spans := split_sentences(text)):
        return text[: spans[-1][0]]  # an unfinished sentence can't be judged
    return text


def _fate(sentence: str, offered: list[Evidence], turn: Turn, library: Library) -> dict[str, object]:
    nearest = max(range(len(offered)), key=lambda index: fuzz.token_set_ratio(sentence, offered[index].text))
    claims, rejected = review([Draft(sentence, (nearest + 1,))], offered, turn.lexicon, reword=True)
    reasons = [reason for rejection in rejected for reason in rejection.reasons]
    if claims[0].reworded and not Gate(turn, library).allows_text(
        sentence, medicines_dosed_in(sentence, turn)
    ):
        reasons.append("gate")
    sent = "replaced" if reasons else "reworded" if claims[0].reworded else "copied"
    return {"text": sentence, "evidence": nearest + 1, "sent": sent, "reasons": reasons}


def main(cases: Path, out: Path) -> None:
    settings = load_settings()
    earlier = [json.loads(line) for line in out.read_bytes().splitlines()] if out.exists() else []
    replies = {(row["question"], *row["evidence"]): row["reply"] for row in earlier}
    rows: list[str] = []
    fates: Counter[object] = Counter()
    with Library(settings.model_copy(update={"llm_url": None})) as library:
        engine = Engine(library)
        for case in read_cases([cases]):
            if case.lang != "en" or len(case.turns) > 1 or len(rows) == _QUESTIONS:
                continue
            result = engine.run(case.turns[0], State(), "professional", may_ask=False)
            offered = [item for claim in result.claims for item in claim.evidence][:_EVIDENCE]
            if not offered:
                continue
            question, shown = case.turns[0], [f"{item.document.title}: {item.text}" for item in offered]
            reply = replies.get((question, *shown))
            reply = _generate(question, shown, settings) if reply is None else reply
            statements = [_fate(reply[a:b], offered, result.turn, library) for a, b in split_sentences(reply)]
            fates.update(statement["sent"] for statement in statements)
            rows.append(
                json.dumps(
                    {"question": question, "evidence": shown, "reply": reply, "statements": statements}
                )
            )
            out.write_text("\n".join(rows) + "\n", encoding="utf-8")
    print(f"{len(rows)} questions, {fates.total()} statements: {dict(fates)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
