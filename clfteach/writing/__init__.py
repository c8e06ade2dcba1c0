"""How anything in the kit is written down: numbers, names, markup and whole pages."""
