import threading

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


def test_cancelling_drops_the_running_jobs_answer_and_the_jobs_that_wait():
    worker, answers, go = Worker("test"), [], threading.Event()
    worker.run(lambda: go.wait(30), answers.append)
    worker.run(lambda: answers.append("dropped"))
    worker.cancel()
    go.set()
    worker.run(lambda: "fresh", answers.append).result()
    assert worker.deliver() and answers == ["fresh"]
    worker.close()


def test_closing_leaves_no_thread_and_does_not_wait_for_the_coach(start, monkeypatch):
    go = threading.Event()
    monkeypatch.setattr("game.session.sitting.advise", lambda _: go.wait(30))
    before = set(threading.enumerate())
    game = start("2S " * 40, "Ada")
    game.press("L S Esc Enter L S F3")
    assert len(game.close()) == 2
    go.set()
    wait_for(lambda: set(threading.enumerate()) <= before, "the threads to end")
