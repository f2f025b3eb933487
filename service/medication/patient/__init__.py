"""What the checks need to know of the patient."""
