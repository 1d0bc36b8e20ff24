"""What the page can ask of Python.

The route "play.advise" is the function `advise` in `play.py`, marked with `@route`. It takes
the session and a request, and returns a reply or the `Work` that makes one. The build derives the
page's TypeScript types from those annotations.
"""

from serai.bridge.dispatch import route

__all__ = ["route"]
