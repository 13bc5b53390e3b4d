"""A model that writes a small, sound world, for tests to spoil a part of."""

import pytest

from benchmarks.scripted import ScriptedModel
from tests.creation.answers import ANSWERS, DESCRIPTION
from town.creation.create import create
from town.creation.journal import Journal
from town.creation.order import Order
from town.llm.queue import Account


@pytest.fixture
def model():
    return ScriptedModel(**ANSWERS)


@pytest.fixture
def make(services):
    async def make(description=DESCRIPTION, residents=4, journal=None, account=None, **order):
        order = Order(description, residents, **order)
        return await create(
            order, services, account or Account("test"), journal or Journal(), lambda *_: None
        )

    return make
