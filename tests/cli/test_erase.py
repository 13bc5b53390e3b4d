"""`town erase`."""

import pytest

from tests.support import ALEX, SAM, say
from town.engine.backups import back_up
from town.engine.charter import Charter
from town.live.town import Town
from town.world.files.loading import load_world


@pytest.fixture
async def left(shell, services, wall):
    """The town of the server 77."""
    town = await Town.open(shell.home / "towns" / "77.db", services, Charter(load_world("hamlet")))
    await say(town, "Marta, I live on Zibeline Street", SAM)
    await say(town, "Tom, I keep a vicuna", ALEX)
    await back_up(town.engine.database, wall.now)
    assert "in use by another process" in shell("erase 77 --yes").stderr
    await town.close()


def test_the_operator_erases_one_member_after_being_asked(shell, left, stored):
    assert "knows no member" in shell("erase 77 --member 5").stderr
    declined = shell(f"erase 77 --member {SAM.id}", "n\n").stdout
    assert "all that Sam (1) said" in declined
    assert len(stored("zibeline")) == 2
    assert "is erased" in shell(f"erase 77 --member {SAM.id}", "y\n").stdout
    assert (stored("zibeline"), len(stored("vicuna"))) == ([], 2)


def test_the_operator_deletes_a_town_with_its_backups_by_its_exact_name(shell, left):
    assert "Towns: 77." in shell("erase 7 --yes").stderr
    assert shell("erase 77").returncode == 1
    assert "its backups (1)" in shell("erase 77", "y\n").stdout
    assert [path for path in shell.home.rglob("*") if path.is_file()] == []


@pytest.mark.parametrize("server_id", ["77", "88"])
def test_a_servers_draft_is_deleted_too_even_if_it_has_no_town(shell, left, stored, server_id):
    (folder := shell.home / "towns" / "drafts").mkdir()
    for ending in ("json", "jsonl"):
        (folder / f"{server_id}.{ending}").write_text("A quokka farm")
    assert "the draft" in shell(f"erase {server_id}", "y\n").stdout
    assert stored("quokka") == []
