"""From a setting such as `anthropic:claude-haiku-5-5` to a model."""

from town.errors import TownError
from town.llm.claude import Claude
from town.llm.compatible import CompatibleServer, Endpoint
from town.llm.embedded import EmbeddedModel
from town.llm.model import Model

DEFAULT_MODEL = "local:HuggingFaceTB/SmolLM2-1.7B-Instruct"


def choose_model(spec: str, slots: int | None = None) -> Model | None:
    """Cheap: no SDK is imported until the model is prepared. `slots` overrides its calls at once."""
    model: Model
    match _parts(spec):
        case "anthropic", name:
            model = Claude(name)
        case "openai", name:
            model = CompatibleServer(name, Endpoint.from_environment())
        case "local", name:
            model = EmbeddedModel(name)
        case _:
            return None
    model.slots = slots or model.slots
    return model


def provider_of(spec: str) -> str:
    """Who sees the prompts, to follow "is read by" in a privacy notice."""
    match _parts(spec)[0]:
        case "anthropic":
            return "Anthropic's Claude API"
        case "openai":
            return Endpoint.from_environment().provider
        case "local":
            return "a model on the operator's own machine"
        case _:
            return "no language model"


def _parts(spec: str) -> tuple[str, str]:
    kind, _, name = (part.strip() for part in spec.partition(":"))
    if (kind in ("anthropic", "openai", "local") and name) or (kind, name) == ("none", ""):
        return kind, name
    raise TownError(
        f"{spec!r} doesn't name a model. Set TOWN_MODEL or --model to anthropic:NAME (such as "
        "anthropic:claude-haiku-5-5), openai:NAME, local:HF_ID or none."
    )
