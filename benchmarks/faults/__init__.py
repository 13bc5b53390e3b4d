"""The real `town run` process, against a Discord and a model on loopback that fail on purpose."""
