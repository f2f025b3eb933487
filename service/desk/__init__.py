"""What staff on duty see and do."""
