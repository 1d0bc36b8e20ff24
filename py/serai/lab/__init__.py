"""For tinkerers: evaluations, comparisons, openers, pairs and trees."""
