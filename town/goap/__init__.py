"""Cheapest-plan search and plan checking."""
