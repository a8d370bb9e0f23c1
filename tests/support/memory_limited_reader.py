"""A script that reads each file in the directory `sys.argv[1]` under a memory limit, and prints each JawabError."""

import resource
import sys
from pathlib import Path

from jawab import JawabError
from jawab.core.yaml_files import read_yaml_mapping
from jawab.ingestion.chat_logs.exports import read_export
from jawab.ingestion.documents.formats import read_document

MAX_ADDITIONAL_BYTES = 500 << 20
READER_BY_SUFFIX = {".yml": read_yaml_mapping, ".docx": read_document, ".html": read_document}

if __name__ == "__main__":
    used_bytes = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (used_bytes + MAX_ADDITIONAL_BYTES,) * 2)
    for path in sorted(Path(sys.argv[1]).iterdir()):
        try:
            READER_BY_SUFFIX.get(path.suffix, read_export)(path, path.name)
        except JawabError as error:
            print(error)
