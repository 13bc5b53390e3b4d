"""`town create`, against a server on loopback whose answers are no use."""

import pytest

from town.world.files.loading import load_world

CREATE = "create Lighthouse --out mine.yaml --residents 3"


def test_the_price_comes_first_and_the_file_passes_the_check(shell):
    (shell.folder / "lore.txt").write_text("The lamp is out.")
    done = shell(f"{CREATE} --lore lore.txt", TOWN_MODEL="openai:test")
    assert done.stderr.startswith("This takes about")
    assert "Defaults stand in for" in done.stdout
    assert "The lamp is out." in (shell.folder / "mine.yaml").read_text()
    assert len(load_world(str(shell.folder / "mine.yaml")).residents) == 3
    assert not list((shell.home / "creations").iterdir())


def test_a_file_that_is_there_is_left_alone(shell):
    (shell.folder / "mine.yaml").write_text("mine")
    assert "--yes" in shell(CREATE, TOWN_MODEL="openai:test").stderr
    assert (shell.folder / "mine.yaml").read_text() == "mine"


@pytest.mark.parametrize(
    ("line", "told"),
    [
        (CREATE, "write a list"),
        (f"{CREATE} --lore none.txt", "none.txt can't be used"),
        ("create Lighthouse --out no/such/folder.yaml", "can't be used"),
    ],
)
def test_what_cannot_work_is_refused_and_leaves_no_file(shell, line, told):
    done = shell(line)
    assert (done.returncode, told in done.stderr) == (1, True)
    assert not list(shell.folder.glob("*.yaml"))
