"""What a phone with an empty cache downloads, with 100 followers in the party."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.lacquermere import campaign
from tests.support import chromium
from tests.support.server import Served

TRANSFERRED = "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"


def run(folder: Path) -> None:
    [token, *_] = campaign(folder / "weight.rolloff", followers=100)
    served = Served(folder, folder / "weight.rolloff")
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for name in ("scene", "map", "party", "rules"):
            context = browser.new_context(**chromium.PHONE)
            context.request.get(f"{served.origin}/enter/{token}", max_redirects=0)
            page, frames = context.new_page(), []
            page.on(
                "websocket",
                lambda live, to=frames: live.on("framereceived", lambda f: to.append(f)),
            )
            page.goto(f"{served.origin}/table/{name}", wait_until="networkidle")
            files, socket = page.evaluate(TRANSFERRED), sum(len(each.encode()) for each in frames)
            print(f"  {name:6} {(files + socket) / 1000:4.0f} kB")
    served.kill()
