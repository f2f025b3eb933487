"""The types that the stages of a turn share."""
