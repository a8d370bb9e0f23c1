"""Parse pages in parallel with Dask. Each completed batch is cached on disk, so an interrupted run resumes."""

import gzip
import json
import logging
import tempfile
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from jawab.core.errors import JawabError
from jawab.core.files import evict_if_corrupt, write_atomically
from jawab.core.resources import count_worker_processes
from jawab.ingestion.wiki.dumps import RawPage, parse_page, read_raw_pages
from jawab.ingestion.wiki.page import CellValue, FactRow, InvalidPageError, WikiPage

WORKER_MEMORY_BYTES = 512 << 20
MAX_BATCH_BYTES = 4 << 20
MAX_BATCH_PAGES = 2000
MAX_IN_PROCESS_BATCHES = 2
"""Parsing this many batches in the current process is faster than starting workers."""
CONNECT_TIMEOUT_SECONDS = 10
COMPLETION_MARKER_NAME = "done"


@dataclass(frozen=True)
class PageSource:
    """One dump, or a group of small files."""

    files: dict[str, Path]
    cache_directory: Path
    """The directory of the parsed batches. Its name is a digest of `files` and of the parser."""


class PageBatch(NamedTuple):
    pages: list[tuple[str, str, WikiPage]]
    """The format, the location and the parsed content of each page."""
    errors: list[str]


def extract_pages(sources: Sequence[PageSource], *, scheduler_address: str | None) -> Iterator[int]:
    """Parse and cache the batches of `sources` that are not cached yet, and yield the page count of each."""
    pending = [source for source in sources if not (source.cache_directory / COMPLETION_MARKER_NAME).exists()]
    tasks = ((path, batch) for source in pending for path, batch in _split_batches(source) if not path.exists())
    first_tasks = list(islice(tasks, MAX_IN_PROCESS_BATCHES + 1))
    if len(first_tasks) > MAX_IN_PROCESS_BATCHES or (scheduler_address and first_tasks):
        results = _parse_on_cluster(chain(first_tasks, tasks), scheduler_address)
    else:
        results = ((path, len(batch), parse_batch(batch)) for path, batch in first_tasks)
    for path, page_count, result in results:
        with write_atomically(path) as temporary_path:
            temporary_path.write_bytes(result)
        yield page_count
    for source in pending:
        source.cache_directory.mkdir(parents=True, exist_ok=True)
        (source.cache_directory / COMPLETION_MARKER_NAME).touch()


def load_batches(sources: Iterable[PageSource]) -> Iterator[PageBatch]:
    for path in (path for source in sources for path in sorted(source.cache_directory.glob("*.json.gz"))):
        with evict_if_corrupt(path, path.with_name(COMPLETION_MARKER_NAME)):
            pages, errors = json.loads(gzip.decompress(path.read_bytes()))
        for _, _, page in pages:
            page["rows"] = [
                FactRow(label, [CellValue(*value) for value in values], subject and CellValue(*subject), *other_fields)
                for label, values, subject, *other_fields in page["rows"]
            ]
        yield PageBatch([(page_format, location, WikiPage(**page)) for page_format, location, page in pages], errors)


def parse_batch(batch: list[RawPage]) -> bytes:
    """Return the parsed pages and the error messages of `batch` as gzipped JSON."""
    pages, errors = [], []
    for raw_page in batch:
        try:
            if page := parse_page(raw_page):
                pages.append((raw_page.format, raw_page.location, vars(page)))
        except InvalidPageError as error:
            errors.append(f"{raw_page.location}: {error}")
        except Exception as error:  # one malformed page must not abort the whole build
            cause = f"missing key {error}" if isinstance(error, KeyError) else f"{type(error).__name__}, {error}"
            errors.append(f"{raw_page.location}: {cause[:200]}")
    return gzip.compress(json.dumps([pages, errors], ensure_ascii=False).encode(errors="replace"), 1)


def _split_batches(source: PageSource) -> Iterator[tuple[Path, list[RawPage]]]:
    batch: list[RawPage] = []
    batch_index = byte_count = 0
    for raw_page in (raw_page for name, path in source.files.items() for raw_page in read_raw_pages(path, name)):
        if byte_count >= MAX_BATCH_BYTES or len(batch) >= MAX_BATCH_PAGES:
            yield source.cache_directory / f"{batch_index:07}.json.gz", batch
            batch = []
            batch_index += 1
            byte_count = 0
        batch.append(raw_page)
        byte_count += len(raw_page.content)
    if batch:
        yield source.cache_directory / f"{batch_index:07}.json.gz", batch


def _parse_on_cluster(
    tasks: Iterator[tuple[Path, list[RawPage]]], scheduler_address: str | None
) -> Iterator[tuple[Path, int, bytes]]:
    """Submit about two batches per worker thread at a time, so that memory use is independent of the dump size."""
    from distributed import KilledWorker, wait

    # Dask recommends scattering large arguments, but a scattered batch is lost if its worker dies.
    warnings.filterwarnings("ignore", "Sending large graph")
    with _open_client(scheduler_address) as client:
        running: dict[Any, tuple[Path, list[RawPage]]] = {}
        while True:
            for path, batch in islice(tasks, max(0, 2 + 2 * sum(client.nthreads().values()) - len(running))):
                running[client.submit(parse_batch, batch, pure=False)] = path, batch
            if not running:
                return
            for future in wait(list(running), return_when="FIRST_COMPLETED").done:
                path, batch = running.pop(future)
                try:
                    result = future.result()
                except KilledWorker:
                    raise JawabError(
                        f"Dask workers died repeatedly on the batch that starts at {batch[0].location}. "
                        "Check that they have enough memory and the same Jawab release."
                    ) from None
                except (RuntimeError, ImportError) as error:  # the scheduler, too, deserializes each task
                    raise JawabError(
                        f"The Dask cluster could not load a task ({type(error).__name__}). "
                        "Install the same Jawab release on the scheduler and on every worker."
                    ) from None
                yield path, len(batch), result


@contextmanager
def _open_client(scheduler_address: str | None) -> Iterator[Any]:
    from distributed import Client, LocalCluster

    if scheduler_address:
        try:
            client = Client(scheduler_address, timeout=CONNECT_TIMEOUT_SECONDS)
        except (OSError, ValueError) as error:
            raise JawabError(
                f"Cannot connect to dask_scheduler={scheduler_address} ({error}). Check the address."
            ) from None
        with client:
            yield client
        return
    with (
        tempfile.TemporaryDirectory() as scratch_directory,
        LocalCluster(
            n_workers=count_worker_processes(WORKER_MEMORY_BYTES),
            memory_limit=None,  # otherwise each gets a share by the host's cores, and pauses indefinitely beyond it
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address=None,
            local_directory=scratch_directory,
            silence_logs=logging.CRITICAL,
        ) as cluster,
        Client(cluster) as client,
    ):
        yield client
