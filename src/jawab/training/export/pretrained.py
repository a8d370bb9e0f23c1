"""Exporting a sentence-transformers model to the user's cache."""

import hashlib
import json
from pathlib import Path
from typing import Any

import huggingface_hub
import numpy as np
import torch
import transformers
from sentence_transformers import CrossEncoder, SentenceTransformer
from torch import nn
from torch.nn import functional as F

from jawab.core.checksums import write_checksums
from jawab.core.errors import JawabError
from jawab.core.files import remove_path, write_atomically, write_json
from jawab.nlp.pretrained import PINNED_REVISIONS
from jawab.training.export.onnx_file import export_onnx

READER_INPUT_LAYERS = (7, 9)
"""The cross-encoder layers, counted from 1, whose states the reader uses. Later layers retain little but the score."""
VERIFIER_INPUT_LAYERS = (8, 16)
"""The layers of `VERIFIER_ENCODER` whose states the verifier uses, in addition to the final states."""
VERIFIER_ENCODER_DIGEST = "a623241989a2fe5a"
"""The `_digest_embeddings` of `VERIFIER_ENCODER`, which also identifies a copy in a local directory."""
MASKED_LOGIT = -1e9
POOLED_OUTPUTS = ("score", "vector")


class _ExternalEmbedding(nn.Module):
    """Replaces the token embedding table, which is most of a multilingual model, with a graph input.

    Outside the graph, the table is exported in seconds, and is memory-mapped instead of being read at each start.
    """

    rows: torch.Tensor

    def forward(self, _token_ids: torch.Tensor) -> torch.Tensor:
        return self.rows


class _SingleSequenceModel(nn.Module):
    """Runs `model`, including its pooling and any later layers, on one unpadded text or text pair."""

    def __init__(self, model: SentenceTransformer | CrossEncoder, captured_layers: list[nn.Module]) -> None:
        super().__init__()
        self.model = model
        self.embedding = _ExternalEmbedding()
        model[0].auto_model.set_input_embeddings(self.embedding)
        if model[0].auto_model.config.model_type == "modernbert":
            model[0].auto_model.base_model.register_forward_pre_hook(_add_sliding_window_masks, with_kwargs=True)
        self.captured_states: list[torch.Tensor] = []
        for layer in captured_layers:
            layer.register_forward_hook(self._capture_states)

    def forward(self, ids: torch.Tensor, types: torch.Tensor, rows: torch.Tensor) -> tuple[torch.Tensor, ...]:
        self.embedding.rows = rows
        self.captured_states = []
        inputs = {"input_ids": ids, "attention_mask": torch.ones_like(ids)}
        if "token_type_ids" in self.model.tokenizer.model_input_names:
            inputs["token_type_ids"] = types
        features = self.model(inputs)
        inner_states = [_normalize_states(states) for states in self.captured_states]
        if isinstance(self.model, CrossEncoder):
            return features["scores"], torch.cat(inner_states, dim=-1) if inner_states else rows
        states = _normalize_states(features["token_embeddings"])
        vector = F.normalize(features["sentence_embedding"], dim=-1)
        return (states, vector, torch.cat([*inner_states, states], dim=-1)) if inner_states else (states, vector)

    def _capture_states(self, _layer: nn.Module, _inputs: Any, output: torch.Tensor | tuple[torch.Tensor, ...]) -> None:
        self.captured_states.append(output[0] if isinstance(output, tuple) else output)


def export_pretrained_model(name: str, output_directory: Path, *, is_cross_encoder: bool) -> None:
    """Load `name`, a hub name or a directory, and atomically replace `output_directory` with its export."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    huggingface_hub.logging.set_verbosity_error()
    huggingface_hub.utils.enable_progress_bars()  # they are displayed only in a terminal
    model_class = CrossEncoder if is_cross_encoder else SentenceTransformer
    try:
        model = model_class(
            name,
            revision=PINNED_REVISIONS.get(name),
            device="cpu",
            model_kwargs={"attn_implementation": "eager", "dtype": torch.float32},
        )
        tokenizer_definition = json.loads(model.tokenizer.backend_tokenizer.to_str())
    except Exception as error:  # the exceptions of huggingface_hub, transformers and safetensors share no base class
        cause = str(error).strip().partition("\n")[0]
        raise JawabError(
            f'The model "{name}" cannot be loaded ({cause}). Check its name and the connection to the model hub, '
            "or give the path of a directory that contains it."
        ) from error

    embedding_layer = model[0].auto_model.get_input_embeddings()
    with torch.no_grad():  # the layer is called, since some scale the rows of their weight
        embeddings = embedding_layer(torch.arange(len(embedding_layer.weight)))
    token_ids = torch.tensor([model.tokenizer("How do I pay my bill?")["input_ids"]])
    captured_layers = _select_captured_layers(model, embeddings)
    output_names = ["score", "states"] if is_cross_encoder else ["states", "vector"]
    if captured_layers and not is_cross_encoder:
        output_names.append("verifier_states")
    with write_atomically(output_directory) as temporary_directory:
        temporary_directory.mkdir()
        vocabulary_name = _save_shared_vocabulary(tokenizer_definition, output_directory.parent)
        tokenizer_config = _build_tokenizer_config(tokenizer_definition, vocabulary_name, model.max_seq_length)
        write_json(temporary_directory / "tokenizer.json", tokenizer_config | {"prompts": _get_prompts(model)})
        np.save(temporary_directory / "embeddings.npy", embeddings.half().numpy())
        export_onnx(
            _SingleSequenceModel(model, captured_layers),
            temporary_directory / "model.onnx",
            example_inputs={"ids": token_ids, "types": torch.zeros_like(token_ids), "rows": embeddings[token_ids]},
            output_names=output_names,
            dynamic_axes={name: [1] for name in ["ids", "types", "rows", *output_names] if name not in POOLED_OUTPUTS},
        )
        write_checksums(temporary_directory, shared_file_names=[vocabulary_name])
        remove_path(output_directory)


def _select_captured_layers(model: SentenceTransformer | CrossEncoder, embeddings: torch.Tensor) -> list[nn.Module]:
    """Return the layers whose states are an input of the reader or of the verifier."""
    transformer = model[0].auto_model.base_model
    if _digest_embeddings(embeddings) == VERIFIER_ENCODER_DIGEST:
        return [transformer.layers[number - 1] for number in VERIFIER_INPUT_LAYERS]
    layers = getattr(getattr(transformer, "encoder", None), "layer", [])
    if isinstance(model, CrossEncoder) and len(layers) >= max(READER_INPUT_LAYERS):
        return [layers[number - 1] for number in READER_INPUT_LAYERS]
    return []


def _digest_embeddings(embeddings: torch.Tensor) -> str:
    return hashlib.sha256(embeddings[:1000].half().numpy().tobytes()).hexdigest()[:16]


def _add_sliding_window_masks(
    model: Any, arguments: tuple[Any, ...], options: dict[str, Any]
) -> tuple[tuple[Any, ...], dict[str, Any]]:
    """Build ModernBERT's masks from the positions. Its own mask functions are traced for one sequence length only."""
    positions = options["attention_mask"][0].cumsum(0)
    is_distant = (positions[:, None] - positions).abs() > model.config.local_attention // 2
    masks = {"full_attention": None, "sliding_attention": MASKED_LOGIT * is_distant[None, None].float()}
    return arguments, options | {"attention_mask": masks}


def _normalize_states(states: torch.Tensor) -> torch.Tensor:
    return F.layer_norm(states, [int(states.shape[-1])])


def _get_prompts(model: SentenceTransformer | CrossEncoder) -> dict[str, str]:
    """Select the prompts as `encode_query` and `encode_document` of sentence-transformers do."""
    default_prompt = model.prompts.get(model.default_prompt_name or "") or ""
    return {
        role: next(filter(None, map(model.prompts.get, names)), default_prompt)
        for role, names in {"query": ["query"], "document": ["document", "passage", "corpus"]}.items()
    }


def _save_shared_vocabulary(tokenizer_definition: dict[str, Any], directory: Path) -> str:
    """Write the vocabulary to `directory` under a content hash, so that models share it, and return the file name."""
    content = json.dumps({"model": tokenizer_definition["model"]}, ensure_ascii=False).encode()
    file_name = f"vocabulary-{hashlib.sha256(content).hexdigest()[:12]}.json"
    with write_atomically(directory / file_name) as temporary_path:
        temporary_path.write_bytes(content)
    return file_name


def _build_tokenizer_config(definition: dict[str, Any], vocabulary_name: str, max_tokens: int) -> dict[str, Any]:
    """Return the tokenizer `definition` with a placeholder for its vocabulary, in the format of `PretrainedModel`."""
    steps = {step: definition[step] for step in ("normalizer", "pre_tokenizer", "post_processor")}
    return {
        "vocabulary": vocabulary_name,
        "steps": {**steps, "model": {"type": "WordLevel", "vocab": {}, "unk_token": ""}},
        "added": [token["content"] for token in definition["added_tokens"] if not token["special"]],
        "max_tokens": max_tokens,
    }
