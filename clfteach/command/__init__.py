"""The `clfteach` command."""
