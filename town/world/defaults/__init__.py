"""What a world gets for whatever its file leaves out."""
