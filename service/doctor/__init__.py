"""Tries each part of an installation, and says what is wrong and what to do. It changes no data."""
