"""What to say when an optional dependency is missing."""


def missing_extra(feature: str, extra: str) -> str:
    # The project is not on PyPI, so `pip install ginrummy[…]` would not find it.
    return f'{feature} needs an extra. In a checkout, run: pip install ".[{extra}]"'
