"""What members get to read and see."""
