"""Writing, reading, verifying and branching replays."""

import ewar.games  # noqa: F401 - Importing the games declares every kind of event and of roll.
