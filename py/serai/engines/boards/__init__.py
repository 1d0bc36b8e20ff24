"""The engine for several boards: a look-ahead on sampled games, and an exact endgame."""
