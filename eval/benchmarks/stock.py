"""LlamaIndex and Chroma at their defaults, in a process that holds nothing of medcite.

`python -m medcite.eval.benchmarks.stock EMBEDDER RERANKER STORE [DOCUMENTS]` builds the store. Without
DOCUMENTS, each line of its input is a mode and a question, as JSON. `bare` retrieves two chunks, and
`reranked` takes the two that the reranker puts first of twenty.
"""

import json
import sys
import time
from collections.abc import Iterable

import chromadb
from chromadb.config import Settings
from llama_index.core import SimpleDirectoryReader, StorageContext, VectorStoreIndex
from llama_index.core.postprocessor import SentenceTransformerRerank
from llama_index.embeddings.huggingface import HuggingFaceEmbedding
from llama_index.vector_stores.chroma import ChromaVectorStore


def main(embedder: str, reranker: str, folder: str, documents: str | None = None) -> None:
    client = chromadb.PersistentClient(folder, Settings(anonymized_telemetry=False))
    store = ChromaVectorStore(chroma_collection=client.get_or_create_collection("documents"))
    model = HuggingFaceEmbedding(model_name=embedder)
    if documents:
        VectorStoreIndex.from_documents(
            SimpleDirectoryReader(documents, recursive=True).load_data(),
            storage_context=StorageContext.from_defaults(vector_store=store),
            embed_model=model,
        )
    else:
        index = VectorStoreIndex.from_vector_store(store, embed_model=model)
        _retrieve(index, reranker, map(json.loads, sys.stdin))


def _retrieve(index: VectorStoreIndex, reranker: str, questions: Iterable[tuple[str, str]]) -> None:
    rerank = SentenceTransformerRerank(model=reranker, top_n=2).postprocess_nodes
    bare, wide = index.as_retriever(similarity_top_k=2), index.as_retriever(similarity_top_k=20)
    for mode, text in questions:
        started = time.perf_counter()
        nodes = bare.retrieve(text) if mode == "bare" else rerank(wide.retrieve(text), query_str=text)
        seconds = time.perf_counter() - started
        if not nodes:
            sys.exit("Its store is empty.")
        print(json.dumps({"seconds": seconds}), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
