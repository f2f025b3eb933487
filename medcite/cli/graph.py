"""`medcite graph`."""

from pathlib import Path
from typing import Annotated

import typer

from medcite.cli.common import open_library, show

app = typer.Typer(no_args_is_help=True, help="The condition graph.")


@app.command()
def export(
    out: Annotated[Path, typer.Option(help="The folder for nodes.csv and relationships.csv.")] = Path(
        "graph"
    ),
) -> None:
    """Write the graph as CSV files for Neo4j's importer.

    Nodes have id, name_en, name_zh and a label: Disease, Symptom, Drug, Examination or Department.
    Relationships are has_symptom (of weight 1 if typical, 0.5 if occasional), treats, contraindicated_in,
    examined_by and seen_in, with weight, sentence, title, section, file, passage_id and starter. An edge
    drops qualifiers such as "severe", so read its sentence before you rely on it. The medicine checks don't
    use the graph.

    Load it with `neo4j-admin database import full --nodes=graph/nodes.csv
    --relationships=graph/relationships.csv neo4j`. The files follow Neo4j's documented format, and have not
    been loaded into a running Neo4j.
    """
    from medcite.library.graph_export import NODES, RELATIONSHIPS, export_graph

    with open_library() as library:
        nodes, relationships = export_graph(library, out)
    show(f"{out / NODES}: {nodes:,} nodes\n{out / RELATIONSHIPS}: {relationships:,} relationships")
