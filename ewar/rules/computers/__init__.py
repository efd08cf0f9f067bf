"""Computer Warfare: breaches, overrides, viruses, and the defence against them."""
