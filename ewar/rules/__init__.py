"""One module a mechanic: what is legal, what is rolled, and what follows."""
