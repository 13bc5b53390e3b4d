"""The pixel art that portraits are made of."""
