"""The price of a loss: how many extra guesses a lost game counts as, for engines and grades."""

from serai.errors import InputError

LOSS_PRICE = 50.0
"""Unless the game or the strategy sets another."""
STREAK_PRICE = 1000
"""For players who guard a streak."""
MAX_LOSS_PRICE = 10_000
"""Up to this price, the search's whole-number costs stay exact in a float."""
LOSS_FIRST = 2.0**32
"""With equal weights, a search by default lets a loss outweigh any total."""


def check_price(price: float) -> float:
    if not (0 <= price <= MAX_LOSS_PRICE and price == int(price)):
        raise InputError(
            f"The price of a loss is {price:g} guesses. "
            f"Use a whole number from 0 to {MAX_LOSS_PRICE:,}."
        )
    return price
