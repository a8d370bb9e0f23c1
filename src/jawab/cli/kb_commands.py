"""The `jawab kb` commands."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from jawab.answering.manifest import ModelManifest
from jawab.core.errors import JawabError
from jawab.core.progress import console, format_counts
from jawab.core.workspace import Workspace, format_command

app = typer.Typer(help="Fetch wiki pages and inspect the triple store.", no_args_is_help=True, rich_markup_mode=None)


def _get_artifact_directories(context: typer.Context) -> dict[str, Path]:
    workspace = Workspace.open(context.obj)
    return ModelManifest.load_required(workspace.models_directory).get_artifact_directories(workspace.models_directory)


@app.command("fetch")
def fetch_articles(
    context: typer.Context,
    titles: Annotated[list[str] | None, typer.Argument(help="Article titles or URLs.")] = None,
    categories: Annotated[
        list[str] | None, typer.Option("--category", help="Fetch every article in this category. May be repeated.")
    ] = None,
    depth: Annotated[int, typer.Option(min=0, help="The number of subcategory levels to follow.")] = 0,
    limit: Annotated[int | None, typer.Option(min=1, help="Stop after this many articles.")] = None,
    site: Annotated[
        str | None,
        typer.Option(help="A Wikipedia language code or a wiki URL. Default: the site of the article URLs, or ar."),
    ] = None,
    contact: Annotated[
        str, typer.Option(envvar="JAWAB_CONTACT", help="Your e-mail address or URL, sent in the User-Agent.")
    ] = "",
) -> None:
    """Save Wikipedia articles into kb/. Run it again to resume or to update them."""
    from jawab.ingestion.wiki import fetch

    workspace = Workspace.open(context.obj)
    titles = titles or []
    categories = categories or []
    if not titles and not categories:
        raise JawabError("Specify at least one article title or --category.")
    client = fetch.MediaWikiClient(fetch.resolve_site([*titles, *categories], site), contact)
    counts = fetch.fetch_articles(
        client, workspace.root / "kb", titles=titles, categories=categories, depth=depth, limit=limit
    )
    summary = format_counts({name: counts[name] for name in ("saved", "unchanged", "missing")})
    if not counts["saved"] + counts["unchanged"]:
        raise JawabError(summary)
    if counts["saved"]:
        summary += f" Now run `{format_command(context.obj, 'train')}`."
    console.print(summary)


@app.command("stats")
def print_statistics(context: typer.Context) -> None:
    """Count the facts and pages, and list the most frequent predicates."""
    from jawab.services import kb_inspection

    print(*kb_inspection.format_statistics(_get_artifact_directories(context)), sep="\n")


@app.command("query")
def run_query(
    context: typer.Context,
    sparql: Annotated[str | None, typer.Argument(help="The query. Default: read from standard input.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print SPARQL JSON results instead of TSV.")] = False,
) -> None:
    """Run a SPARQL query."""
    from jawab.answering.facts.kb.store import FactStore
    from jawab.services import kb_inspection

    store = FactStore.load(_get_artifact_directories(context))
    kb_inspection.run_query(
        store, sparql or sys.stdin.buffer.read().decode("utf-8-sig", "replace"), sys.stdout.buffer, as_json=as_json
    )


@app.command("export")
def export_store(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="The output file, such as facts.ttl or facts.nt.gz.")],
) -> None:
    """Export the triple store as RDF."""
    from jawab.answering.facts.kb.store import FactStore
    from jawab.services import kb_inspection

    kb_inspection.export_store(FactStore.load(_get_artifact_directories(context)), file)
    console.print(f"Wrote {file}.")
