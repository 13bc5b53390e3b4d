"""What each command does, for every front end."""
