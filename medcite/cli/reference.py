"""Prints `docs/reference.md`, from the help, docstrings and types that stand in the code."""

import pkgutil
from collections.abc import Iterator
from importlib import import_module
from inspect import cleandoc
from itertools import takewhile
from typing import Any

import typer
from fastapi import APIRouter, FastAPI
from fastapi.routing import APIRoute
from pydantic import BaseModel

from medcite.cli import app
from medcite.datafiles import CORPORA
from medcite.eval.cases import Case, Expectation
from medcite.eval.runs.log import Exchange, Header, Label, Sample
from medcite.ingest import limits
from medcite.ingest.manifest import Details, Manifest
from medcite.ingest.readers.pdf import reader as pdf
from medcite.ingest.readers.word import reader as word
from medcite.library import isolation
from medcite.library.corrections import Correction
from medcite.service import api
from medcite.service.api.context import admin_only, staff_only
from medcite.service.medication.knowledge.safety_table import Ban, Pairing
from medcite.settings import Settings

Schema = dict[str, Any]

# Each is listed with the types that it holds. `/openapi.json` has those of the other routes.
_MESSAGES = ("Reply", "CheckResult", "GivenPatient")
_FORMATS: dict[str, tuple[type[BaseModel], ...]] = {
    "Manifests": (Manifest, Details),
    "Corrections": (Correction,),
    "Interactions and bans": (Pairing, Ban),
    "Cases": (Case, Expectation),
    "Run logs": (Header, Sample, Exchange, Label),
}
# The comment that opens each of these files in `corpora/` explains its notation.
_NOTATIONS = {
    "Triage rules": "risk/rules/general.yaml",
    "Patterns": "understanding/words.yaml",
    "Conditions that an interview may name": "interview/conditions/common.yaml",
    "Departments": "interview/departments/medicine.yaml",
}


def reference() -> str:
    routers = _routers()
    served = FastAPI()
    for router in routers:
        served.include_router(router)
    document = served.openapi()
    sections = {
        "Settings": _settings(),
        "Commands": _help(typer.main.get_command(app), "medcite", None),
        "Routes": _routes(routers, document),
        "Replies and checks": _messages(document["components"]["schemas"]),
        "Limits on files": _limits(),
        "File formats": _formats(),
        "Notations": _notations(),
    }
    contents = "\n".join(f"- [{title}](#{title.lower().replace(' ', '-')})" for title in sections)
    blocks = ["# Reference", "This page is generated from the code.", contents]
    for title, section in sections.items():
        blocks += [f"## {title}", *section]
    return "\n\n".join(blocks)


def _settings() -> Iterator[str]:
    yield (
        "Each is a variable such as `MEDCITE_LLM_URL`, or a key such as `llm_url` in `./medcite.toml`.\n"
        "A flag wins over a variable, and a variable over the file."
    )
    rows = []
    for name, field in Settings.model_fields.items():
        default = "" if field.default in (None, "") else f"`{field.default}`"
        default = f"the user's {name} folder" if name in ("data", "cache") else default
        rows.append((f"`{name}`", default, field.description or ""))
    yield _table(("Setting", "Default", "Meaning"), *rows)


def _help(command: Any, name: str, parent: Any) -> Iterator[str]:
    context = command.context_class(command, parent, name, terminal_width=100, max_content_width=100)
    children = getattr(command, "commands", {})
    if parent is None or not children:
        yield f"### {context.command_path}\n\n```\n{command.get_help(context)}\n```"
    for child_name, child in children.items():
        yield from _help(child, child_name, context)


def _routers() -> list[APIRouter]:
    modules = (import_module(f"{api.__name__}.{found.name}") for found in pkgutil.iter_modules(api.__path__))
    return [module.router for module in modules if hasattr(module, "router")]


def _routes(routers: list[APIRouter], document: Schema) -> Iterator[str]:
    yield "A running server describes every route's request and response at `/openapi.json`."
    areas: dict[str, list[tuple[str, ...]]] = {}
    for route in (route for router in routers for route in router.routes if isinstance(route, APIRoute)):
        guards = [item.dependency for item in route.dependencies]
        only = " For admins." if admin_only in guards else " For staff." if staff_only in guards else ""
        for method in sorted(route.methods or ()):
            operation = document["paths"][route.path_format][method.lower()]
            takes = ", ".join(_takes(operation, document["components"]["schemas"]))
            row = (f"`{method} {route.path_format}`", takes, route.description + only)
            areas.setdefault(str(route.tags[0]), []).append(row)
    for area, rows in sorted(areas.items()):
        yield f"### Routes: {area}"
        yield _table(("Route", "Takes (required in bold)", "Does"), *rows)


def _takes(operation: Schema, schemas: dict[str, Schema]) -> Iterator[str]:
    parameters = operation.get("parameters", ())
    fields = [(one["name"], one["schema"], one["required"]) for one in parameters if one["in"] != "path"]
    for content in operation.get("requestBody", {}).get("content", {}).values():
        body = schemas[_name(content["schema"])]
        fields += [(name, one, name in body.get("required", ())) for name, one in body["properties"].items()]
    for name, schema, required in fields:
        choices = f" ({_type(schema)})" if "enum" in schema else ""
        yield (f"**`{name}`**" if required else f"`{name}`") + choices


def _messages(schemas: dict[str, Schema]) -> Iterator[str]:
    names = list(_MESSAGES)
    for name in names:
        fields = schemas[name]["properties"]
        names += [held for held in dict.fromkeys(_held(list(fields.values()))) if held not in names]
        yield f"### {name}"
        yield _fields(fields)


def _held(schemas: list[Schema]) -> Iterator[str]:
    for schema in schemas:
        yield from [_name(schema)] if "$ref" in schema else []
        yield from _held([schema["items"]] if "items" in schema else schema.get("anyOf", []))


def _limits() -> Iterator[str]:
    mb = limits.MB
    yield _table(
        ("What", "At most"),
        ("A file, or a member of an archive", f"{limits.MAX_FILE_BYTES // mb:,} MB"),
        ("An XML file, or JSON that is not strict UTF-8", f"{limits.MAX_PARSED_WHOLE // mb} MB"),
        ("A download", f"{limits.MAX_DOWNLOAD_BYTES // mb} MB"),
        (
            "An archive or workbook, unpacked",
            f"{limits.MAX_EXPANSION} times its size (but {limits.expansion_allowed(0) // mb} MB always pass),"
            f" and {limits.MAX_ARCHIVE_BYTES // mb:,} MB",
        ),
        ("Files in an archive", f"{limits.MAX_ARCHIVE_FILES:,}"),
        ("Archives inside archives", f"{limits.MAX_NESTING} deep"),
        ("A Word file, unpacked", f"{word.MAX_UNPACKED_BYTES // mb} MB"),
        ("Pages of a PDF", f"{pdf.MAX_PAGES:,}, of which {pdf.MAX_SCANNED_PAGES} scanned"),
        ("Time to read a PDF", f"{isolation.MAX_STEP_SECONDS} s a page, and {pdf.MAX_SECONDS:,} s a file"),
        ("Memory to read a PDF", f"{isolation.MAX_MEMORY_MB:,} MB, enforced on Linux only"),
    )


def _formats() -> Iterator[str]:
    for title, models in _FORMATS.items():
        yield f"### {title}"
        for model in models:
            yield f"**{model.__name__}.** {cleandoc(model.__doc__ or '')}".rstrip()
            yield _fields(model.model_json_schema()["properties"])


def _notations() -> Iterator[str]:
    for title, name in _NOTATIONS.items():
        lines = (CORPORA / name).read_text(encoding="utf-8").splitlines()
        comment = "\n".join(line[2:] for line in takewhile(lambda line: line.startswith("#"), lines))
        yield f"### {title}\n\n```\n{comment}\n```"


def _fields(fields: dict[str, Schema]) -> str:
    rows = [(f"`{name}`", _type(field), field.get("description", "")) for name, field in fields.items()]
    columns = 3 if any(meaning for *_, meaning in rows) else 2
    return _table(*(row[:columns] for row in [("Field", "Type", "Meaning"), *rows]))


def _type(schema: Schema) -> str:
    if "$ref" in schema:
        return _name(schema)
    if "anyOf" in schema:
        return " or ".join(map(_type, schema["anyOf"]))
    if "enum" in schema or "const" in schema:
        return " or ".join(f"`{value}`" for value in schema.get("enum") or [schema["const"]])
    if inner := schema.get("items"):
        return f"list of {_type(inner)}"
    if isinstance(inner := schema.get("additionalProperties"), dict):
        return f"mapping to {_type(inner)}"
    return str(schema.get("type", "object"))


def _name(schema: Schema) -> str:
    return str(schema["$ref"]).rpartition("/")[2]


def _table(header: tuple[str, ...], *rows: tuple[str, ...]) -> str:
    lines = [header, ("---",) * len(header), *rows]
    return "\n".join(f"| {' | '.join(' '.join(cell.split()) for cell in line)} |" for line in lines)


if __name__ == "__main__":
    print(reference())
