"""What runs inside a worker: it calls the functions that it is sent, one at a time, and sends back their results."""

import os
import pickle
import sys
import threading
from queue import SimpleQueue
from types import GeneratorType

from cardgen.core.call_stack import with_large_stack

GREETING = b"cardgen worker "  # its process id follows, on the same line


@with_large_stack
def serve() -> None:
    # The pipes move out of the way, so that nothing that a function prints, reads or starts can touch them.
    calls, results = os.dup(0), open(os.dup(1), "wb")  # noqa: SIM115
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, 0)
    os.dup2(nothing, 1)

    def send(message: bytes) -> None:
        try:
            results.write(message)
            results.flush()
        except OSError:
            os._exit(1)

    waiting: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_read_calls, args=(calls, waiting), daemon=True).start()
    send(b"\n%b%d\n" % (GREETING, os.getpid()))
    while True:
        try:
            function, arguments = pickle.loads(waiting.get())
            result = function(*arguments)
            if isinstance(result, GeneratorType):
                for item in result:
                    send(pickle.dumps(("yielded", item)))
                result = None
            answer = pickle.dumps(("returned", result))
        except BaseException as error:  # a panic in a library that is written in Rust is no Exception
            answer = _pickled_error(error)
        if sys.stderr:
            sys.stderr.flush()
        send(answer)


def _read_calls(pipe: int, waiting: SimpleQueue[bytes]) -> None:
    """The pipe closes when the main process ends, however it does. This one ends with it, even during a call."""
    try:
        with open(pipe, "rb") as calls:
            while True:
                waiting.put(pickle.load(calls))
    finally:
        os._exit(1)


def _pickled_error(error: BaseException) -> bytes:
    try:
        pickled = pickle.dumps(("raised", error))
        pickle.loads(pickled)
    except Exception:
        return pickle.dumps(("raised", RuntimeError(f"{type(error).__name__}: {error}")))
    return pickled
