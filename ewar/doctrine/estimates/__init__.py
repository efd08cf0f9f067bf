"""How a crew judges a fight: rough odds, firepower, and what a hack is worth."""
