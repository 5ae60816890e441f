"""Headless Chromium, which can reach nothing but this machine."""

import os
import shutil
import socket

# Under this name the table is plain HTTP to the browser, as it is to a phone.
LAN_NAME = f"{socket.gethostname().lower()}.local"
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}


def launch(playwright):
    return playwright.chromium.launch(
        executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium"),
        args=[
            f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            "--no-proxy-server",
        ],
    )
