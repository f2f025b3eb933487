"""Reads HTML, in a page of its own or inside another format, as a browser shows it."""
