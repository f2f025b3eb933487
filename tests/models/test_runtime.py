import numpy as np
import pytest
from tokenizers import Tokenizer, models, pre_tokenizers, processors

from medcite.models.embedder import Embedder
from medcite.models.ranker import load_ranker
from medcite.models.runtime import load_tokenizer, within_window


def small_tokenizer(words=("a", "b")):
    tokenizer = Tokenizer(models.WordLevel({word: at for at, word in enumerate(["<s>", "</s>", *words])}))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.post_processor = processors.TemplateProcessing(
        "<s> $A </s>", "<s> $A </s> </s> $B </s>", [("<s>", 0), ("</s>", 1)]
    )
    return tokenizer


@pytest.mark.parametrize("window", [12, 13])
def test_texts_are_cut_as_the_tokenizer_would_cut_them(window):
    whole, cutting = small_tokenizer(), small_tokenizer()
    cutting.enable_truncation(window)
    sizes = range(1, 12)
    for texts in [*(("a " * n,) for n in range(15)), *(("a " * n, "b " * m) for n in sizes for m in sizes)]:
        encoding = whole.encode(*texts)
        kept = [encoding.ids[at] for at in within_window(encoding.sequence_ids, window)]
        assert kept == cutting.encode(*texts).ids


def test_only_models_with_the_same_vocabulary_share_a_tokenizer(tmp_path):
    plain, padded, other = small_tokenizer(), small_tokenizer(), small_tokenizer(("b", "a"))
    padded.enable_padding(length=9)
    loaded = []
    for tokenizer in (padded, plain, other):
        tokenizer.save(str(tmp_path / "tokenizer.json"))
        loaded.append(load_tokenizer(tmp_path))
    assert loaded[0] is loaded[1]
    assert [one.encode("a").ids for one in loaded] == [[0, 2, 1], [0, 2, 1], [0, 3, 1]]


def test_a_result_does_not_depend_on_the_texts_beside_it(settings):
    texts = ["Store below 25°C.", "孕妇禁用。", "Take one tablet with water after a meal. " * 40]
    embed, rank = Embedder(settings).embed_passages, load_ranker(settings)
    assert np.array_equal(embed(texts), np.concatenate([embed([text]) for text in texts]))
    scores = rank("How should it be stored?", texts)
    assert scores == [rank("How should it be stored?", [text])[0] for text in texts]
    assert scores[0] == max(scores)
