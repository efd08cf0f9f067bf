"""The simpy clock, the phases of a turn, and the outcome."""
