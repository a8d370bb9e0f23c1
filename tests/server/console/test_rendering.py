"""Template rendering, without a server."""

from types import SimpleNamespace

import jinja2
import pytest

from jawab.core.errors import JawabError
from jawab.core.languages import LANGUAGES
from jawab.core.translation import compose_text
from jawab.server.console.rendering import render_template


def render_error_page(language, error, *, account):
    context = SimpleNamespace(account=account, request=SimpleNamespace(method="GET", path="/console", args={}))
    return render_template("error", language, None, context=context, flash=None, error=error)


@pytest.mark.parametrize("language", LANGUAGES)
def test_values_in_translated_messages_are_escaped(language):
    error = JawabError(compose_text("{table}, row {row}", table="<b>100%s</b>", row=2))
    assert "&lt;b&gt;100%s&lt;/b&gt;" in render_error_page(language, error, account=SimpleNamespace(name=""))


def test_an_undefined_attribute_raises():
    with pytest.raises(jinja2.UndefinedError, match="name"):
        render_error_page("en", None, account=SimpleNamespace())
