"""This package holds every sentence that a person reads."""
