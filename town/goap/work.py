"""Metered work. Searches count nodes instead of reading a clock, so a result never depends on the machine."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

# A computation that yields the nodes it has just spent, and can be stopped or resumed there.
Work = Generator[int, None, T]

# A node is the work of making one successor state. An inner loop's simplest turn, such as testing
# whether a move can run, is about this many times cheaper.
TURNS_PER_NODE = 16
