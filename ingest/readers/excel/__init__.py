"""Reads Excel workbooks as their sheets show them."""
