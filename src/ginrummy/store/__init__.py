"""Guests, tables and their logs, in a SQL database."""
