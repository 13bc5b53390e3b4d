"""Shipped worlds and prompts, installed as `tattlewick_data`."""
