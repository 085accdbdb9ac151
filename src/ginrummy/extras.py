"""What to say when an optional dependency is missing."""

# As in pyproject.toml. Naming the package works however ginrummy itself was installed.
REQUIREMENTS = {
    "cluster": "distributed>=2024.8",
    "postgresql": "psycopg[binary]>=3.2",
    "rl": "pettingzoo>=1.24",
}


def missing_extra(feature: str, extra: str) -> str:
    return (
        f'{feature} needs the {extra} extra. Run: pip install "{REQUIREMENTS[extra]}" '
        f'(or, in a checkout: pip install ".[{extra}]")'
    )
