"""The town in a Discord server."""
