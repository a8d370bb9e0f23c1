"""Every setting, declared once. A workspace's jawab.yml overrides the defaults, and JAWAB_* overrides both."""

import ipaddress
import os
import re
import zoneinfo
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import platformdirs
from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, ValidationError, field_validator
from pydantic_extra_types.color import Color

from jawab.core.business_hours import parse_business_hours
from jawab.core.errors import JawabError
from jawab.core.languages import LANGUAGES
from jawab.core.yaml_files import read_yaml_mapping

SETTINGS_FILE_NAME = "jawab.yml"
SECRET_VARIABLE_NAMES = (
    "API_TOKEN",
    "METRICS_TOKEN",
    "DATABASE_URL",
    "REDIS_URL",
    "TELEGRAM_TOKEN",
    "SLACK_BOT_TOKEN",
    "SLACK_APP_TOKEN",
    "SLACK_SIGNING_SECRET",
    "SPARQL_PASSWORD",
    "HANDOFF_WEBHOOK",
)
"""The environment variables, without the JAWAB_ prefix, whose values are redacted from logs."""

_UNSUPPORTED_COLOR_PATTERN = re.compile(r"transparent|hsla|\w+\([^,]*\)|rgb\((.*,){3}|rgba\((?!(.*,){3})")
"""Rejects "transparent", which is black without its alpha channel, and the function forms that CSS Color 4 added."""


def _parse_string(value: Any) -> str:
    """Convert the numbers and booleans that YAML makes of unquoted text. pydantic alone rejects booleans."""
    if isinstance(value, bytes):
        return value.decode()
    if not isinstance(value, str | int | float):
        raise ValueError("expected a string; quote the value if it is text")
    return str(value)


def _parse_integer(value: Any) -> int:
    """Apply `int`, which unlike pydantic truncates a float and accepts non-ASCII digits."""
    try:
        return int(value)
    except TypeError, ValueError, OverflowError:
        raise ValueError("expected an integer") from None


def _parse_float(value: Any) -> float:
    """Apply `float`, which unlike pydantic accepts non-ASCII digits."""
    try:
        return float(value)
    except TypeError, ValueError, OverflowError:
        raise ValueError("expected a number") from None


def _normalize_origin(value: str) -> str:
    """Return `value` as browsers send it in the Origin header: lowercase, IDNA-encoded, without the default port."""
    origin = re.sub(r"^(https://.*):443$|^(http://.*):80$", r"\1\2", value.lower().rstrip("/"))
    if not re.fullmatch(r"\*|https?://[^\s/?#@]+", origin):
        raise ValueError("expected origins such as https://shop.example, without a path")
    return re.sub(r"[^./:]+", lambda label: label[0].encode("idna").decode(), origin)


def _validate_network(value: str) -> str:
    try:
        ipaddress.ip_network(value)
    except ValueError:
        raise ValueError("expected addresses or networks such as 10.0.0.5 or 10.0.0.0/8") from None
    return value


type _String = Annotated[str, BeforeValidator(_parse_string)]
type _Integer = Annotated[int, BeforeValidator(_parse_integer)]
type _Float = Annotated[float, BeforeValidator(_parse_float)]
type _Origin = Annotated[_String, AfterValidator(_normalize_origin)]
type _Network = Annotated[_String, AfterValidator(_validate_network)]


class Settings(BaseModel, extra="forbid", frozen=True):
    """`Settings()` holds the defaults. Only `load` reads jawab.yml and the environment."""

    encoders: list[_String] = Field(
        default=[
            "ibm-granite/granite-embedding-107m-multilingual",
            "ibm-granite/granite-embedding-311m-multilingual-r2",
        ],
        min_length=1,
        description="Sentence-transformers models, by Hugging Face name or directory. "
        "The first encodes passages, and gives the trained networks their input. The last matches questions. "
        "The verifier runs only if `granite-embedding-311m-multilingual-r2` is among them.",
    )
    reranker: _String | None = Field(
        default="cross-encoder/mmarco-mMiniLMv2-L12-H384-v1",
        description="Cross-encoder that reranks the top FAQ entries when the match is uncertain. "
        "`none` disables reranking.",
    )
    router_words: _Integer | None = Field(
        default=None,
        ge=100,
        description="Vocabulary size of the router, at least 100. WordRank selects the words. Unset: no limit.",
    )
    language: _String | None = Field(
        default=None,
        description="Language code used when the language of a first message cannot be detected. "
        "Unset: the most frequent language of the content.",
    )
    answer_above: _Float = Field(
        default=0.7, ge=0, le=1, description="Confidence threshold, from 0 to 1, for replying with an answer."
    )
    suggest_above: _Float = Field(
        default=0.15, ge=0, le=1, description="Confidence threshold, from 0 to 1, for suggesting a candidate."
    )
    max_message_length: _Integer = Field(
        default=4096,
        gt=0,
        description="Maximum message length in characters. A longer message gets the `utter_too_long` response.",
    )
    messages_per_minute: _Integer = Field(default=60, gt=0, description="Rate limit on one customer's messages.")
    conversations_per_minute: _Integer = Field(
        default=20, gt=0, description="Rate limit on new widget conversations from one network address."
    )
    trusted_proxies: list[_Network] = Field(
        default=["127.0.0.1", "::1"],
        description="Addresses or networks of the reverse proxies whose `X-Forwarded-For` header names the client.",
    )
    max_turns: _Integer = Field(
        default=128,
        gt=0,
        description="Maximum number of conversations with a turn in progress. Messages in others get HTTP 503.",
    )
    action_seconds: _Float = Field(
        default=30, gt=0, description="Timeout of a workspace's action, after which the customer gets `utter_failure`."
    )
    tail_turns: _Integer = Field(
        default=8, gt=0, description="Number of previous turns in the tracker that Rasa and custom actions receive."
    )
    allowed_origins: list[_Origin] = Field(
        default=[], description="Origins that may embed the widget. `*` is a wildcard for any part of an origin."
    )
    title: _String | None = Field(
        default=None, description='Widget title. Unset: "Support", in the language of the visitor.'
    )
    colour: str = Field(default="#0b6b66", description="Widget accent colour, as a CSS name or a quoted hex code.")
    starters: list[_String] | None = Field(
        default=None,
        description="Questions that the widget suggests before the first message. "
        "Unset: the three entries with the most phrasings.",
    )
    business_hours: _String | None = Field(
        default=None,
        description="When agents are available for handoff, such as `Mon-Fri 9:00-18:00, Sat 10:00-14:00`. "
        "Unset: always.",
    )
    timezone: _String | None = Field(
        default=None,
        description="IANA time zone for `business_hours` and the console, such as `Europe/Lisbon`. "
        "Unset: the time zone of the server.",
    )
    handoff_minutes: _Float = Field(
        default=5, gt=0, description="Handoff timeout, after which the customer is told that no agent has joined."
    )
    close_minutes: _Float = Field(
        default=60,
        gt=0,
        description="Inactivity timeout, after which a conversation is closed and its personal data is masked.",
    )
    retention_days: _Float | None = Field(
        default=180, gt=0, description="Age at which messages are deleted. `none` disables deletion."
    )
    public_url: _String | None = Field(
        default=None, description="External base URL of the server, used in links to the console."
    )
    log_format: Literal["text", "json"] = Field(
        default="text", description="`text` or `json`. `json` also logs one record per turn."
    )
    debug_log: bool = Field(
        default=False, description="Whether to log exception messages, which may contain customers' text."
    )
    sparql_endpoint: _String | None = Field(
        default=None, description="URL of a SPARQL endpoint that replaces `kb/` as the source of facts."
    )
    prose_pages: _Integer = Field(
        default=2000,
        ge=0,
        description="Maximum number of pages in `kb/` whose prose is indexed for passage search. "
        "Each adds about a second to training.",
    )
    dask_scheduler: _String | None = Field(
        default=None,
        description="Address of a Dask scheduler whose cluster parses wiki pages. "
        "Unset: local processes, as many as the CPU and memory limits allow.",
    )

    @field_validator("sparql_endpoint", "public_url")
    @classmethod
    def _validate_url(cls, value: str | None) -> str | None:
        if value and not re.fullmatch(r"https?://[^\s/@]+(/\S*)?", value):
            raise ValueError("expected a URL such as https://example.com/path, without credentials")
        return value

    @field_validator("encoders", "allowed_origins", "starters", "trusted_proxies", mode="before")
    @classmethod
    def _split_comma_list(cls, value: Any) -> Any:
        return [item.strip() for item in value.split(",") if item.strip()] if isinstance(value, str) else value

    @field_validator("colour", mode="before")
    @classmethod
    def _convert_colour_to_hex(cls, value: Any) -> str:
        try:
            color = Color(value)
        except ValueError, TypeError:
            color = None
        if color is None or _UNSUPPORTED_COLOR_PATTERN.match(str(value).strip().lower()):
            raise ValueError('expected a CSS colour name such as navy, or a quoted hex code such as "#0b6b66"')
        return "#{:02x}{:02x}{:02x}".format(*color.as_rgb_tuple(alpha=False))

    @field_validator("reranker", "router_words", "retention_days", mode="before")
    @classmethod
    def _parse_none(cls, value: Any) -> Any:
        return None if value in ("", "none") else value

    @field_validator("business_hours")
    @classmethod
    def _validate_business_hours(cls, value: str | None) -> str | None:
        return value if value and parse_business_hours(value) else None

    @field_validator("timezone")
    @classmethod
    def _normalize_timezone(cls, value: str | None) -> str | None:
        timezone_names = {name.lower(): name for name in zoneinfo.available_timezones()}
        if value and value.lower() not in timezone_names:
            raise ValueError("expected an IANA time zone such as Europe/Lisbon, Asia/Riyadh or UTC")
        return value and timezone_names[value.lower()]

    @field_validator("language")
    @classmethod
    def _validate_language(cls, value: str | None) -> str | None:
        if value is not None and value not in LANGUAGES:
            raise ValueError(f"expected one of {', '.join(LANGUAGES)}")
        return value

    def to_local_datetime(self, timestamp: float) -> datetime:
        """Convert the Unix `timestamp` to the `timezone` setting, or to naive server time if that is unset."""
        return datetime.fromtimestamp(timestamp, zoneinfo.ZoneInfo(self.timezone) if self.timezone else None)

    @classmethod
    def load(cls, workspace_root: Path) -> Self:
        """Read jawab.yml in `workspace_root`, and apply the non-empty JAWAB_* variables, whose names are uppercase."""
        path = workspace_root / SETTINGS_FILE_NAME
        values = read_yaml_mapping(path, SETTINGS_FILE_NAME) if path.exists() else {}
        if unknown_names := [name for name in values if name not in cls.model_fields]:
            raise JawabError(
                f'{SETTINGS_FILE_NAME}: "{unknown_names[0]}" is not a setting. Use {", ".join(cls.model_fields)}.'
            )
        overrides = {name: value for name in cls.model_fields if (value := os.environ.get(f"JAWAB_{name.upper()}"))}
        values |= overrides
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            first_error = error.errors()[0]
            name = str(first_error["loc"][0])
            source = f"JAWAB_{name.upper()}" if name in overrides else f"{SETTINGS_FILE_NAME}: {name}"
            reason = first_error["msg"].removeprefix("Value error, ")
            raise JawabError(f'{source} is "{values[name]}": {reason[0].lower()}{reason[1:]}.') from None


def get_cache_directory() -> Path:
    """Return the directory of exported models and Rasa's Python environment, shared by all of a user's workspaces."""
    return Path(os.environ.get("JAWAB_CACHE") or platformdirs.user_cache_dir("jawab")).absolute()


def get_environment_variable(name: str) -> str | None:
    """Return the stripped value of JAWAB_`name`, or None if it is unset or blank."""
    return os.environ.get(f"JAWAB_{name}", "").strip() or None


def get_environment_url(name: str) -> str | None:
    """Return the URL in JAWAB_`name` without trailing slashes, or None if unset. Raise JawabError if it is invalid."""
    url = get_environment_variable(name)
    if url and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", url):
        raise JawabError(f"JAWAB_{name} must be an HTTP(S) URL such as https://example.com, with no query or fragment.")
    return url and url.rstrip("/")
