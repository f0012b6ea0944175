"""The clock by which a file's work is held to a limit.

Python collects garbage in whichever thread is running, and with a large deck in memory that can take over a second.
Counting it would refuse a sound file now and then.
"""

import gc
import threading
import time


class _Collecting(threading.local):
    began = 0.0
    seconds = 0.0


_collecting = _Collecting()


def work_seconds() -> float:
    """Return this thread's processor time, without what collecting garbage took."""
    while True:
        collected = _collecting.seconds
        now = time.thread_time()
        if collected == _collecting.seconds:  # or else a collection came between the two readings
            return now - collected


def _note_collection(phase: str, _: dict[str, int]) -> None:
    if phase == "start":
        _collecting.began = time.thread_time()
    else:
        _collecting.seconds += time.thread_time() - _collecting.began


gc.callbacks.append(_note_collection)
