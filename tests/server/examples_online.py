EXAMPLES = {
    "online.challenge": [
        {"club": "ABCD2345", "member": 2, "clock": 60},
        {"club": "ABCD2345", "member": 2, "slow": {"days": 3}},
    ],
    "online.home": [{}],
    "online.table": [{"club": "ABCD2345", "code": "EFGH2345"}],
}
