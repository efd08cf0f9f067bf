"""What files say of ships, scenarios, networks and doctrines. All of it is frozen."""
