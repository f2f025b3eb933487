"""Deletes conversations with all that hangs on them, and clears the database's files of them."""

from sqlalchemy import ColumnElement, delete, select

from medcite.errors import StorageError
from medcite.library.database import Database
from medcite.library.schema import answers, cases, cited, conversations, outbox, staff_replies, staff_views

_PARTS = (answers, cited, cases, staff_replies, staff_views)
_PURGE_SECONDS = 5


def erase_where(database: Database, which: ColumnElement[bool]) -> int:
    doomed = select(conversations.c.id).where(which)
    with database.read() as connection:
        if not connection.scalar(doomed.limit(1)):
            return 0
    with database.write() as connection:
        connection.execute(doomed.with_for_update())
        its_cases = select(cases.c.id).where(cases.c.conversation_id.in_(doomed))
        connection.execute(delete(outbox).where(outbox.c.case_id.in_(its_cases)))
        for table in _PARTS:
            connection.execute(delete(table).where(table.c.conversation_id.in_(doomed)))
        erased = connection.execute(delete(conversations).where(which)).rowcount
    purge(database)
    return erased


def purge(database: Database) -> None:
    """A long read, such as a backup, puts this off until it ends."""
    try:
        database.purge()
    except StorageError:
        database.backlog.add("purge", database.purge)


def is_purged(database: Database) -> bool:
    return database.backlog.wait(_PURGE_SECONDS, "purge")
