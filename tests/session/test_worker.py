import threading
import time

import pytest

from game.session.worker import Worker
from tests.support.screen import wait_for


def test_answers_come_in_order_on_the_owners_thread_and_errors_too():
    worker, answers = Worker("test"), []
    for n in range(3):
        worker.run(lambda n=n: n, lambda n: answers.append((n, threading.current_thread())))
    worker.run(lambda: 1 / 0).exception()
    assert not answers
    with pytest.raises(ZeroDivisionError):
        worker.deliver()
    assert answers == [(n, threading.current_thread()) for n in range(3)]
    worker.close()


def test_cancelling_ends_the_running_job_and_drops_the_rest():
    def endless():
        started.set()
        while True:
            worker.check()
            time.sleep(0.001)

    worker, answers, started = Worker("test"), [], threading.Event()
    worker.run(endless, answers.append)
    worker.run(lambda: answers.append("dropped"))
    started.wait()
    worker.cancel()
    worker.run(lambda: worker.check() or "fresh", answers.append).result()
    assert worker.deliver() and answers == ["fresh"]
    worker.close()


def test_closing_leaves_no_thread_and_does_not_wait_for_the_coach(start, monkeypatch):
    def never_done(position, check):
        while True:
            check()
            time.sleep(0.001)

    monkeypatch.setattr("game.session.sitting.advise", never_done)
    before = set(threading.enumerate())
    game = start("2S " * 40, "Ada")
    game.press("L S Esc Enter L S F3")
    assert len(game.close()) == 2
    wait_for(lambda: set(threading.enumerate()) <= before, "the threads to end")
