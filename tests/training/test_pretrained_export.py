"""The ONNX export of a pretrained encoder, compared with sentence-transformers on a small random model."""

import numpy as np

from jawab.nlp.encoders import run_encoder
from jawab.nlp.pretrained import compute_export_name
from jawab.training.export.fetch import ensure_model_exported

WORDS = ["pad", "unknown", "query", "passage", *(f"w{number}" for number in range(60))]


def test_export_applies_the_prompts_the_embedding_scale_and_the_attention_window(tmp_path, monkeypatch):
    import torch
    import transformers
    from sentence_transformers import SentenceTransformer
    from tokenizers import Tokenizer, models, pre_tokenizers

    monkeypatch.setenv("JAWAB_CACHE", str(tmp_path / "cache"))
    # A scale for each feature, since the layer normalization that follows would cancel a uniform one.
    monkeypatch.setattr(torch.nn.Embedding, "forward", lambda layer, ids: layer.weight[ids] * torch.linspace(1, 8, 32))
    tokenizer = Tokenizer(models.WordLevel({word: index for index, word in enumerate(WORDS)}, "unknown"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer, pad_token="pad").save_pretrained(tmp_path / "base")
    torch.manual_seed(0)
    config = transformers.ModernBertConfig(
        vocab_size=len(WORDS),
        hidden_size=32,
        intermediate_size=32,
        num_hidden_layers=2,
        num_attention_heads=2,
        local_attention=4,
        initializer_range=0.5,
        pad_token_id=0,
    )
    transformers.ModernBertModel(config).save_pretrained(tmp_path / "base")
    model = SentenceTransformer(str(tmp_path / "base"), prompts={"query": "query ", "document": "passage "})
    model.save(str(tmp_path / "model"))
    ensure_model_exported(str(tmp_path / "model"))

    for text in ("w1", " ".join(WORDS[4:40])):
        for role, encode in {"query": model.encode_query, "document": model.encode_document}.items():
            vector = run_encoder(compute_export_name(str(tmp_path / "model")), text, role).vectors[0]
            assert np.dot(vector, encode(text, normalize_embeddings=True)) > 0.99
