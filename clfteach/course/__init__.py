"""A course as files: which belong to it, and how a folder is kept up to date with it."""
