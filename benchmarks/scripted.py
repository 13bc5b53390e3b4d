"""A model that answers at once from a script, for tests and for timing everything but the model."""

import inspect
import json
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

from town.llm.model import Completion, Progress, Request, Usage
from town.mind.planning.schemes import cheapest
from town.mind.planning.supervision import Brief

_WORDS = (
    "barley lantern ferry thistle copper orchard kettle ledger heron saddle cellar meadow anvil parcel "
    "chimney turnip ribbon gravel pulpit otter mitten harvest compass bramble fiddle lichen tallow weir"
).split()
_HAMLET = ("Marta", "Tom", "Pip", "Yeva", "Ambrose", "Odile")


class ScriptedModel:
    """Well-formed nonsense by default.

    `answers` maps an answer type's name to what to give instead: a dict, raw text, an exception to raise,
    or a function of the request, which may be async, that returns one of those.
    """

    name = "scripted"

    def __init__(self, *, slots: int = 8, dollars: float = 0, keep: bool = True, **answers: Any) -> None:
        self.slots = slots
        self.answers = answers
        self.requests: list[Request[Any]] = []
        self._dollars = dollars
        self._keep = keep

    def prompts(self, answer: str = "") -> list[str]:
        """All that was sent, or all that asked for one type of answer."""
        return [f"{r.system}\n{r.prompt}" for r in self.requests if answer in ("", kind_of(r))]

    def most_dollars(self, request: Request[Any]) -> float:
        return self._dollars

    async def prepare(self, progress: Progress) -> None:
        """There is nothing to load."""

    async def aclose(self) -> None:
        """There is nothing to close."""

    async def complete(self, request: Request[Any]) -> Completion:
        if self._keep:
            self.requests.append(request)
        kind = kind_of(request)
        answer = self.answers.get(kind, {})
        answer = answer(request) if callable(answer) else answer
        answer = await answer if inspect.isawaitable(answer) else answer
        if isinstance(answer, Exception):
            raise answer
        text = (
            answer
            if isinstance(answer, str)
            else json.dumps(default_answer(kind, request.prompt, request.context) | answer)
        )
        return Completion(
            text, Usage(1, len(request.system + request.prompt) // 4, len(text) // 4, self._dollars), True
        )


def kind_of(request: Request[Any]) -> str:
    name = request.answer.__name__.replace("OnePlan", "Plans")
    return name.removeprefix("Long").removeprefix("Full").removeprefix("Short").removeprefix("Deed")


def intent(what: str, **fields: str) -> dict[str, str]:
    return {"what": what, "kind": "do", "with_whom": "", "where": "", "day": "today", "at": "now"} | fields


def backwards(steps: Sequence[str]) -> dict[str, Any]:
    """A scheme's plan as the model writes it."""
    return {"last_to_first": [{"to_get": "", "move": step, "needs": []} for step in reversed(steps)]}


def default_answer(kind: str, prompt: str, context: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """Behind a server there is no context: the town is taken for `hamlet`, and plans are left empty."""
    random, context = Random(prompt), context or {}

    def words(count: int = 12) -> str:
        return " ".join(random.choices(_WORDS, k=count)).capitalize() + "."

    def dialogue() -> dict[str, Any]:
        cast = [context["short"][key] for key in context.get("cast", ())]
        cast = cast or sorted(_HAMLET, key=prompt.count)[-2:]
        lines = [{"who": cast[n % len(cast)], "says": words()} for n in range(context.get("length", 8))]
        orders = "profile" in context and context["profile"].orders
        topics = [each for each in enumerate(context.get("topics", ()), 1) if orders or not each[1].secret]
        for line, (_, topic) in zip(lines, topics, strict=False):
            line["says"] = f"{words(6)} {topic.text}"
        memories = [{"who": name, "remembers": words()} for name in cast]
        told = {"told": [number for number, _ in topics], "promises": [], "done": [], "called_off": []}
        return {"lines": lines, "feeling": "friendly", "memories": memories, "big_news": "", **told}

    def plan(brief: Brief) -> dict[str, Any]:
        advised, last = [comment.do for comment in brief.reminders if comment.do], brief.situation.do
        return {"goal": brief.situation.what, "steps": [*advised, last] if advised and last else advised}

    deed = {"deed": ""} if "\ndeed: " in prompt else {}
    scripts: dict[str, Callable[[], dict[str, Any]]] = {
        "Answer": lambda: {"says": words(), "they_were": "chatting", "agreed": False} | deed,
        "Written": lambda: {"letter": words(), "begs_or_reproaches": False},
        "Day": lambda: {"entries": [intent(words(3), where="home", at="15:00")]},
        "Decision": lambda: {
            "idea": intent(words(3), where="home"),
            "does_harm": False,
            "i_think": words(),
            "verdict": "worth doing",
            "could_change_a_life": False,
        },
        "Choice": lambda: {"i_feel": words(), "choice": random.randint(1, 2)},
        "Pitch": lambda: {"stories": []},
        "Dialogue": dialogue,
        "Edition": lambda: {"headline": words(4), "story": words()},
        "Insights": lambda: {"insights": [{"i_think": words(), "evidence": [1]}], "tomorrow": words(6)},
        "Outcome": lambda: {"outcome": words()},
        "Newcomer": lambda: {
            "secrets": [],
            "pronouns": "they",
            "form": "human",
            "job": "tinker",
            "about": words(),
            "voice": words(3),
            "memories": [words()],
            "usual_day": [],
            "knows": [],
        },
        "Plans": lambda: {
            "plans": [plan(brief) for brief in context.get("briefs", ())] or [{"goal": "", "steps": []}]
        },
        "Way": lambda: backwards(("scheme" in context and cheapest(context["scheme"])) or [""]),
    }
    return scripts[kind]()
