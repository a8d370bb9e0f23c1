"""The sentence encoders of the default settings, for scripts that have no workspace."""

from functools import cache

from jawab.core.settings import Settings
from jawab.nlp.encoders import Encoders
from jawab.nlp.pretrained import compute_export_name
from jawab.training.export.fetch import ensure_model_exported


@cache
def load_default_encoders() -> Encoders:
    """Load the encoders, after downloading and exporting those that are not in the cache."""
    model_names = Settings().encoders
    for model_name in model_names:
        ensure_model_exported(model_name)
    return Encoders([compute_export_name(model_name) for model_name in model_names])
