"""The pixel art that faces are made of, on a grid of 32 by 32.

Rows are separated by spaces. A row is the left half of the picture, ending at the middle, and is mirrored;
or, where `left` is given, it starts at that column and is not. A capital is the shade of its letter:
s skin, h hair, l its shine, c coat, a hat, t felt, w white, k ink, g gold, r blush,
m mouth, e lens, and a dot is clear.
"""

from collections.abc import Iterator
from dataclasses import dataclass

GRID = 32
# The first row that shows under a hat.
BRIM = 9


@dataclass(frozen=True, slots=True)
class Sprite:
    top: int
    rows: str
    left: int | None = None

    def below(self, row: int) -> "Sprite":
        hidden = max(0, row - self.top)
        return Sprite(self.top + hidden, " ".join(self.rows.split()[hidden:]), self.left)

    def pixels(self) -> Iterator[tuple[int, int, str]]:
        for y, row in enumerate(self.rows.split(), self.top):
            whole = row + row[::-1] if self.left is None else row
            left = GRID // 2 - len(row) if self.left is None else self.left
            yield from ((x, y, letter) for x, letter in enumerate(whole, left) if letter != ".")


@dataclass(frozen=True, slots=True)
class Hair:
    front: Sprite
    behind: Sprite = Sprite(0, "")


_BROW = "sssss sssssss " + "ssssssss " * 6 + "sssssssss Sssssssss sssssssss Ssssssss "
HEADS = (
    Sprite(8, _BROW + "Ssssssss Ssssssss Sssssss Ssssss SSSS"),
    Sprite(8, _BROW + "Ssssssss Sssssss Ssssss Sssss SSS"),
    Sprite(8, _BROW + "Ssssssss Ssssssss Ssssssss Sssssss SSSSSS"),
)
NOSES = (Sprite(19, "SS", 15), Sprite(17, ".S .S SS", 15), Sprite(18, "S rr"))
EYES = (
    Sprite(16, "kk... kk..."),
    Sprite(16, "wkk.. wkk.."),
    Sprite(16, "SSS.. wkk.."),
    Sprite(15, "k... k... k..."),
)
LASHES = (Sprite(16, "kkk... wk..."), Sprite(15, "k..... kk... kk..."), Sprite(16, "kk... k..k.."))
BROWS = (Sprite(14, "HHH..."), Sprite(13, "HH... H....."), Sprite(14, "HHHH.. H.."), Sprite(14, "HH..."))
MOUTHS = (
    Sprite(21, "m.. mm"),
    Sprite(21, "mww mm"),
    Sprite(21, "mm"),
    Sprite(21, "mm r"),
    Sprite(20, ".....m .mmmm", 13),
)
BLUSH = Sprite(19, "rr.....")
FRECKLES = Sprite(18, "S..... S.S....")
WRINKLES = Sprite(18, "SS... . S... S....")

COATS = (
    Sprite(25, "wSSS ccccwwss cccccccwws cccccccccwa ccccccccccwa ccCccccccccca ccCcccccccccc"),
    Sprite(25, "aaaaaa ccAAAAAAA cccccaaaaa ccccccccccc cccccccccccc ccCcccccccccc ccCcccccccccc"),
    Sprite(25, "SSS ccccCsss cccccccCss wwwwwwwwwww cccccccccccc wwwwwwwwwwwww ccccccccccccc"),
    Sprite(25, "CSSS ccccCwws ccccccCCww ccccccccCww ccccccccgCww ccCccccccccCw ccCcccccccgCw"),
    Sprite(25, "SSS ccccgsss cccccccgss cccccccccgg cccccccccccc ccCcccccccccc ccCcccccccccc"),
)
APRON = Sprite(26, "w.... w.... wwwww wwwww wwwww wwwww")

_CROWN = "hhhhh hhhhhhh hhlllhhh hhlhhhhhh hhhhhhhhh "
_PARTED = Sprite(5, _CROWN + "hhhhhhhH. hhhhhHH.. hhhHH.... hhH...... hH....... h........")
_FRINGE = Sprite(5, _CROWN + "hhhhhhhhh hhhhhhhhh hhHHhHHhH hH....... hH....... hH....... hH.......")
_SWEPT = Sprite(
    4,
    ".....hhhhhhhhh ...hhhllllhhhhhh ..hhllhhhhhhhhhhh .hhhhhhhhhhhhHhhhh hhhhhhhhhhhhHhhhhh "
    "hhhhhhhhhhhHHhhhhh hhhhhhhhHHH...Hhhh hhhhHHHH.......Hhh hhHH............hh hH..............Hh "
    "hH..............Hh .H..............H",
    7,
)
_CURLS = Sprite(
    2,
    "hh.hh hhhhhhh hhhlhhhlh hhhlhhhhhh hhhhhhHhhhh hlhhhhhhlhh hhhhhHhhhhhH hhhhhhhhHhhh hlhhhHhh.hH "
    "hhhhhH...... hhHhH....... hhhH....... hhhH....... hHH.......",
)
_LONG = Sprite(9, "hhhhhhhhhh " * 5 + "hhHHHHHHHHH " * 12 + "hhHHHHHHHH")
SHORT_HAIR = (
    Hair(Sprite(6, "hhhhh hhllhhh hhlhhhhh hhhhhhhh hhHHHHHH hH...... H....... H....... H.......")),
    Hair(Sprite(3, "h...h h.hh.hh hhhhhhh h.hhlhhhl hhhlhhhlh hhhhhhhhhh hhhhhhhhh hhhHhhHhh hhH.H..H. "
                   "hH....... hH....... H.......")),
    Hair(_SWEPT),
    Hair(_CURLS),
    Hair(_PARTED),
    Hair(Sprite(3, "hhh hhllh hhlhhh hhhhhhh hhhhhhhh Hhhhhhhh HHhhhhhh HH..HHhh H......H "
                   "H....... H.......")),
)  # fmt: skip
LONG_HAIR = (
    Hair(_PARTED, _LONG),
    Hair(_SWEPT, _LONG),
    Hair(_FRINGE, Sprite(9, "hhhhhhhhhh " * 3 + "hhHHHHHHHHH " * 9 + "HHHHHHHHHH HHHHHHHHH")),
    Hair(_PARTED, Sprite(1, "hhh hllh hhhh aaa")),
    Hair(_PARTED, Sprite(3, "hhh....... hllhh...... hlhhh...... hhhhh...... hhh.......")),
    Hair(_FRINGE, Sprite(11, "aa......... hhaa......... hlhh......... " + "hhhH......... " * 4
                             + "hhH.......... hH..........")),
    Hair(_PARTED, Sprite(15, "hhH........ Hhh........ " * 4 + "aaa........ hhh........ h.h........")),
    Hair(_CURLS, Sprite(13, "hhhhHHHHHHHH hhlhhHHHHHHHH hhhHhHHHHHHHH " * 3 + "hhhhHHHHHHHH hhHHHHHHHH")),
)  # fmt: skip
BALD = Hair(Sprite(7, "ssss sslsss . . h....... hhh....... hlh....... hhh....... hH......."))

BEARD = Sprite(17, "h....... h....... hh...... hhhhhhhh hhhhhh.. hhlhhhhh hhhhhhh hhhlhh Hhhhh Hhhh HH")
MOUSTACHE = Sprite(19, "h..... hhhhhh HHH..")
GOATEE = Sprite(20, "hhh h... h... hhhh hhh hH")
SPECTACLES = (
    Sprite(14, "tttt.. t....t. tt....tt t....t. t....t. tttt.."),
    Sprite(14, "GGGGGG. GG....GG G....G. G....G. GGGG.."),
)
LENSES = Sprite(15, "eeee.. eeee.. eeee.. eeee..")
EYEPATCH = Sprite(13, "............kkk ..........kk kkkkkkkkkk ..kkkk ..kkkk ...kk", 8)
EARRINGS = Sprite(19, "g........ g........")

TOQUE = Sprite(1, "www.ww wwwwwwww wwwwwwwww wwwwwwwww Wwwwwwwww WWwwWwww WwwWwww WWWWWWWW wwwwwwww wwwwwwww")
TOP_HAT = Sprite(1, "ttttttt " * 5 + "aaaaaaa aaaaaaa ttttttttttt TTTTTTTTTT")
STRAW_HAT = Sprite(3, "ggggg ggGggg ggggggg ggggGgg aaaaaaaa gggggggggggg ggGgggGgggGgg GGGGGGGGGGG")
PEAKED_CAP = Sprite(4, "aaaaaa aaaaaaaaa aaaaaaaaag aaaaaaaag AAAAAAAA gggggggg ttttttttt tttttt")
WOOL_HAT = Sprite(1, "w ww aaaa aaaaaa aaaaaaa aaaaaaaa aaaaaaaa wwwwwwwww aAaAaAaAa aAaAaAaAa")
KERCHIEF = Sprite(5, "aaaaa aaawaaa aaaaaawa aawaaaaaa aaaaawaaa aaAAAAAAA AA.......")
POINTED_HAT = Sprite(0, "a aa aaa aaaa aaaaa aaaaaa ggggggg aaaaaaaa aaaaaaaaaaaa AAAAAAAAAAAAA")
BERET = Sprite(
    3, "..........A .....aaaaaaaaa ..aaaaaaaaaaaaaaa .aaaaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaaaaaa "
    "aaaaaaaaaaaaaaaaaaa .AAAAAAAAAAAAAAAAAA", 5,
)  # fmt: skip
HEADBAND = Sprite(8, "aaaaaa aaaAAAAA aAA......")
FLOWER = Sprite(6, ".ww wwww.. wggww wggww .www", 20)
