"""The town in a terminal."""
