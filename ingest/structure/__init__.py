"""From the pieces that a reader found to sections, blocks and passages."""
