"""What went wrong at a provider, in our own words: theirs may quote a key or a member."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http import HTTPStatus

from town.errors import TownError
from town.llm.model import ModelError

# Providers report an empty account as a 400 or a 429, told apart only by such words.
_NO_CREDIT = ("credit balance", "insufficient_quota", "spend_limit", "reached your specified")
_FOR_THE_OPERATOR = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)


@dataclass(frozen=True)
class Faults:
    """Reads the errors of both SDKs, which are built alike."""

    provider: str
    settings: str
    """What the SDK's environment variables start with."""
    model: str

    @contextmanager
    def explained(self, *, preparing: bool = False) -> Iterator[None]:
        """Raises ModelError; while preparing, TownError for a wrong key or name."""
        try:
            yield
        except (TownError, ModelError):
            raise
        except Exception as error:  # The SDKs don't validate replies, so a strange one can raise anything.
            status = getattr(error, "status_code", None)
            fault = self._no_reply(error) if status is None else self._refusal(status, str(error))
            if preparing and status in _FOR_THE_OPERATOR:
                raise TownError(fault.advice) from None
            raise fault from None

    def unknown_model(self) -> str:
        return f"{self.provider} offers no model named {self.model!r}. Check the name in TOWN_MODEL."

    def _no_reply(self, error: Exception) -> ModelError:
        import httpx2

        if isinstance(
            error.__cause__, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.UnsupportedProtocol
        ):
            return ModelError(
                f"{self.provider} can't be reached. Check the network and {self.settings}_BASE_URL."
            )
        return ModelError(
            f"{self.provider} sent no readable reply ({type(error).__name__}). "
            f"If this lasts, check the network and {self.settings}_BASE_URL.",
            billed=True,
        )

    def _refusal(self, status: int, said: str) -> ModelError:
        if status == HTTPStatus.PAYMENT_REQUIRED or any(words in said for words in _NO_CREDIT):
            advice = f"{self.provider} says the account is out of credit or at its spending limit. Top it up."
        elif status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
            advice = (
                f"{self.provider} refused the key. Put a working one in {self.settings}_API_KEY and restart."
            )
        elif status == HTTPStatus.NOT_FOUND:
            advice = self.unknown_model()
        elif status == HTTPStatus.TOO_MANY_REQUESTS:
            return ModelError(
                f"{self.provider} is limiting our rate. If this lasts, raise the account's limits."
            )
        elif status == HTTPStatus.REQUEST_TIMEOUT or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            return ModelError(
                f"{self.provider} is overloaded or failing (HTTP {status}). The town keeps trying."
            )
        else:
            advice = (
                f"{self.provider} rejected the request (HTTP {status}). "
                "Check that the model takes JSON schemas and prompts of a few thousand tokens."
            )
        return ModelError(advice, passing=False)
