"""The one error that front ends show as it is."""


class TownError(Exception):
    """Something the user can mend. The message names the cause and says what to do."""
