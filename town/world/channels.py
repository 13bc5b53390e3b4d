"""The town's own names for the places where things are posted."""

FEED, GAZETTE, INNER_VOICE, HOMES = "feed", "gazette", "inner-voice", "homes"
ADMIN = "admin"  # For whoever runs the town.
DIRECT = "direct"  # For `Post.member` alone.
PLACE, TALK = "place:", "talk:"  # Followed by a place's id, or by the front end's id for a private talk.
THREAD = "#thread:"  # Between a channel and the front end's id for a thread under it.

# A Discord category holds 50 channels, and the feed, the gazette, the inner voice and the homes take four.
MAX_PLACE_CHANNELS = 46
