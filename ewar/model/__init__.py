"""The data: designs, tables, events and live state. `Chooser` is defined here."""
