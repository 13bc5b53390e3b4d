"""Portraits, maps and graphs, drawn locally."""
