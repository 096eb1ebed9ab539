"""What a script would do: hash each phone, blank those in comments, and store the rows in one transaction."""

import hmac
import re
import sqlite3
import sys
from collections.abc import Iterable, Sequence
from typing import Any

Rows = Iterable[Sequence[Any]]

PHONE = r"\+?\d[\d ().-]{8,}\d"
NOT_DIGITS = re.compile(r"\D")
MARK = "[teléfono]"


def from_frame(frame: Any) -> Rows:
    import polars

    return frame.with_columns(
        polars.col("Fecha").cast(polars.String), polars.col("Comentario").str.replace_all(PHONE, MARK)
    ).iter_rows()


def polars_csv(path: str) -> Rows:
    import polars

    return from_frame(polars.read_csv(path, schema_overrides={"Teléfono": polars.String}))


def polars_xlsx(path: str) -> Rows:
    import polars

    return from_frame(polars.read_excel(path, schema_overrides={"Teléfono": polars.String}))


def calamine(path: str) -> Rows:
    from python_calamine import CalamineWorkbook

    rows = CalamineWorkbook.from_path(path).get_sheet_by_index(0).iter_rows()
    next(rows)
    phone = re.compile(PHONE)
    return ((row[0], str(row[1]), *row[2:7], phone.sub(MARK, row[7])) for row in rows)


def pseudonym(phone: object) -> str:
    return hmac.digest(b"key", NOT_DIGITS.sub("", str(phone))[-10:].encode(), "sha256").hex()[:16] if phone else ""


def store(rows: Rows) -> None:
    with sqlite3.connect("peer.db") as db:
        db.execute("CREATE TABLE orders (id TEXT PRIMARY KEY, a, b, c, d, e, f, g)")
        db.executemany(
            "INSERT INTO orders VALUES (?, ?, ?, ?, ?, ?, ?, ?)", ((*row[:6], pseudonym(row[6]), row[7]) for row in rows)
        )


store({read.__name__: read for read in (polars_csv, polars_xlsx, calamine)}[sys.argv[1]](sys.argv[2]))
