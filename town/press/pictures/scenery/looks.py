"""What each look is made of. The defaults are the village's."""

from dataclasses import dataclass
from typing import Literal

from town.press.pictures.palette import (
    BLUE,
    CARD,
    GOLD,
    GREEN,
    INK,
    ORANGE,
    PAPER,
    PLUM,
    RED,
    ROSE,
    RULE,
    SLATE,
    TEAL,
    WHITE,
    WOOD,
    Colour,
    light,
    mix,
)
from town.press.pictures.scenery import props
from town.press.pictures.scenery.props import Prop
from town.world.scenery import Look

_SAND, _NIGHT_SKY = (240, 220, 164), (20, 18, 46)


@dataclass(frozen=True, slots=True)
class Style:
    plan: Literal["lanes", "blocks", "decks"] = "lanes"
    build: Literal["gabled", "snowed", "spired", "adobe", "storeys", "module"] = "gabled"
    ground: Colour = (146, 196, 108)
    tints: tuple[Colour, ...] = (GREEN, GOLD)  # Of patches of ground. The first is also of its tufts.
    flecks: tuple[Colour, ...] = (CARD, GOLD, light(ROSE))
    road: Colour = (230, 206, 152)
    verge: Colour = (184, 170, 112)
    water: Colour = (92, 164, 212)
    shore: Colour = (206, 196, 136)
    soil: Colour = WOOD
    crop: Colour = GOLD
    board: Colour = (86, 61, 54)  # Of signs.
    leaf: Colour = (72, 146, 84)
    roofs: tuple[Colour, ...] = (RED, BLUE, TEAL, PLUM, SLATE, ORANGE, WOOD)
    walls: tuple[Colour, ...] = (PAPER, CARD, RULE, (240, 208, 188))
    wild: tuple[Prop, ...] = (props.tree, props.tree, props.pine)  # On open ground.
    wildness: float = 0.45
    forest: tuple[Prop, ...] = (props.tree, props.pine)
    hill: Prop = props.hill
    afloat: tuple[Prop, ...] = (props.boat,)


STYLES: dict[Look, Style] = {
    "village": Style(),
    "coast": Style(
        ground=(186, 208, 132), tints=(GREEN, _SAND, _SAND), road=(250, 236, 196), verge=(214, 194, 138),
        water=(64, 168, 204), shore=_SAND, leaf=(84, 160, 104), roofs=(BLUE, TEAL, RED, ORANGE),
        walls=(CARD, CARD, (206, 230, 240), (250, 214, 208), (252, 236, 176)),
        wild=(props.reeds, props.reeds, props.rock, props.pine), wildness=0.2,
        afloat=(props.boat, props.boat, props.gull),
    ),
    "city": Style(
        "blocks", "storeys", ground=(92, 94, 110), tints=(INK,), flecks=(), road=(92, 94, 110),
        verge=(196, 194, 198), water=(76, 140, 186), shore=(170, 168, 174),
        walls=((184, 98, 78), (222, 196, 156), (128, 150, 178), (226, 222, 214), (112, 160, 160)),
        wild=(), forest=(props.tree,), board=mix(BLUE, INK, 0.6),
    ),
    "space": Style(
        "decks", "module", ground=_NIGHT_SKY, tints=(PLUM, BLUE), flecks=(WHITE, light(BLUE), light(GOLD)),
        road=(160, 170, 190), verge=(78, 86, 114), water=(104, 60, 160), shore=(50, 32, 96), soil=SLATE,
        board=mix(TEAL, INK, 0.5),
        crop=(84, 140, 232), leaf=(96, 200, 130), roofs=(ORANGE, TEAL, RED, BLUE, GOLD, PLUM),
        walls=((226, 230, 238), (198, 206, 220)), wild=(props.star,) * 6 + (props.asteroid, props.planet),
        wildness=0.1, forest=(props.pod,), hill=props.asteroid,
        afloat=(props.star,),
    ),
    "desert": Style(
        build="adobe", ground=(236, 200, 132), tints=(ORANGE, CARD), flecks=(light(WOOD),),
        road=(250, 228, 180),
        verge=(212, 170, 108), water=(64, 178, 190), shore=(150, 186, 104), crop=(130, 180, 84),
        leaf=(84, 152, 92), roofs=(TEAL, BLUE, GOLD, RED),
        walls=((226, 164, 112), (248, 228, 196), (212, 140, 100)),
        wild=(props.cactus, props.rock, props.reeds), wildness=0.2,
        forest=(props.palm,), hill=props.mesa,
    ),
    "snow": Style(
        build="snowed", ground=(236, 242, 250), tints=(BLUE, WHITE), flecks=(WHITE,), road=(204, 212, 228),
        verge=(178, 192, 216), water=(150, 202, 228), shore=WHITE, soil=(168, 156, 156), crop=WHITE,
        leaf=(52, 112, 100), walls=(light(WOOD), (184, 82, 68), (196, 150, 100), (96, 130, 156)),
        wild=(props.fir,) * 7 + (props.rock, props.dead_tree), wildness=0.35, forest=(props.fir,),
        hill=props.peak, afloat=(props.floe,),
    ),
    "gothic": Style(
        build="spired", ground=(104, 116, 112), tints=(INK, PLUM, WHITE), flecks=((150, 132, 164),),
        board=mix(RED, INK, 0.75),
        road=(146, 140, 142), verge=(78, 78, 86), water=(58, 76, 98), shore=(76, 80, 78), soil=(82, 66, 66),
        crop=ORANGE, leaf=(54, 78, 76), roofs=(mix(PLUM, INK, 0.5), mix(SLATE, INK, 0.4), mix(RED, INK, 0.6)),
        walls=((150, 144, 156), (128, 124, 140), (160, 148, 140)),
        wild=(props.dead_tree, props.dead_tree, props.grave, props.pine), wildness=0.35,
        forest=(props.pine, props.pine, props.dead_tree), hill=props.peak, afloat=(props.reeds,),
    ),
}  # fmt: skip
