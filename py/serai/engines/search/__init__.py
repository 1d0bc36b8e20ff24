"""Exact search: branch and bound over sets of candidates. docs/optimal.md has the method."""
