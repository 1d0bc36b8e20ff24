"""What values guesses: the exact search, the look-ahead, Absurdle's search and the greedy rules."""
