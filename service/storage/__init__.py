"""Conversations, answers, keys and uploads in the database."""
