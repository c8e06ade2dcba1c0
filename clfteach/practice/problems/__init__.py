"""Endless practice problems. Each `of_` file writes those of one or two skills."""
