"""The parts that a model writes: what each asks for, and how its answer is read."""
