"""Language models, and who gets their time and money."""
