"""Portraits of residents who are not human, in the letters of `sprites`.

Here s is the hide, h its markings, l its pale parts, and e the colour of an eye or a lamp.
"""

from dataclasses import dataclass

from town.press.pictures.faces.sprites import COATS, Sprite
from town.press.pictures.palette import BLUE, GOLD, ORANGE, PLUM, RED, ROSE, SLATE, TEAL, WOOD, Colour, light
from town.world.scenery import Form


@dataclass(frozen=True, slots=True)
class Creature:
    hides: tuple[tuple[Colour, Colour], ...]  # Each with the colour of its markings.
    glows: tuple[Colour, ...]
    layers: tuple[tuple[Sprite, ...], ...]  # From the back. A resident has one sprite of each.


def _solid(top: int, *halves: int) -> Sprite:
    """A shape of hide, by half the width of each row, shaded at its edge."""
    return Sprite(top, " ".join("S" + "s" * (half - 1) for half in halves))


_NOTHING = Sprite(0, "")
_CREAM, _ASH, _SOOT, _TAN = (246, 232, 204), (164, 168, 182), (88, 82, 102), (216, 166, 100)
_LIME, _CYAN, _STEEL = (140, 212, 104), (110, 236, 240), (188, 198, 212)
_CHEST = (_solid(24, 6, 7, 8, 9, 10, 10, 11, 11),)
_COLLARS = (
    Sprite(25, "aaaaaaa AAAAAAg llgg llll llll lll ll"),
    Sprite(25, "aaaaaaaa aaawaaa aaaaw Aaaa Aa A"),
    Sprite(25, "aa... aaaaA aaaaA aa..."),
)
_ROUND = _solid(8, 5, 7, 8, 9, 9, 9, 10, 10, 10, 10, 10, 10, 10, 9, 9, 8, 6)
_BEADS = (Sprite(15, "wk... kk... kk..."), Sprite(14, "www... wkk... wkk..."), Sprite(15, "kk... k..k.."))

_ROBOT = Creature(
    (
        (_STEEL, SLATE),
        (_CREAM, ORANGE),
        (_TAN, WOOD),
        (light(BLUE), _CREAM),
        (light(RED), _SOOT),
        (_ASH, TEAL),
    ),
    (_CYAN, _LIME, GOLD, light(ROSE)),
    (
        (
            Sprite(
                23, "ttt TTT ttt hhhSsssssss hhhhSsssssss HhhhSssstttt HhhhSsssteta HhhhSssstttt HhhhSsssssss"
            ),
        ),
        (
            Sprite(2, "e ee e t t hhh"),
            Sprite(3, "ee..... ee..... t..... t..... t....."),
            Sprite(4, "aa aaw aaa tttt"),
        ),
        (Sprite(13, "hhhhhhhhhhh " + "Hhhhhhhhhhhh " * 4 + "hhhhhhhhhhh"),),
        (
            _solid(8, 8, *[9] * 14, 8),
            _solid(7, 4, 6, 7, 8, *[9] * 12, 8),
            _solid(8, *[10] * 10, 9, 8, 8, 7, 7, 6),
        ),
        (
            Sprite(12, "ttttttt tttttttt tteeettt tteeettt tttttttt ttttttt"),
            Sprite(12, "ttt... teeet.. tewet.. teeet.. ttt..."),
            Sprite(11, "tt tttt tteee ttewk tteek tttt tt"),
            Sprite(13, "tttttttt teeeeeew tttttttt"),
        ),
        (Sprite(20, "ttttt twtwt ttttt"), Sprite(20, "t... ttt"), Sprite(20, "t.t.t. t.t.t.")),
    ),
)
_CAT = Creature(
    (((240, 160, 76), (196, 104, 44)), (_ASH, SLATE), (_SOOT, _ASH), (_CREAM, _TAN), (_TAN, WOOD)),
    (_LIME, GOLD, _CYAN),
    (
        _CHEST,
        _COLLARS,
        (
            Sprite(
                3, "ss........ sss....... srss...... srrss..... srrrss.... srrrsss... srrssss... ssssssss.."
            ),
        ),
        (_solid(9, 6, 8, 9, 10, 10, 10, 10, 10, 11, 11, 11, 10, 10, 9, 8, 6),),
        (
            Sprite(9, "h..h h..h h..h h . . . hh........ . hhh........"),
            _NOTHING,
            Sprite(9, "..hhhhh .hhhhhhh hhhhhhhh hhhhhhhh hhhhhhhh hhhhhhh hhhhhhh .hhhhh", 7),
        ),
        (
            Sprite(14, "kkkk... eke... eke..."),
            Sprite(13, "ee.... ewke... ekke... ee...."),
            Sprite(15, "kkkk... eke..."),
        ),
        (Sprite(18, "lrr wwww......lllr llllk wwww.....lkkl llll ll"),),
    ),
)
_DOG = Creature(
    (
        (_TAN, WOOD),
        (_CREAM, WOOD),
        (light(WOOD), _SOOT),
        (_ASH, _SOOT),
        (_CREAM, _SOOT),
        (light(ORANGE), WOOD),
    ),
    (GOLD,),
    (
        _CHEST,
        _COLLARS,
        (_solid(8, 5, 7, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 7, 7, 6, 5),),
        (_NOTHING, Sprite(8, "l l l l l l l ll ll ll"), Sprite(12, ".hhh hhhhh hhhhh hhhhh hhhhh .hhh", 17)),
        (
            Sprite(
                8, "hhh...... hhhh....... hhhhh....... " + "Hhhhh........ " * 7 + "Hhh......... HH........."
            ),
            Sprite(2, "h....... hhh...... hhhh..... hrrh..... hrrhh.... hrrhh.... hhhh....."),
            Sprite(6, "hhhh..... hhhhhhh.... hhhhhh...... Hhhhh....... HHh........ H........."),
        ),
        _BEADS[:2],
        (
            Sprite(17, "ll llkk lllkk llllk lkllk llkkk lllrr llrr r"),
            Sprite(17, "ll llkk lllkk llllk lkllk llkkl llll"),
        ),
    ),
)
_BIRD = Creature(
    (
        (light(BLUE), BLUE),
        (light(RED), _SOOT),
        (light(WOOD), WOOD),
        (_SOOT, SLATE),
        (_LIME, RED),
        (_CREAM, RED),
    ),
    (GOLD, ORANGE),
    (
        (
            Sprite(
                22,
                "sssssss ssssssss hssssssll hhssssllll hhhsssllLll hHhhssllllll hhhHssllLllL hHhhhsllllll "
                "hhhHhsllLlll hHhhhsllllll",
            ),
        ),
        (
            Sprite(2, "h h..h hh.hh hhhh hhh hh"),
            Sprite(4, "h........ hh...... hhh..... hhhh.... hhh...."),
            Sprite(3, "...hh ..hh .hh.hh .hhhh hhhh", 14),
        ),
        (_solid(8, 4, 6, 7, 8, 8, 9, 9, 9, 9, 9, 9, 9, 8, 8, 7),),
        (
            Sprite(12, "lll... lllll.. lllllll. lllllll. lllllll. lllll.. lll..."),
            _NOTHING,
            Sprite(14, "hhhhhhhhh hhhhhhhhh hhhhhhhh"),
        ),
        (Sprite(14, "www... wkk... wkk..."), Sprite(13, "ww.... wwkw... wkkw... ww....")),
        (Sprite(17, "ee eee EEEE eee ee e"), Sprite(16, "e ee ee ee Ee E E")),
    ),
)
_BEAST = Creature(
    (
        (light(WOOD), WOOD),
        (_ASH, SLATE),
        (_TAN, WOOD),
        (light(PLUM), PLUM),
        (light(TEAL), TEAL),
        (_CREAM, _ASH),
    ),
    (GOLD, ORANGE, _LIME),
    (
        (_solid(23, 9, 10, 11, 12, 12, 13, 13, 13, 13),),
        (
            Sprite(7, "hh.hh.h " + "hhhhhhhhhh hhhhhhhhhhhh hhhhhhhhhhh " * 6 + "hhhhhhhhh hhh.hhh hh h"),
            Sprite(25, "llllll lllll llll lll l"),
        ),
        (
            Sprite(2, "w.......... ww.......... ww......... www........ Wwww...... Wwww..... WWww...."),
            Sprite(5, "sss...... sssss..... sshhs..... sshhs..... ssss....."),
            Sprite(
                2, "g..g..... g..g..... ggggg.... gg..... gg.... gg.... ss...gg.... shhs....... ssss......"
            ),
        ),
        (_ROUND,),
        (Sprite(13, "HHH.... HHH.. ek... ek..."), Sprite(13, "HHH... . wk... kk...")),
        (
            Sprite(18, "llkk llllk llllll lkkkkk llwlll llll"),
            Sprite(18, "llll llkll wlllll wlllll wkkkkk llll"),
        ),
    ),
)
_GHOST = Creature(
    (
        ((240, 244, 255), light(BLUE)),
        ((206, 242, 226), TEAL),
        ((228, 214, 250), PLUM),
        ((204, 230, 250), BLUE),
    ),
    (_CYAN, _LIME),
    (
        (Sprite(18, "ss........... ssss......... Sssss........ Ssss........ SS........"), _NOTHING),
        (
            _solid(6, 3, 5, 7, 8, 8, *[9] * 11, *[10] * 5),
            _solid(4, 1, 2, 3, 5, 6, 7, 8, 8, *[9] * 10, *[10] * 5),
        ),
        (Sprite(27, "SssssSssss SSs..SSss. S....SS.."),),
        (
            Sprite(13, "kk... kkkk.. kwkk.. kkkk.. kk..."),
            Sprite(14, "kk... kk... kk... rr....."),
            Sprite(14, "kkk.. kek.. kkk.. hhh.."),
        ),
        (Sprite(19, "k kk kk k"), Sprite(19, "k.. kk"), Sprite(19, "kkk kkr rr")),
        (_NOTHING, Sprite(24, "aa.. aaaA aa.."), Sprite(23, "t.t...... t.t.... t.t.t.")),
    ),
)
_ALIEN = Creature(
    ((_LIME, TEAL), (light(TEAL), BLUE), (light(PLUM), PLUM), (_STEEL, SLATE), (light(ROSE), PLUM)),
    (GOLD, _CYAN, ORANGE),
    (
        (COATS[1], COATS[4]),
        (
            Sprite(1, "ee...... ee...... s..... s..... s.... s...."),
            Sprite(2, "h hh h..hh hh.hh hhhhh"),
            Sprite(9, "h............. hhh........... hhhh......... hhhh........ hhh........ hh........"),
        ),
        (
            _solid(6, 5, 7, 8, 9, 10, 10, 10, 10, 10, 9, 9, 8, 8, 7, 6, 5, 4, 3, 3),
            _solid(7, 4, 6, 7, 8, 9, 9, 9, 9, 9, 9, 9, 9, 8, 8, 7, 6, 4, 3),
        ),
        (_NOTHING, Sprite(8, "h... h..... h.")),
        (
            Sprite(13, "kkk..... kwkkk... kkkkkk.. kkkkk.. kkk.."),
            Sprite(12, "www wwwe wwwek wwwek wwwe www"),
            Sprite(10, "w wk wk . www... wkk... wkk..."),
        ),
        (Sprite(21, "kk"), Sprite(20, "k.. kk")),
    ),
)

CREATURES: dict[Form, Creature] = {
    "robot": _ROBOT,
    "cat": _CAT,
    "dog": _DOG,
    "bird": _BIRD,
    "beast": _BEAST,
    "ghost": _GHOST,
    "alien": _ALIEN,
}
