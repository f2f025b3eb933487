"""Interactions, duplicates, and reasons against a medicine for this patient."""
