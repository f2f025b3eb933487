"""LlamaIndex and Chroma at their defaults, in a process that holds nothing of medcite.

`python -m medcite.eval.benchmarks.usual_stack EMBEDDER RERANKER STORE [DOCUMENTS]` builds the store.
Without DOCUMENTS, it takes a question as JSON on each line of its input, and prints the two
chunks that the reranker puts first, of twenty.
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


def _retrieve(index: VectorStoreIndex, reranker: str, questions: Iterable[str]) -> None:
    rerankers = [] if reranker == "off" else [SentenceTransformerRerank(model=reranker, top_n=2)]
    retriever = index.as_retriever(similarity_top_k=20 if rerankers else 2)
    for question in questions:
        started = time.perf_counter()
        nodes = retriever.retrieve(question)
        for postprocessor in rerankers:
            nodes = postprocessor.postprocess_nodes(nodes, query_str=question)
        seconds = time.perf_counter() - started
        chunks = [(node.metadata["file_path"], node.text) for node in nodes]
        print(json.dumps({"seconds": seconds, "chunks": chunks}), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
