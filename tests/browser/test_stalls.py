"""A phone whose connection goes silent without closing."""

import socket
import threading
from contextlib import closing, suppress

from playwright.sync_api import expect

from tests.support import chromium
from tests.support.clicks import log_of

# The page's own clock is stepped, so that a busy machine cannot change the outcome.
PROMISED, TO_CONNECT = 3000, 500  # Milliseconds.


class Relay:
    """Between a phone and the table. A stall loses every connection that is open, in silence."""

    def __init__(self, port):
        self.table, self.stalled, self.ends = port, set(), []
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        with suppress(OSError):
            while True:
                ends = (
                    self.listener.accept()[0],
                    socket.create_connection(("127.0.0.1", self.table)),
                )
                self.ends += ends
                for pair in (ends, ends[::-1]):
                    threading.Thread(target=self.carry, args=pair, daemon=True).start()

    def carry(self, source, sink):
        with suppress(OSError):
            while (data := source.recv(65_536)) and source not in self.stalled:
                sink.sendall(data)

    def stall(self):
        self.stalled.update(self.ends)

    def close(self):
        for each in (self.listener, *self.ends):
            each.close()


def test_a_stalled_phone_holds_up_nobody_and_catches_up_in_three_seconds(serve, campaign, screen):
    served = serve(campaign)
    with served.client() as gm, closing(Relay(served.port)) as relay:
        token = gm.post("/api/seats", json={"name": "Ana"}).json()["token"]
        laptop, phone = screen(served.url), screen("about:blank", chromium.PHONE)
        phone.clock.install(time=0)
        phone.goto(f"http://127.0.0.1:{relay.port}/enter/{token}")
        gm.post("/api/actions/note", json={"text": "Before"}).raise_for_status()
        expect(log_of(phone)).to_contain_text("Before")
        phone.clock.pause_at(phone.evaluate("Date.now()") / 1000 + 1)

        relay.stall()
        for number in range(5):
            gm.post("/api/actions/note", json={"text": f"Missed {number}"}).raise_for_status()
        expect(log_of(laptop)).to_contain_text("Missed 4")
        expect(log_of(phone)).not_to_contain_text("Missed")

        phone.clock.run_for(PROMISED - TO_CONNECT)
        expect(log_of(phone)).to_contain_text("Missed 4")
        expect(phone.locator("#offline")).to_be_hidden()

        # A phone that wakes does not wait to notice the silence: its clock stands still here.
        relay.stall()
        gm.post("/api/actions/note", json={"text": "While asleep"}).raise_for_status()
        phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(log_of(phone)).to_contain_text("While asleep")
