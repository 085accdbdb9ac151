"""An engine that shares no code with ours. Usage: sample_engine.py FAULT [PID_FILE]"""

import json
import os
import sys
import time

fault = sys.argv[1]
for path in sys.argv[2:]:
    with open(path, "a") as pids:  # noqa: PTH123
        print(os.getpid(), file=pids)

for line in sys.stdin:
    legal = json.loads(line)["legal"]
    reply = json.dumps({"move": legal[-1], "mood": "calm"})
    if fault == "crash":
        sys.exit("Out of cheese")
    if fault == "hang":
        time.sleep(600)
    if fault == "noisy":
        print("thinking " * 20_000, file=sys.stderr)
    replies = {
        "cheat": '{"move": "knock AS"}',
        "chatter": "Hello!",
        "flood": "x" * 100_000,
        "refuse": '{"error": "too hard"}',
    }
    print(replies.get(fault, reply), flush=True)
