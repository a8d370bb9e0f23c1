"""URLs and file downloads."""

from urllib.parse import quote, urlencode

from sanic import HTTPResponse, response

URL_PREFIX = "/console"


def build_url(path: str, /, **query: object) -> str:
    """Append the truthy `query` parameters to `path`."""
    query = {name: value for name, value in query.items() if value}
    return f"{path}?{urlencode(query, doseq=True)}" if query else path


def create_download_response(content: bytes, file_name: str, content_type: str) -> HTTPResponse:
    disposition = f"attachment; filename*=UTF-8''{quote(file_name, safe='', errors='replace')}"
    return response.raw(content, headers={"Content-Disposition": disposition}, content_type=content_type)
