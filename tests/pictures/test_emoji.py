"""Finding emoji in a text, and their pictures."""

import pytest

from printpnp.pictures import emoji
from printpnp.pictures.emoji import emoji_picture, find_emoji, is_emoji

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
KISS = "👩🏻\u200d❤\ufe0f\u200d💋\u200d👨🏿"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


def found(text):
    return [text[start:end] for start, end, _ in find_emoji(text)]


@pytest.mark.parametrize(
    "one", ["🔥", "👍🏽", "🇵🇱", "1\ufe0f\u20e3", "#\u20e3", "⚔", "⚔\ufe0f", FAMILY, KISS, SCOTLAND]
)
def test_a_sequence_is_one_emoji(one):
    assert found(f"3 {one}{one}.") == [one, one]
    picture = emoji_picture(find_emoji(one)[0].sequence)
    assert picture.is_vector and is_emoji(picture)


@pytest.mark.parametrize("text", ["12 # * plain", "⚔\ufe0e", "\ue50a", "★ → 漢字", "1\ufe0f"])
def test_what_is_no_emoji(text):
    assert found(text) == []


def test_a_sequence_with_no_picture_gives_its_parts():
    assert found("🐸\u200d🔥") == ["🐸\u200d", "🔥"]


def test_flag_letters_pair_up_from_the_first():
    assert found("🇦🇦🇺🇸") == ["🇦", "🇦", "🇺🇸"]  # and not the flag of AU


@pytest.mark.slow
def test_every_picture_is_found_and_stays_vector():
    assert len(emoji._file_names()) > 4000
    for sequence in emoji._file_names():
        assert found(f"a{sequence}b") == [sequence]
        assert emoji_picture(sequence).is_vector
