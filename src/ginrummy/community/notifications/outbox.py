"""Notifications that wait to be sent."""

from sqlalchemy import Connection


def withdraw(connection: Connection, guest: str) -> None:
    """The guest is looking at their news, so none that is waiting need be sent."""
