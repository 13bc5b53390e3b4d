"""The simulation, as a library."""
