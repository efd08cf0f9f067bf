"""Jobs under the Computers Compendium."""
