"""The figures in the second course's rules. The lessons state them, and a benchmark plays them."""

THRESHOLDS = {
    "early_stock": 20,
    "safe_knock": 3,
    "middle_stock": 15,
    "late_stock": 12,
    "low_limit": 5,
}
