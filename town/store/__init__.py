"""One SQLite file a town."""
