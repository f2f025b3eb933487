"""Turns a turn's observations into its reply."""
