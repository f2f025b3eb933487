"""Search behind LlamaIndex's interfaces: retrievers are fused, and a postprocessor ranks their finds."""

from collections.abc import Callable, Mapping, Sequence

from llama_index.core.llms.mock import MockLLM
from llama_index.core.postprocessor.types import BaseNodePostprocessor
from llama_index.core.retrievers import BaseRetriever, QueryFusionRetriever
from llama_index.core.retrievers.fusion_retriever import FUSION_MODES
from llama_index.core.schema import NodeWithScore, QueryBundle, TextNode

Search = Callable[[str], Mapping[str, float]]  # from a query to scores by passage id
Reader = Callable[[str, Sequence[str]], Sequence[float]]  # from a query and texts to a score for each


class PassageRetriever(BaseRetriever):
    def __init__(self, search: Search) -> None:
        super().__init__()
        self._search = search

    def _retrieve(self, query_bundle: QueryBundle) -> list[NodeWithScore]:
        # Fusion tells nodes apart by their text. The id stands in for it until the record has been asked.
        return [
            NodeWithScore(node=TextNode(id_=key, text=key), score=score)
            for key, score in self._search(query_bundle.query_str).items()
        ]


class Reranking(BaseNodePostprocessor):
    read: Reader

    def _postprocess_nodes(
        self, nodes: list[NodeWithScore], query_bundle: QueryBundle | None = None
    ) -> list[NodeWithScore]:
        scores = self.read(query_bundle.query_str if query_bundle else "", [one.text for one in nodes])
        scored = (NodeWithScore(node=one.node, score=score) for one, score in zip(nodes, scores, strict=True))
        return sorted(scored, key=lambda one: one.get_score(), reverse=True)


def fuse(searches: Sequence[Search], query: str, limit: int) -> dict[str, float]:
    """The best passages by reciprocal rank, in order."""
    fusion = QueryFusionRetriever(
        [PassageRetriever(search) for search in searches],
        llm=MockLLM(),  # never called for one query; without it, LlamaIndex would look for OpenAI
        mode=FUSION_MODES.RECIPROCAL_RANK,
        similarity_top_k=limit,
        num_queries=1,
        use_async=False,
    )
    return {one.node_id: one.get_score() for one in fusion.retrieve(query)}


def rerank(read: Reader, query: str, texts: Sequence[str]) -> list[float]:
    """A score for each text, in the order given."""
    nodes = [NodeWithScore(node=TextNode(id_=str(place), text=text)) for place, text in enumerate(texts)]
    ranked = Reranking(read=read).postprocess_nodes(nodes, QueryBundle(query))
    return [one.get_score() for one in sorted(ranked, key=lambda one: int(one.node_id))]
