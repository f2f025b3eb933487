"""Documents, the drug table and summaries, as people read them."""
