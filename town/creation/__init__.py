"""Writing a world from a description. `create.py` has the steps in order."""
