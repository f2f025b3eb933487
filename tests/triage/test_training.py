import pytest
from typer.testing import CliRunner

from medcite.cli import app
from medcite.datafiles import load_file
from medcite.eval.training.triage.messages import read_messages, written_messages
from medcite.models.triage import LAYOUT, SHIPPED, Layout

LINE = '{"text": "胸口痛", "levels": ["emergency", "high"]}'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_labelled_file_is_read_however_it_was_saved(tmp_path, encoding):
    (tmp_path / "ours.jsonl").write_text(f"{LINE}\r\n\r\n{LINE}", encoding, newline="")
    read = read_messages(tmp_path / "ours.jsonl")
    assert [(message.text, message.levels) for message in read] == [("胸口痛", ["emergency", "high"])] * 2


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ('{"text": "a cough", "levels": ["urgent"]}', "line 2, `levels`"),
        ('{"text": "a cough", "level": "low"}', "line 2: give `levels`"),
        ('{"text": " ", "levels": ["low"]}', "line 2, `text`"),
        ("a cough, low", "line 2: Invalid JSON"),
    ],
)
def test_a_faulty_line_is_named(tmp_path, line, fault):
    (tmp_path / "ours.jsonl").write_text(f"{LINE}\n{line}\n", "utf-8")
    result = CliRunner().invoke(
        app, ["train-triage", str(tmp_path / "ours.jsonl"), "--out", str(tmp_path / "new")]
    )
    assert fault in str(result.exception)
    assert not (tmp_path / "new").exists()


def test_the_written_messages_use_the_classifiers_labels():
    dangers = {message.danger for message in written_messages() if message.danger}
    assert dangers == set(load_file(SHIPPED / LAYOUT, Layout).outputs["danger"])
