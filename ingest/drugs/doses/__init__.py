"""Reads a leaflet's directions into doses and limits, each for its own patients and route."""

from medcite.ingest.drugs.doses.extraction import extract_doses

__all__ = ["extract_doses"]
