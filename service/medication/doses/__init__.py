"""Holds the amounts that are taken against the leaflets' limits."""
