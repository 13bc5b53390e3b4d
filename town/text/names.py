"""Finding names in what members and models write."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from enum import IntEnum
from functools import lru_cache

from rapidfuzz import fuzz, process

from town.text.emotes import EMOTE
from town.text.scripts import HANGUL, UNSPACED, WORD_END, plain, whole_words, without_accents

# Close enough for a typo or a plural, and too far for a different name.
NEAR_MATCH = 82

_EVERYDAY_WORDS = frozenset(
    "will may mark bill rose hope grace faith joy dawn art pat sue rob jack frank guy ray chase hunter "
    "drew grant miles june april august summer penny ivy holly iris sunny dot bob don wade reed sky "
    "can do so an he me player friend".split()
)
_TITLES = frozenset(
    "the a old young mr mrs ms miss dr doctor sir lady lord captain father mother aunt".split()
)
_GREETING = (
    r"hi|hey|hello|hiya|howdy|yo|greetings|(?:good )?(?:morning|afternoon|evening|night)|thanks|thank you|"
    r"sorry|bye|hola|bonjour|salut|hallo|ciao|привет|здравствуи(?:те)?|спасибо|你好"
)
_PAUSE_BEFORE = re.compile(rf"(?:^|[^\w\s]|[_\n]|\b(?:{_GREETING}))\s*$", re.IGNORECASE)
_PAUSE_AFTER = re.compile(rf"[{UNSPACED}{HANGUL}]{{0,3}} *(?:[^\w\s'’]|[_\n]|$)")
_SPOKEN_OF = re.compile(
    r"['’]s| (?:and|is|are(?! you)|was|has|had|says|said|told|\w+ed)\b(?! (?:th\w+|it|your)\b.*\?)"
)
_USED_AS_A_VERB = re.compile(r" (?:[A-Z]|(?:i|you|we|he|she|it|they|the|this|that|there|my|your|any\w*)\b)")
# Characters on each side of a name that say how it is used.
_AROUND = 40
_pattern = lru_cache(maxsize=1024)(whole_words)


class Call(IntEnum):
    """How surely a name is spoken to."""

    NAMED = 0  # "Have you seen Tom?"
    LIKELY = 1  # "Tom guess what", "*hands Tom a flower*"
    SURE = 2  # "Tom, hello"


def fold(text: str) -> str:
    """Without case or accents, so that `Élodie` is `elodie`."""
    return without_accents(text.casefold())


def short_name(name: str) -> str:
    """What a person is called in passing: `Marta` for `Marta Quill`."""
    words = (word for word in name.split() if fold(word).strip(".") not in _TITLES)
    return next(words, name).rstrip(",;:") or name


def short_names(names: Collection[str]) -> dict[str, str]:
    """What each is called among the others. Two who share a first name go by their whole names."""
    shorts = {name: short_name(name) for name in names}
    shared = Counter(map(fold, shorts.values()))
    return {name: short if shared[fold(short)] == 1 else name for name, short in shorts.items()}


def greets(text: str) -> bool:
    return re.match(rf"\W*(?:{_GREETING}){WORD_END}", fold(text)) is not None


def _bare(text: str) -> str:
    return re.sub(r"^(?:(?:at|to|in) )?the ", "", " ".join(re.findall(r"[^\W_]+", fold(text))))


class Directory:
    """Ids, and the names that each goes by."""

    def __init__(self, names: Mapping[str, Iterable[str]], everyday: frozenset[str] = frozenset()) -> None:
        self._everyday = _EVERYDAY_WORDS | everyday
        pairs = [(name, key) for key, known_as in names.items() for name in known_as]
        # Reversed, so that the first to claim a name keeps it.
        self._keys = {plain(name).lower(): key for name, key in reversed(pairs) if plain(name).strip()}
        self._bare_keys = {_bare(name) or name: key for name, key in reversed(pairs)}
        # Someone also answers to any one word of their name: `Sensei` for `Coding Sensei`.
        words = {word: key for name, key in self._keys.items() for word in name.split() if len(word) > 2}
        self._calls = {word: key for word, key in words.items() if word not in ("the", "and")} | self._keys

    def resolve(self, text: str) -> str | None:
        """The id whose name is `text`, give or take case, articles and a slip."""
        bare = _bare(text) or text
        if bare in self._bare_keys:
            return self._bare_keys[bare]
        near = process.extractOne(bare, list(self._bare_keys), scorer=fuzz.ratio, score_cutoff=NEAR_MATCH)
        return self._bare_keys[near[0]] if near else None

    def find(self, text: str) -> str | None:
        """The id that `text` is, or else the first that it mentions."""
        return self.resolve(text) or next(iter(self.mentioned(text)), None)

    def mentioned(self, text: str) -> list[str]:
        """Everyone named. A name that is also an everyday word counts only where it is used as a name."""
        return list(dict.fromkeys(key for key, _ in self._uses(text, self._keys)))

    def addressed(self, text: str, at_least: Call = Call.NAMED) -> list[str]:
        """Those who are plainly spoken to, or else the one likeliest to be."""
        uses = [(key, call) for key, call in self._uses(text, self._calls) if call >= at_least]
        sure = dict.fromkeys(key for key, call in uses if call == Call.SURE)
        return list(sure) or [key for key, _ in sorted(uses, key=lambda use: -use[1])[:1]]

    def _uses(self, text: str, names: Iterable[str]) -> Iterator[tuple[str, Call]]:
        text, runs = plain(text), list[list[re.Match[str]]]()
        emoted = {at for emote in EMOTE.finditer(text) for at in range(*emote.span())}
        for name in _pattern(tuple(names)).finditer(text):
            # "Marta and Tom" are called together, or not at all.
            if not (runs and text[runs[-1][-1].end() : name.start()] in (" and ", " & ")):
                runs.append([])
            runs[-1].append(name)
        for run in runs:
            start, end = run[0].start(), run[-1].end()
            before, after = text[max(0, start - _AROUND) : start], text[end : end + _AROUND]
            opens = bool(_PAUSE_BEFORE.search(before))
            sure = before.endswith("@") or (opens and _PAUSE_AFTER.match(after))
            call = Call.SURE if sure else Call(start in emoted or (opens and not _SPOKEN_OF.match(after)))
            for name in run:
                word, capital = name[0].lower(), name[0][0].isupper()
                if word in self._everyday:
                    counts = capital and not (opens and _USED_AS_A_VERB.match(after))
                else:
                    counts = word in self._keys or (word not in _TITLES and (opens or capital))
                if word in self._calls and (counts or sure):
                    yield self._calls[word], call
