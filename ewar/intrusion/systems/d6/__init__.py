"""The Computers Compendium's Computer Intrusion, for Star Wars D6."""
