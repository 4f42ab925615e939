"""The order in which a frontier hands entries back: a plain one, or a mix of them by weight."""

import re
from fractions import Fraction
from math import gcd, lcm
from typing import Any

from mazeviz.common.errors import BadInput, known

ORDERS = ("stack", "queue", "random")
MOST_DIGITS = 18
_ADVICE = "write each order with its weight, such as stack70+queue30"
_PART = re.compile(r"\s*([a-z]*)\s*(?:([-−]?)\s*([0-9]+\.?[0-9]*|\.[0-9]+)\s*%?\s*)?")


def check_order(order: Any) -> str:
    """An order's one spelling: in percent if that is exact, and otherwise in lowest terms."""
    weights = _weights(order)
    if len(weights) == 1:
        return next(iter(weights))
    total = sum(weights.values())
    scale = 1 if 100 % total else 100 // total
    return "+".join(f"{name}{weight * scale}" for name, weight in weights.items())


def shares(order: str) -> dict[str, float]:
    """The share of pops that follow each plain order, for those that have any."""
    weights = _weights(order)
    return {name: weight / sum(weights.values()) for name, weight in weights.items()}


def dial(queue_percent: int) -> str:
    """The order that lies so far along the way from a stack to a queue."""
    return check_order(f"stack{100 - queue_percent}+queue{queue_percent}")


def is_mix(order: str) -> bool:
    """Whether a checked order has more than one part."""
    return "+" in order


def mix_in_words(order: str) -> str:
    """Such as "70 % stack, 30 % queue"."""
    return ", ".join(f"{_percent(share)} % {name}" for name, share in shares(order).items())


def _percent(share: float) -> str:
    if share < 0.001:
        return "under 0.1"
    return "over 99.9" if share > 0.999 else f"{round(100 * share, 1):g}"


def _weights(order: Any) -> dict[str, int]:
    """The weights above zero, in lowest terms."""
    if not isinstance(order, str):
        raise BadInput(f"a frontier is named by text, such as 'queue', not {order!r:.40}")
    if not re.search(r"[+0-9]", order):
        return {known("frontier", order, ORDERS): 1}
    given: dict[str, Fraction] = {}
    for part in order.lower().split("+"):
        name, weight = _part(" ".join(part.split()), order)
        if name in given:
            raise _bad_mix(order, f"names {name} twice")
        given[name] = weight
    if not any(given.values()):
        raise _bad_mix(order, "has no weight above 0")
    scale = lcm(*(weight.denominator for weight in given.values()))
    whole = {name: int(given[name] * scale) for name in ORDERS if given.get(name)}
    common = gcd(*whole.values())
    if max(whole.values()) // common >= 10**MOST_DIGITS:
        raise _bad_mix(order, f"needs weights of more than {MOST_DIGITS} digits")
    return {name: weight // common for name, weight in whole.items()}


def _part(part: str, order: str) -> tuple[str, Fraction]:
    if not part:
        raise _bad_mix(order, "has a + with nothing on one side")
    if not (match := _PART.fullmatch(part)):
        raise _bad_mix(order, f"cannot be read at {part[:20]!r}")
    name, minus, weight = match.groups()
    if not name:
        raise _bad_mix(order, f"has no order before the weight {part[:20]}")
    name = known("frontier", name, ORDERS)
    if weight is None:
        raise _bad_mix(order, f"gives {name} no weight")
    if minus:
        raise _bad_mix(order, f"gives {name} a negative weight")
    if len(weight) > MOST_DIGITS:
        raise _bad_mix(order, f"gives {name} a weight of more than {MOST_DIGITS} digits")
    return name, Fraction(weight)


def _bad_mix(order: str, cause: str) -> BadInput:
    return BadInput(f"the mix {order[:40]!r} {cause}; {_ADVICE}")
