import threading

import pytest

from game.ui.drawing.pictures import Pictures


@pytest.fixture
def pictures():
    pictures = Pictures()
    yield pictures
    pictures.close()


def test_whoever_waits_makes_the_pictures_that_the_thread_has_not_reached(pictures):
    started, freed = threading.Event(), threading.Event()
    first = pictures.soon("first", lambda: lambda: started.set() or freed.wait(5))
    started.wait()
    second = pictures.soon("second", lambda: threading.current_thread)
    assert pictures.wait_for(second) is threading.current_thread() and not first.done()
    freed.set()
    assert pictures.wait_for(first) is True


def test_a_picture_that_fails_fails_its_frame(pictures):
    with pytest.raises(ZeroDivisionError):
        pictures.wait_for(pictures.soon("broken", lambda: lambda: 1 / 0))


def test_a_picture_is_kept_only_while_frames_ask_for_it(pictures):
    def make(name):
        made.append(name)
        return name

    made = []
    for frame in ("a", "ab", "b", "ab"):
        assert [pictures.now(make, name) for name in frame] == list(frame)
        pictures.painted()
    assert made == ["a", "b", "a"]
