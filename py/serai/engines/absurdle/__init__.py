"""The engine for Absurdle: a search for the shortest line that wins."""
