from game.storage.settings import usable


def test_a_value_that_makes_no_sense_is_left_out():
    stored = {"table": "poker", "speed": "warp", "sound": "no", "coach": True, "unknown": 1}
    assert usable(stored) == {"coach": True}
