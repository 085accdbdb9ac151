"""Running the coach a slice of search at a time, though its questions are plain functions.

A question that needs a search is interrupted, and asked again once that is done and remembered.
"""

from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextvars import ContextVar
from typing import TypeVar

Answer = TypeVar("Answer")

_is_sliced = ContextVar("is_sliced", default=False)


class _UnfinishedError(Exception):
    def __init__(self, search: Iterator[None]) -> None:
        self.search = search


def wait_for(search: Iterator[None]) -> None:
    """The search must leave its finding where the question will look for it."""
    if _is_sliced.get():
        raise _UnfinishedError(search)
    deque(search, maxlen=0)


def in_slices(question: Callable[[], Answer]) -> Generator[None, None, Answer]:
    """Its answer, with a pause after each slice. It must hold on to the studies that it asks."""
    while True:
        token = _is_sliced.set(True)
        try:
            return question()
        except _UnfinishedError as unfinished:
            search = unfinished.search
        finally:
            _is_sliced.reset(token)
        yield from search
