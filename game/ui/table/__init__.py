"""The parts of the table scene."""
