"""Reviews lists of medicines, outside any conversation."""
