"""Reading XLSX, XLS and ODS workbooks as a spreadsheet program displays them."""

import zipfile
from pathlib import Path

from jawab.core.errors import JawabError
from jawab.core.translation import compose_text
from jawab.ingestion.tables.grid import Grid
from jawab.ingestion.tables.workbooks.cells import MAX_CELLS, TooManyCellsError
from jawab.ingestion.tables.workbooks.ods import read_ods
from jawab.ingestion.tables.workbooks.xls import read_xls
from jawab.ingestion.tables.workbooks.xlsx import read_xlsx


def read_workbook(path: Path, name: str) -> list[Grid]:
    """Return every sheet of `path`. The format is detected from the content, not from the suffix."""
    try:
        if not zipfile.is_zipfile(path):
            return read_xls(path)
        with zipfile.ZipFile(path) as archive:
            return read_ods(archive) if "content.xml" in archive.namelist() else read_xlsx(archive)
    except TooManyCellsError:
        raise JawabError(
            compose_text(
                "{file}: it spans over {limit} cells. "
                "Delete any stray cell far below or right of the table, or split it.",
                file=name,
                limit=f"{MAX_CELLS:,}",
            )
        ) from None
    except Exception as error:  # the zip, XML and BIFF libraries share no base class
        raise JawabError(
            compose_text(
                "{file}: cannot be opened ({cause}). Save it again, with no password.",
                file=name,
                cause=str(error)[:200],
            )
        ) from None
