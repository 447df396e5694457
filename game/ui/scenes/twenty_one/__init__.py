"""This folder has what Twenty-One adds to the table."""
