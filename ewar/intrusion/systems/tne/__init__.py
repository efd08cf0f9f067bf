"""Commander X's Hacker/Computer Rules, for Traveller: The New Era."""
