// The start page and the door.

import { restoreDrafts } from "./drafts.js";
import "./send.js";

restoreDrafts();
addEventListener("sent", ({ detail }) => location.assign(detail.go));

if (document.querySelector("[data-waiting]")) {
  setInterval(async () => {
    const reply = await fetch("/api/join").catch(() => null);
    if (reply?.ok && (await reply.json()).state !== "waiting") location.assign("/");
  }, 700);
}
