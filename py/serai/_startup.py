"""Let Ctrl-C end the command quietly while it is still importing. A library user is left alone."""

import os
import signal
import sys


def _catch_interrupts() -> None:
    """Only the `serai` command does this, before its slow imports."""
    arguments = sys.orig_argv[1 : len(sys.orig_argv) - len(sys.argv) + 1]
    program = arguments[-1].replace("\\", "/").rpartition("/")[2] if arguments else ""
    is_command = program in ("serai", "serai.exe", "-mserai")
    if is_command and signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _stop)


def release_interrupts() -> None:
    """From here on, Ctrl-C raises `KeyboardInterrupt` as usual."""
    if signal.getsignal(signal.SIGINT) is _stop:
        signal.signal(signal.SIGINT, signal.default_int_handler)


def _stop(*_: object) -> None:
    os.write(2, b"Stopped.\n")
    os._exit(130)  # an exception could be caught by the import in progress, or renamed


_catch_interrupts()
