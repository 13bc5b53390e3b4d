import os

import pytest
from hypothesis import settings

settings.register_profile("town", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("town")


@pytest.fixture(autouse=True)
def _no_real_keys(monkeypatch):
    """No test may reach a real provider or a real Discord, whatever the shell holds."""
    for name in list(os.environ):
        if name.startswith(("ANTHROPIC_", "OPENAI_", "DISCORD_", "TOWN_")):
            monkeypatch.delenv(name)
