"""Reads Word documents as their pages show them."""
