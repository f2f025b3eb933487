"""The manual names only what exists."""

import re
import shlex
from pathlib import Path

import pytest
import typer

from medcite.cli import app
from medcite.cli.reference import reference
from medcite.settings import Settings

ROOT = Path(__file__).parents[1]
REFERENCE = ROOT / "docs" / "reference.md"
MANUAL = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PAGES = [*MANUAL, ROOT / "CHANGELOG.md", *sorted((ROOT / "corpora").rglob("README.md"))]
WRITTEN = [page for page in PAGES if page != REFERENCE]
FENCED = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.relative_to(ROOT).as_posix())


def prose(page):
    return FENCED.sub("", page.read_text(encoding="utf-8"))


def code(page):
    """Each span of inline code, and each line that the reader is to type."""
    found = [" ".join(span.split()) for span in re.findall(r"`([^`]+)`", prose(page))]
    for language, block in FENCED.findall(page.read_text(encoding="utf-8")):
        lines = block.replace("\\\n", " ").splitlines()
        found += [line.removeprefix("$ ") for line in lines if language == "sh" or line.startswith("$ ")]
    return found


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def unknown_words(line):
    """The subcommands and options of a `medcite` command line that the command doesn't have."""
    command, words = typer.main.get_command(app), iter(shlex.split(line, comments=True))
    for word in words:
        if word.startswith("--"):
            options = {name: one for one in command.params for name in (*one.opts, *one.secondary_opts)}
            if word in options and not options[word].is_flag:
                next(words, None)
            elif word not in (*options, "--help"):
                yield word
        elif hasattr(command, "commands"):
            if word not in command.commands:
                yield word
            command = command.commands.get(word, command)


def test_the_reference_is_current():
    written = REFERENCE.read_text(encoding="utf-8")
    assert written == reference() + "\n", "run: python -m medcite.cli.reference > docs/reference.md"


@each(PAGES)
def test_every_link_resolves(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


@each(WRITTEN)
def test_every_command_and_option_exists(page):
    for line in code(page):
        if command := re.match(r"(?:\w+=\S* )*(?:scripts/)?medcite (.+)", line):
            assert not list(unknown_words(command[1])), line
        elif option := re.match(r"--[a-z-]+", line):
            assert re.search(rf"{option[0]}\s", REFERENCE.read_text(encoding="utf-8")), line


def test_a_wrong_command_or_option_would_be_noticed():
    assert list(unknown_words("--data folder docs review --accept 1 --approve")) == ["--approve"]
    assert list(unknown_words("docs print")) == ["print"]


@each(PAGES)
def test_every_setting_exists(page):
    named = {name.lower() for name in re.findall(r"MEDCITE_([A-Z_]+)", page.read_text(encoding="utf-8"))}
    assert named <= {*Settings.model_fields, "key"}  # `medcite mcp` reads MEDCITE_KEY


@each([page for page in MANUAL if page != REFERENCE])
def test_every_route_and_path_exists(page):
    for span in code(page):
        if re.fullmatch(r"(GET|POST|PUT|DELETE) /\S+", span):
            assert f"`{span}`" in REFERENCE.read_text(encoding="utf-8")
        elif path := re.match(
            r"(corpora|docs|eval|ingest|medcite|scripts|service|tests|\.ci)/[\w./-]*", span
        ):
            assert (ROOT / path[0]).exists(), span
