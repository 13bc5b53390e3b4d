"""Front ends: the command line, Discord and the terminal."""
