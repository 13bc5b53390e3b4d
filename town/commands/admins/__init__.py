"""The commands of admins and moderators."""
