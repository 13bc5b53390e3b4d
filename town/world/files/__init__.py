"""Reading and writing a world file."""
