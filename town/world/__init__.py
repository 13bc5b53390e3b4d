"""The world file, the town's state, its clock and its events."""
