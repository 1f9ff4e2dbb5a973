"""A PDF's functions of one number, which give the colours of gradients and of spot inks."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable
from typing import Any

from printpnp import limits
from printpnp.pictures.pdf.objects import entry, numbers_in, resolved

Function = Callable[[float], list[float]]

SAMPLED, EXPONENTIAL, STITCHED = 0, 2, 3  # the values of /FunctionType


class UnknownFunction(Exception):
    """A function that is a program, or that takes several numbers."""


def function_of(value: Any, depth: int = 0) -> Function:
    """One function, or an array that has one for each channel. Raises UnknownFunction."""
    value = resolved(value)
    if depth > limits.DEPTH:
        raise UnknownFunction
    if isinstance(value, list):
        functions = [function_of(each, depth + 1) for each in value]
        return lambda x: [function(x)[0] for function in functions]

    kind = entry(value, "/FunctionType")
    domain = numbers_in(value, "/Domain")
    if len(domain) != 2 or kind not in (SAMPLED, EXPONENTIAL, STITCHED):
        raise UnknownFunction
    if kind == STITCHED:
        unbounded = _stitched(value, domain, depth)
    else:
        unbounded = _sampled(value, domain) if kind == SAMPLED else _exponential(value)
    return lambda x: unbounded(min(max(x, domain[0]), domain[1]))


def spread(domain: list[float], count: int) -> list[float]:
    """So many numbers, evenly from a domain's start to its end."""
    start, end = domain[:2]
    return [start + (end - start) * step / (count - 1) for step in range(count)]


def _mapped(x: float, source: list[float], target: list[float]) -> float:
    """A number of one interval, as that of another."""
    length = source[1] - source[0]
    share = (x - source[0]) / length if length else 0
    return target[0] + share * (target[1] - target[0])


def _exponential(value: Any) -> Function:
    ends = list(zip(numbers_in(value, "/C0", [0]), numbers_in(value, "/C1", [1]), strict=True))
    power = float(entry(value, "/N", 1))
    return lambda x: [first + max(x, 0) ** power * (last - first) for first, last in ends]


def _stitched(value: Any, domain: list[float], depth: int) -> Function:
    functions = [function_of(each, depth + 1) for each in entry(value, "/Functions")]
    bounds = numbers_in(value, "/Bounds")
    edges = [domain[0], *bounds, domain[1]]
    encode = numbers_in(value, "/Encode")

    def function(x: float) -> list[float]:
        index = bisect_right(bounds, x)
        inner_domain = encode[2 * index : 2 * index + 2]
        return functions[index](_mapped(x, edges[index : index + 2], inner_domain))

    return function


def _sampled(value: Any, domain: list[float]) -> Function:
    [count] = map(int, numbers_in(value, "/Size"))
    bits = int(entry(value, "/BitsPerSample"))
    encode = numbers_in(value, "/Encode", [0, count - 1])
    decode = numbers_in(value, "/Decode", numbers_in(value, "/Range"))
    channels = len(decode) // 2
    data = value.get_data()

    def sample(index: int, channel: int) -> float:
        first_bit = (min(index, count - 1) * channels + channel) * bits
        end = -(-(first_bit + bits) // 8)
        whole_bytes = int.from_bytes(data[first_bit // 8 : end])
        level = whole_bytes >> (8 * end - first_bit - bits) & (2**bits - 1)
        return _mapped(level, [0, 2**bits - 1], decode[2 * channel : 2 * channel + 2])

    def function(x: float) -> list[float]:
        place, share = divmod(min(max(_mapped(x, domain, encode), 0), count - 1), 1)
        return [
            (1 - share) * sample(int(place), channel) + share * sample(int(place) + 1, channel)
            for channel in range(channels)
        ]

    return function
