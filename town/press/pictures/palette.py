"""The colours that all the pictures share."""

Colour = tuple[int, int, int]

INK = (54, 40, 48)
FADED = (122, 102, 94)
PAPER = (246, 235, 211)
CARD = (255, 251, 240)
RULE = (221, 203, 170)
WHITE = (255, 255, 255)
GOLD = (240, 186, 64)
RED = (200, 72, 62)
GREEN = (58, 140, 92)
BLUE = (66, 116, 186)
PLUM = (134, 84, 152)
TEAL = (44, 142, 148)
ORANGE = (224, 130, 56)
ROSE = (222, 112, 142)
SLATE = (88, 98, 122)
WOOD = (134, 92, 62)
# For coats, hats and roofs.
DYES = (RED, GREEN, BLUE, PLUM, TEAL, ORANGE, ROSE, SLATE, GOLD, WOOD)


def mix(base: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(base, other, strict=True))
    return red, green, blue


def shade(colour: Colour) -> Colour:
    return mix(colour, INK, 0.25)


def light(colour: Colour) -> Colour:
    return mix(colour, WHITE, 0.25)
