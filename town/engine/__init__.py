"""The step, and the Town that front ends call."""
