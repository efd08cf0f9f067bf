"""Starting a game that is recorded: from a scenario, or from a turn of a replay."""
