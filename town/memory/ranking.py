"""Scores a shelf against a query: relevance leads, then recency and importance."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from town.memory.shelf import Shelf
from town.memory.terms import terms
from town.world.moments import DAY

Scores = NDArray[np.float32]

MEANING, WORDS, NEIGHBOUR, SPEAKER, OWN, RECENCY, IMPORTANCE = 0.7, 0.3, 0.2, 0.2, 0.1, 0.05, 0.05


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    vector: Scores | None
    now: int
    audiences: Collection[str]
    member: str | None


def shortlist(shelf: Shelf, question: Question, count: int) -> dict[int, float]:
    """The best memories' ids and scores, best first."""
    seen = np.isin(shelf.audience, [shelf.names.get(name, -1) for name in question.audiences])
    own = shelf.member == shelf.names.get(question.member or "", -1)
    if question.member is not None:
        seen &= own | (shelf.member == 0)
    if not seen.any():
        return {}
    score = np.zeros(len(shelf), np.float32)
    for term in np.unique(terms(question.text)):
        rows = np.unique(np.searchsorted(shelf.term_ends, np.flatnonzero(shelf.terms == term), "right"))
        score[rows] += np.log(1 + len(shelf) / (len(rows) + 0.5))
    score *= WORDS / (score.max() or 1)
    if question.vector is not None:
        cosines = shelf.cosines(question.vector)
        score += MEANING * (cosines - cosines.min()) / (np.ptp(cosines) or 1)
    score += RECENCY / (1 + np.maximum(question.now - shelf.created, 0) / (7 * DAY))
    score += IMPORTANCE * shelf.importance / 10 + OWN * own * bool(question.member)
    rows = np.flatnonzero(seen)
    best = rows[np.argsort(score[rows], kind="stable")[::-1][:count]]
    return dict(zip(shelf.ids[best].tolist(), score[best].tolist(), strict=True))
