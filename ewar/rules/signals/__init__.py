"""Electronic warfare from outside a computer: locks, jamming and overloads."""
