"""The `standard` doctrine, a module for each kind of decision."""
