import pytest

from game.net import wire

TABLE, SIGNATURE = "0123456789", "f" * 128


def test_a_long_message_is_cut_into_frames_and_joined():
    text = wire.encode(["steps", TABLE, 0, [["é" * 150, 0, None]] * wire.BATCH])
    frames = wire.Writer().frames(text)
    reader = wire.Reader(0)
    assert len(frames) > 1
    assert all(len(frame.encode()) <= 16 * 1024 for frame in frames)
    assert [reader.read(frame, 0) for frame in frames] == [None] * (len(frames) - 1) + [text]


def test_the_largest_honest_message_fits():
    keys = [f"{n:064}" for n in range(wire.DEVICES)]
    seated = keys[: wire.SEATS]
    proof = [dict.fromkeys(seated, "f" * 64), dict.fromkeys(seated, SIGNATURE)]
    entries = [["x" * wire.STEP, 1023, proof if n < wire.SEATS else None] for n in range(200)]
    message = ["steps", TABLE, 99_999, "f" * 32, [TABLE, seated], entries, True]
    text = wire.encode(message, keys, SIGNATURE)
    assert len(text) < wire.MESSAGE
    assert wire.decode(text) == (message, keys, SIGNATURE)


def read_all(frames):
    reader = wire.Reader(0)
    return [reader.read(frame, 0) for frame in frames]


@pytest.mark.parametrize(
    ("frames", "cause"),
    [
        (["2 0 . " + "x" * wire.FRAME], "oversized"),
        (wire.Writer().frames("x" * (wire.MESSAGE + 1)), "oversized"),
        (["2 0 . []", "2 0 . []"], "repeated"),
        ([""], "malformed"),
        (["2 x"], "malformed"),
        (["2 0 . é"], "malformed"),
        ([f"2 {n} . []" for n in range(wire.BURST + 1)], "flood"),
    ],
)
def test_bad_frames_are_refused(frames, cause):
    with pytest.raises(wire.BadMessage, match=cause):
        read_all(frames)


def test_a_steady_rate_within_the_limit_is_no_flood():
    reader = wire.Reader(0)
    for n in range(3 * wire.BURST):
        assert reader.read(f"2 {n} . x", n / wire.RATE) == "x"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "{}",
        '[[],"","unknown"]',
        '[[],"",["ask"]]',
        f'[[],"","ask","{TABLE}"]',
        f'[[],"","ask","{TABLE}",true]',
        f'[[],"","ask","{TABLE}",-1]',
        f'[[],"","ask","{TABLE}",NaN]',
        f'[[],"","ask","{TABLE}",{"9" * 5000}]',
        f'[[],"","ask","{TABLE}\\n",1]',
        f'[[],"","step","{TABLE}",1,"two\\nlines","{SIGNATURE}"]',
        f'[[],"","step","{TABLE}",1,"\\ud800","{SIGNATURE}"]',
        f'[["me"],"","ask","{TABLE}",1]',
    ],
)
def test_malformed_messages_are_refused(text):
    with pytest.raises(wire.BadMessage, match="malformed"):
        wire.decode(text)


@pytest.mark.parametrize("text", ["[" * 200_000, '["]]]]",' * 20, '{"a":' * 9])
def test_deep_nesting_is_refused_before_it_is_parsed(text):
    with pytest.raises(wire.BadMessage, match="nested"):
        wire.decode(text)


def test_brackets_in_text_are_not_nesting():
    message = ["signal", '\\"' + "[{" * 100]
    assert wire.decode(wire.encode(message)) == (message, [], "")
