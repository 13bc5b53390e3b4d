"""The flags that `town play` and `town simulate` share."""

from dataclasses import dataclass

from town.engine.engine import Engine
from town.engine.founding import Charter
from town.mind.turn import Turn
from town.world.loading import load_world
from town.world.state import Mode

DEFAULT_WORLD = "tattlewick"


@dataclass(frozen=True, slots=True)
class Choices:
    """None leaves a stored town as it is, and gives a new one the default."""

    world: str | None = None
    seed: int | None = None
    mode: Mode | None = None
    language: str | None = None

    def charter(self) -> Charter:
        world = load_world(DEFAULT_WORLD if self.world is None else self.world)
        return Charter(world, self.seed or 0, language=self.language, mode=self.mode or Mode.SUPERVISED)

    async def apply(self, engine: Engine) -> None:
        options = engine.state.options
        chosen = self.mode or options.mode, self.language or options.language

        def change(turn: Turn) -> None:
            turn.state.options.mode, turn.state.options.language = chosen

        # A step for nothing would shift the dice of a continued simulation.
        if chosen != (options.mode, options.language):
            await engine.step(change)
