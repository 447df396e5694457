"""The games themselves: no pygame, files, clock or global randomness."""
