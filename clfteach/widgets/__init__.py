"""The live views: controls and their wiring."""
