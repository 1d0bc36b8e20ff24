"""The worker's one entry into Python: start a call, advance it by a slice of time, or drop it."""

import importlib
import time
from collections.abc import Callable, Generator, Sequence
from typing import Any, TypeVar, get_type_hints

from serai.bridge.codec import decode, encode
from serai.errors import NoFitError, SeraiError
from serai.variants.packs import MissingPackError
from serai.work import Work

Handler = TypeVar("Handler", bound=Callable[[Any, Any], Any])


def route(handler: Handler) -> Handler:
    """Let the page call `handler(session, request)`."""
    vars(handler)["is_route"] = True
    return handler


def is_route(member: object) -> bool:
    return getattr(member, "is_route", False) is True


def request_type(handler: Callable[..., Any]) -> Any:
    return get_type_hints(handler)[handler.__code__.co_varnames[1]]


class Call:
    """One request of the page. Nothing runs until it is advanced."""

    def __init__(self, work: Work[Any]) -> None:
        self._work = work
        self._sent_best: object = None

    def advance(self, seconds: float) -> str:
        """Work for about that long, and return JSON of the "progress", "reply" or "error".

        "needs" names a file for the worker to download before it begins the call again.
        """
        try:
            return encode(self._slice(time.monotonic() + seconds))
        except MissingPackError as missing:
            return encode({"type": "needs", "file": missing.file})
        except Exception as error:
            if isinstance(error, ModuleNotFoundError) and error.name == "chardet":
                return encode({"type": "needs", "file": error.name})
            self.close()
            return encode({"type": "error", **_describe(error)})

    def close(self) -> None:
        self._work.close()

    def _slice(self, deadline: float) -> dict[str, object]:
        best = self._sent_best
        while True:
            try:
                progress = next(self._work)
            except StopIteration as stop:
                return {"type": "reply", "reply": stop.value}
            best = best if progress.best is None else progress.best
            is_first_result = best is not None and self._sent_best is None
            if is_first_result or time.monotonic() >= deadline:
                break
        news = None if best is self._sent_best else best  # The page keeps what it was sent.
        self._sent_best = best
        return {"type": "progress", "progress": {**vars(progress), "best": news}}


class Dispatcher:
    """Finds routes among the modules of `package`, each imported on first use."""

    def __init__(self, session: object, package: str = "serai.bridge") -> None:
        self.session = session
        self._package = package

    def call(self, name: str, request: str, buffers: Sequence[bytes] = ()) -> Call:
        """A call of the route `name`. The JSON `request` refers to `buffers` by their places."""
        return Call(self._work(name, request, buffers))

    def _work(self, name: str, request: str, buffers: Sequence[bytes]) -> Work[Any]:
        module, _, function = name.rpartition(".")
        handler: Any = getattr(importlib.import_module(f"{self._package}.{module}"), function, None)
        if not is_route(handler):
            raise LookupError(f"There is no route {name!r}.")
        result = handler(self.session, decode(request, request_type(handler), buffers))
        return (yield from result) if isinstance(result, Generator) else result


def _describe(error: Exception) -> dict[str, str]:
    """The player's mistakes keep their messages. Anything else is ours, and gets a traceback."""
    if isinstance(error, SeraiError):
        kind = "no-fit" if isinstance(error, NoFitError) else "input"
        return {"kind": kind, "message": str(error)}
    if isinstance(error, MemoryError):
        return {"kind": "crash", "message": "This device ran out of memory. Try a smaller task."}
    import traceback

    return {
        "kind": "bug",
        "message": f"The solver hit a fault of its own ({type(error).__name__}: {error}).",
        "trace": "".join(traceback.format_exception(error)),
    }
