"""Print the rows that are extracted from wiki pages and dumps, for comparison with the source."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from jawab.ingestion.wiki.dumps import parse_page, read_raw_pages
from model_training.command_line import create_parser

VALUE_FORMATS = {"text": "{}", "link": "[[{}]]", "date": "date:{}", "hijri": "hijri:{}"}


def format_pages(path: Path) -> Iterator[str]:
    """Yield a heading for each page and table in `path`, and a line of subject, label and values for each row."""
    for page in filter(None, map(parse_page, read_raw_pages(path, path.name))):
        yield f"# {path.name}: {page.title}, revision {page.revision}, {len(page.rows)} rows"
        for context, rows in groupby(page.rows, key=lambda row: row.context):
            yield f"## {context or page.title}"
            for row in rows:
                values = " ‖ ".join(VALUE_FORMATS[value.kind].format(value.text) for value in row.values)
                yield f"{row.subject.text if row.subject else page.title}\t{row.label}\t{values}"


def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="rendered articles, XML exports or dumps")
    for path in parser.parse_args().files:
        for line in format_pages(path):
            print(line)


if __name__ == "__main__":
    main()
