"""Every path, and every read and write."""
