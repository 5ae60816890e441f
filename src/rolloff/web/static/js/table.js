// The table: turns pages, and puts what the server sends on the screen. It knows no rule.

import { drawBoard, showPing } from "./board.js";
import { closeDialog, openDialog, openSearch, withSeat } from "./dialog.js";
import { restoreDrafts } from "./drafts.js";
import "./files.js";
import { isPerch, perchOn } from "./focus.js";
import { address, connect, turnPage } from "./live.js";
import { drawMap } from "./map.js";
import { morph } from "./morph.js";
import { saveUnsent } from "./send.js";
import { clearToasts, toast } from "./toast.js";

const page = document.getElementById("page");
const log = document.getElementById("log");
const keysOf = (selector) => [...document.querySelectorAll(selector)].map((each) => each.dataset.key);
const narrow = matchMedia("(max-width: 899px)");
const NEAR_THE_END = 80; // Pixels.
let turning = false;

function show({ regions, notice, ping }) {
  if (ping) showPing(ping);
  if (notice) toast(notice);
  if (!regions) return;
  const before = new Set(keysOf("#log .line, [data-urgent], .card.scene, [data-follow], [data-turn], [data-pops]"));
  const following = log.scrollTop > -NEAR_THE_END; // It scrolls from the bottom up.
  for (const [id, html] of Object.entries(regions)) morph(document.getElementById(id), html);
  if (following) log.scrollTop = 0;
  const fresh = (selector) => [...document.querySelectorAll(selector)].filter((each) => !before.has(each.dataset.key));
  if (turning) arrive();
  else {
    // After an undo, older lines slide back in at the top. They are not news.
    const lines = [...log.querySelectorAll(".line")];
    announce(lines.slice(lines.findLastIndex((line) => before.has(line.dataset.key)) + 1));
    if (fresh("[data-turn]").length) page.scrollTop = 0;
    else bringUp(fresh("[data-urgent], .card.scene")[0]);
    // A handout goes if it is taken back, and gives way to whatever comes next.
    const showing = document.querySelector("dialog[open] [data-handed]")?.dataset.handed;
    if (showing && !keysOf("[data-pops]").includes(showing)) closeDialog();
    const isFree = showing || !document.querySelector("dialog[open]");
    // When play moves to another page, those who were watching it go too.
    const [moved] = fresh("[data-follow]");
    if (moved && isFree) go(withSeat(moved.dataset.follow));
    const [handed] = fresh("[data-pops]");
    if (handed && isFree && !document.querySelector(":is(input, textarea):focus")) openDialog(handed.dataset.pops);
  }
  settle(regions);
}

function bringUp(card) {
  card?.scrollIntoView({ block: "nearest" });
  if (card && isPerch(document.activeElement)) perchOn(card);
}

function announce(lines) {
  const logInSight = !narrow.matches || page.querySelector("[data-page=log] .latest");
  if (logInSight) return lines.forEach((line) => line.classList.add("is-new"));
  if (!lines.length || (page.querySelector("[data-board]") && lines.every((line) => line.matches(".is-battle")))) return;
  const brief = (line) => {
    const words = [...line.querySelectorAll("b, .words, :scope > p")].map((each) => each.textContent).join(": ");
    return words.length > 90 ? `${words.slice(0, 88)}…` : words;
  };
  const more = lines.length > 1 ? `\n${lines.length - 1} more, in the Log.` : "";
  if (page.querySelector(".lately, [data-turn]")) {
    page.querySelector(".lately .line:last-child")?.scrollIntoView({ block: "nearest" });
    toast(lines.map(brief).join("\n"), { unseen: true });
  } else toast(brief(lines.find((line) => !line.matches(".is-time")) ?? lines[0]) + more);
}

function settle(regions) {
  restoreDrafts();
  saveUnsent();
  if (regions && !regions.main) return;
  drawMap();
  drawBoard();
}

function go(url) {
  closeDialog();
  const same = url.pathname + url.search === address();
  if (!same) history.pushState(null, "", url);
  if (same) return arrive(url.hash);
  turn();
}

function turn() {
  turning = true;
  clearToasts();
  turnPage();
}

function arrive(hash = location.hash) {
  turning = false;
  page.focus({ preventScroll: true });
  page.scrollTop = 0;
  const target = document.getElementById(hash.slice(1));
  if (target) jumpTo(target);
}

function jumpTo(target) {
  target.scrollIntoView();
  perchOn(target);
}

addEventListener("popstate", turn);

addEventListener("sent", ({ detail }) => {
  if (detail.pressed) log.scrollTop = 0; // What came of it is at the end.
  if (detail.closes) closeDialog();
  if (detail.go) go(withSeat(detail.go));
});

// Tabbing through the log scrolls it back, and it would follow no more news from there.
log.addEventListener("keydown", ({ key }) => {
  if (key === "Tab") setTimeout(() => log.contains(document.activeElement) || (log.scrollTop = 0));
});

addEventListener("click", (event) => {
  const opener = event.target.closest("[data-dialog]");
  if (opener) return openDialog(opener.dataset.dialog, opener);
  const link = event.target.closest("a[href]");
  const href = link?.getAttribute("href");
  if (!link || event.ctrlKey || event.metaKey) return;
  if (href.startsWith("/table/")) {
    event.preventDefault();
    go("ownEyes" in link.dataset ? new URL(link.href) : withSeat(href));
  } else if (href.startsWith("#")) {
    event.preventDefault();
    const target = document.getElementById(`rule-${href.slice(1)}`);
    if (href === "#page") page.focus();
    else if (target && !link.closest("dialog")) jumpTo(target);
    else openDialog(`/dialog/rule?id=${href.slice(1)}`, link);
  }
});

addEventListener("submit", (event) => {
  const path = event.target.dataset.get;
  if (!path) return;
  event.preventDefault();
  go(withSeat(`${path}?${new URLSearchParams(new FormData(event.target))}`));
});

addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "k") return;
  event.preventDefault();
  openSearch();
});

settle();
connect(show);
