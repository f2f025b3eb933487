"""What the checks draw on: a medicine's leaflets, and medcite's own table."""
