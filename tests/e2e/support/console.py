"""What the console's tests share: their installation's settings, and text that must never become markup."""

SETTINGS = {"retry_delay": "1h", "workers": 1, "reserved_workers": 0}

MARKUP = "<img src=x onerror=alert(1)><b>bold"
HOSTILE_NAME = f"{MARKUP}{'W' * 150}.html"
HOSTILE_CHECK = f"echo '{MARKUP} log' >&2; fail | sed 's|a.txt|{MARKUP} path|; s|The wrong|{MARKUP}|'; exit"


def save(path, contents):
    path.write_bytes(contents)
    return path
