"""The real command, run as a user runs it."""

import json
import os
import subprocess
import sys

import httpx2 as httpx

COMMAND = [sys.executable, "-m", "rolloff"]


def rolloff(*args, **options):
    return subprocess.run(
        [*COMMAND, *map(str, args)], capture_output=True, text=True, timeout=60, **options
    )


class Served:
    """`rolloff play`, on a free port of the loopback address."""

    def __init__(self, home, *args):
        self.args = [str(arg) for arg in args]
        self.env = os.environ | {"ROLLOFF_HOME": str(home)}
        self.port = 0
        self.start()

    def start(self):
        self.process = subprocess.Popen(
            [*COMMAND, "play", *self.args, "--port", str(self.port), "--no-browser", "--json"],
            stdout=subprocess.PIPE,
            text=True,
            env=self.env,
        )
        ready = json.loads(self.process.stdout.readline())
        self.url, self.origin, self.token = ready["url"], ready["origin"], ready["token"]
        self.port = int(self.origin.rpartition(":")[2])

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def client(self, token=None):
        headers = {"Authorization": f"Bearer {token or self.token}"}
        return httpx.Client(base_url=self.origin, headers=headers, trust_env=False, timeout=20)
