"""The exact odds of one action, from the battle's own rules run over every result of the dice."""
