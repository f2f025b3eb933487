"""A PostgreSQL connection that gives up. A frozen server keeps its socket open and enforces no timeout."""

from typing import Any

import psycopg


class TimedConnection(psycopg.Connection[Any]):
    seconds: float | None = None

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        try:
            return super().wait(gen, interval, timeout or self.seconds)
        except psycopg.OperationalError as error:
            if self.pgconn.transaction_status != psycopg.pq.TransactionStatus.ACTIVE:
                raise
            self.pgconn.finish()  # a late answer must not be taken for the next statement's
            raise psycopg.OperationalError(f"no answer within {self.seconds:g} s") from error
