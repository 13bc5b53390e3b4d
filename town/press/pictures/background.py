"""An owner's own picture, which the map shows in place of its landscape."""

# Its key among the town's portraits. Ids are in lower case, so no resident can have it.
MAP_BACKGROUND = "MAP"
# What the map shows of it. A picture of another shape is scaled to cover this, and cropped about its middle.
BACKGROUND_SIZE = (1010, 896)
# The most that is stored, and that an export may hold: the longer side in pixels, and the PNG's bytes.
MAX_BACKGROUND_SIDE, MAX_BACKGROUND_BYTES = 2048, 4 * 2**20
