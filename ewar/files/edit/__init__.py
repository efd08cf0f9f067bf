"""Changes to a draft: by a path, by `use` and `add`, and by `count`."""
