"""How well one screen colour stands out from another."""

from __future__ import annotations

from collections.abc import Sequence


def contrast_ratio(first: Sequence[float], second: Sequence[float]) -> float:
    """WCAG's contrast of two sRGB colours: 1 is none, and black on white is 21."""
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(channels: Sequence[float]) -> float:
    red, green, blue = map(linear, channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def linear(channel: float) -> float:
    """An sRGB channel as an amount of light."""
    if channel <= 0.04045:
        return channel / 12.92
    return float(((channel + 0.055) / 1.055) ** 2.4)
