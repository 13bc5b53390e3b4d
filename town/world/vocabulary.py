"""What a world calls things."""

from town.world.fields import Name
from town.world.section import Section


class Words(Section):
    town: Name = "town"  # Station, ship, school.
    house: Name = "house"  # Cabin, room, den.
