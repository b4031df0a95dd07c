"""Sends one request with the standard library. With "set", its tools come in the order of a set."""
import json
import os
import sys
import urllib.request

names = {"find_order", "start_return", "track_parcel", "send_label", "refund", "escalate"}
request = {
    "model": "claude-opus-5-5",
    "max_tokens": 9,
    "tools": [{"name": name, "input_schema": {"type": "object"}} for name in (names if "set" in sys.argv else sorted(names))],
    "system": [
        {
            "type": "text",
            "text": "Current time: 2026-11-10 14:03:27\n" + "Answer from the handbook, and name the section.\n" * 200,
            "cache_control": {"type": "ephemeral"},
        }
    ],
    "messages": [{"role": "user", "content": "Hello"}],
}
headers = {"content-type": "application/json", "x-api-key": os.environ["ANTHROPIC_API_KEY"]}
url = os.environ["ANTHROPIC_BASE_URL"] + "/v1/messages"
with urllib.request.urlopen(urllib.request.Request(url, json.dumps(request).encode(), headers)) as response:
    assert json.load(response)["content"][0]["text"]
