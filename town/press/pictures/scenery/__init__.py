"""The map without its residents."""
