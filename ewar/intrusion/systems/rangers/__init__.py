"""The Computers skill of Star Rangers, with Starfinder's countermeasures."""
