"""What residents decide, say and conclude."""
