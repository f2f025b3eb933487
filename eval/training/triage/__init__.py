"""Trains the triage classifier, and the weights that blend it with the rules."""
