"""Goal-oriented action planning: cheapest plans, and verdicts on plans written by others."""

from town.goap.checking import Verdict, check
from town.goap.problem import Condition, Operator, Problem, Result
from town.goap.relevance import relevant
from town.goap.searching import NODE_BUDGET, search

__all__ = [
    "NODE_BUDGET",
    "Condition",
    "Operator",
    "Problem",
    "Result",
    "Verdict",
    "check",
    "relevant",
    "search",
]
