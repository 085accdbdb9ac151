"""What to say when an optional dependency is missing."""

# Naming the packages works however ginrummy itself was installed.
_PACKAGES = {
    "cluster": '"distributed>=2024.8"',
    "fast": "numba",
    "postgresql": '"psycopg[binary]>=3.2"',
    "rl": '"pettingzoo>=1.24" numba',
    "train": '"jax>=0.7" "optax>=0.2.7" numba',
}


def missing_extra(feature: str, extra: str) -> str:
    return (
        f"{feature} needs the {extra} extra. Run: pip install {_PACKAGES[extra]} "
        f'(or, in a checkout: pip install ".[{extra}]", or uv sync --extra {extra})'
    )
