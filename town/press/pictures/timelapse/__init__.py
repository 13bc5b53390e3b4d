"""A day on the map, as a moving picture."""
