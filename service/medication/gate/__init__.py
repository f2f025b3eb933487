"""The prescription gate."""

from medcite.service.medication.gate.judging import Gate

__all__ = ["Gate"]
