"""Read a whole column of plain decimals at once, with just the values that `float` would give.

`float` alone takes twice as long on a million scores as pandas takes on the whole file.
"""

import numpy as np

from ..arithmetic.columns import Array

# Up to these, the digits fit in a 64-bit integer, and the rounding in `_quotients` is exact.
LARGEST_DIGITS = 10**17
MOST_PLACES = 20
POWERS_OF_TEN = np.array([float(10**places) for places in range(MOST_PLACES + 1)])


def plain_decimals(cells: Array) -> Array:
    """`cells` is an array of bytes. Any that is not like -12.345 comes out as NaN."""
    # Row i holds character i of every cell, and 0 where the cell has ended.
    characters = cells.view(np.uint8).reshape(len(cells), -1).T.copy()
    is_negative = characters[0] == ord("-")
    characters[0, is_negative] = 0
    values = characters - np.uint8(ord("0"))
    is_digit = values <= 9
    is_point = characters == ord(".")

    digits = _as_whole_numbers(values, is_digit)
    places = _places_after_the_point(is_digit, is_point)
    is_plain = (is_digit | is_point | (characters == 0)).all(axis=0)
    is_plain &= is_digit.any(axis=0) & (is_point.sum(axis=0, dtype=np.uint8) <= 1)
    is_plain &= (digits < LARGEST_DIGITS) & (places <= MOST_PLACES)

    sizes = _quotients(digits, POWERS_OF_TEN.take(places, mode="clip"))
    return np.where(is_plain, np.where(is_negative, -sizes, sizes), np.nan)


def _as_whole_numbers(values: Array, is_digit: Array) -> Array:
    """Each cell's digits with no point, as 12345 for 12.345. One that is too large stays so."""
    numbers = np.zeros(values.shape[1], np.int64)
    factors = is_digit * np.uint8(9) + np.uint8(1)  # 10 for a digit, and otherwise 1
    for factor, digit in zip(factors, values * is_digit, strict=True):
        numbers *= factor
        numbers += digit
        numbers.clip(0, LARGEST_DIGITS, out=numbers)
    return numbers


def _places_after_the_point(is_digit: Array, is_point: Array) -> Array:
    places = np.zeros(is_digit.shape[1], np.uint8)
    is_past_the_point = np.zeros(is_digit.shape[1], bool)
    for digit_here, point_here in zip(is_digit, is_point, strict=True):
        places += digit_here & is_past_the_point
        is_past_the_point |= point_here
    return places


def _quotients(digits: Array, powers: Array) -> Array:
    """A float holds only 16 digits, so divide roughly, and then divide what was left over."""
    leading = digits.astype(float)
    dropped = digits - leading.astype(np.int64)
    rough = leading / powers
    product, product_error = _exact_product(rough, powers)
    left_over = (leading - product) - product_error + dropped
    quotients: Array = rough + left_over / powers
    return quotients


def _exact_product(a: Array, b: Array) -> tuple[Array, Array]:
    """The rounded product, and what the rounding lost (Dekker, 1971)."""
    a_high, a_low = _halves(a)
    b_high, b_low = _halves(b)
    product = a * b
    return product, a_high * b_high - product + a_high * b_low + a_low * b_high + a_low * b_low


def _halves(values: Array) -> tuple[Array, Array]:
    """Two parts of 26 bits each, whose products need no rounding."""
    stretched = values * (2**27 + 1)
    high = stretched - (stretched - values)
    return high, values - high
