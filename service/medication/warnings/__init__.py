"""Interactions, duplicates, and reasons against a medicine for this patient.

Medicines that add up to one harm make one alert. An interaction is minor when the pair is usually intended,
or when a leaflet only describes it and neither drug has a narrow margin. A warning about a narrower disease
than the patient's, or about the disease that the drug treats, is never major. A ban in pregnancy is also
shown to someone who is trying to conceive. Medicines offered as a choice aren't checked against each other.
"""
