"""Finding names in what members and models write."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cached_property

from rapidfuzz import fuzz, process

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
    r"sorry|excuse me|bye|goodbye|dear|hola|bonjour|salut|hallo|ciao|привет|здравствуи(?:те)?|спасибо|你好"
)
_BEFORE_FINAL_NAME = rf"(?:[,，、@]|\b(?:{_GREETING}|you|doing|today|there|going|up|new|please))\s*$"
# In a question to someone, a final name is theirs unless one of these takes it as its object.
_TAKES_AN_OBJECT = (
    r"\b(?:about|at|for|from|of|on|to|with|than|and|or|is|was|see|seen|saw|know|like|love|hate|trust|meet|met|"
    r"tell|told|ask|asked|call|called|find|help|visit|mean|remember|marry|forgive|thank|invite)\s*$"
)
# After a name that opens a sentence, these make it the subject: "Marta is late", "Marta said so".
_THIRD_PERSON = (
    r"['’]s|\s+and\b(?! \w+[,:])|\s+(?:is|was|has|had|does|did|will|would|can|just|never|always|said|told|"
    r"went|got|made|\w+ed|(?!thanks|yes|whats|hows)\w+s)(?:n['’]t)?\b"
    r"(?!\s+(?:your|it|there|the|this|that)\b.*\?|(?<=can|did|ill|uld)\s+(?:you|i|we)\b)"
)
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_EDGE = rf"[^\W{_UNSPACED}]"


def fold(text: str) -> str:
    """Without case or accents, so that `Élodie` is `elodie`."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ı", "i"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def short_name(name: str) -> str:
    """What a person is called in passing: `Marta` for `Marta Quill`."""
    return next((word for word in name.split() if fold(word).strip(".") not in _TITLES), name)


def whole_words(words: Iterable[str]) -> re.Pattern[str]:
    options = "|".join(map(re.escape, sorted(words, key=lambda word: (-len(word), word)))) or "(?!)"
    return re.compile(rf"(?<!{_EDGE})(?:{options})(?!{_EDGE})", re.IGNORECASE)


def greets(text: str) -> bool:
    return re.match(rf"\W*(?:{_GREETING})(?!{_EDGE})", fold(text)) is not None


def _bare(text: str) -> str:
    return re.sub(r"^(?:(?:at|to|in) )?the ", "", " ".join(re.findall(r"[^\W_]+", fold(text))))


class Directory:
    """Ids, and the names that each goes by."""

    def __init__(self, names: Mapping[str, Iterable[str]], everyday: frozenset[str] = frozenset()) -> None:
        self._everyday = _EVERYDAY_WORDS | everyday
        pairs = [(name, key) for key, known_as in names.items() for name in known_as]
        # Reversed, so that the first to claim a name keeps it.
        self._keys = {fold(name): key for name, key in reversed(pairs) if name.strip()}
        self._bare_keys = {_bare(name) or name: key for name, key in reversed(pairs)}

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return whole_words(self._keys)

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
        folded = fold(text)
        found = (
            self._keys[match[0]]
            for match in self._pattern.finditer(folded)
            if match[0] not in self._everyday
            or _spoken_to(folded, match, self._everyday)
            or re.search(rf"(?:\w |^(?={match[0].title()} (?:is|has|should)\b)){match[0].title()}\b", text)
        )
        return list(dict.fromkeys(found))

    def addressed(self, text: str) -> list[str]:
        """Those spoken to, rather than spoken of."""
        folded = fold(text)
        found = (
            self._keys[match[0]]
            for match in self._pattern.finditer(folded)
            if _spoken_to(folded, match, self._everyday)
        )
        return list(dict.fromkeys(found))


def _spoken_to(text: str, name: re.Match[str], everyday: frozenset[str]) -> bool:
    before, after = text[: name.start()], text[name.end() :]
    set_off = re.match(r"\s*(?:[,:;!?.…、。—–-]|\W*$)", after) is not None
    if before.endswith("@") or (re.search(rf"\b(?:{_GREETING})\W*$", before) and set_off):
        return True
    if re.search(rf"(?:^|[.!?。]\s|\b(?:{_GREETING}|so|oh|ok|okay|well)\b)\W*$", before):
        return set_off or (name[0] not in everyday and not re.match(_THIRD_PERSON, after))
    asked = re.match(r"\s*\?", after) and re.search(r"\b(?:you|i)\b", before)
    if asked and not (name[0] in everyday or re.search(_TAKES_AN_OBJECT, before)):
        return True
    return set_off and re.search(rf"{_BEFORE_FINAL_NAME}|^\w+ and $", before) is not None
