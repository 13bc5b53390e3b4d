"""Members as citizens: what they hold, do and decide, and what residents think of them."""
