import time

import pytest

from cardgen.processes.limited import Limit, LimitedWorker, LimitPassed

WORKER = LimitedWorker()


@pytest.mark.parametrize(
    ("program", "limit", "resource"),
    [
        ("while True: pass", Limit(0.2, 10**9), "time"),
        ("kept = b'x' * 200_000_000\nwhile True: pass", Limit(60, 10**8), "memory"),
        ("bytes(2**60)", Limit(60, 10**8), "memory"),
    ],
)
def test_a_call_past_its_limit_is_ended_and_the_next_is_answered(program, limit, resource):
    with pytest.raises(LimitPassed, match=resource):
        WORKER.call(limit, exec, program)
    assert WORKER.call(limit, abs, -1) == 1


def test_waiting_is_not_work():
    assert WORKER.call(Limit(0.2, 10**8), time.sleep, 0.5) is None


def test_a_call_that_stalls_without_working_is_ended_too():
    with pytest.raises(LimitPassed, match="time"):
        WORKER.call(Limit(0.05, 10**8), time.sleep, 600)
