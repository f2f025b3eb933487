"""`medcite keys`."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from medcite.cli.common import settings, show

if TYPE_CHECKING:
    from medcite.service.storage.keys import Keys

app = typer.Typer(help="Add, list and revoke API keys.", no_args_is_help=True)


@app.command()
def add(
    name: Annotated[str, typer.Argument(help="Who or what will use it.")],
    role: Annotated[
        Literal["patient", "professional", "admin"], typer.Option(help="What it may see.")
    ] = "patient",
) -> None:
    """Add a key and print it. From the first key on, every request needs one."""
    with _keys() as keys:
        secret = keys.add(name, role)
    show(f"Added the {role} key {name}. Keep it now: it can't be shown again.\n{secret}")


@app.command("list")
def list_keys() -> None:
    """List the keys, without their secrets."""
    with _keys() as keys:
        for key in keys.all():
            added = datetime.fromtimestamp(key.created_at).date()
            show(f"{key.id}  {key.role:12}  {added}  {key.name}{'  [revoked]' * bool(key.revoked_at)}")


@app.command()
def revoke(name: Annotated[str, typer.Argument(help="The key's name or id.")]) -> None:
    """Revoke a key, at once and for good."""
    with _keys() as keys:
        keys.revoke(name)
    show(f"Revoked {name}")


@contextmanager
def _keys() -> Iterator["Keys"]:
    from medcite.library.database import Database
    from medcite.service.storage.keys import Keys

    with closing(Database(settings())) as database:
        yield Keys(database)
