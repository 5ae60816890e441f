// Dialogs are drawn by the server. One marked data-preview is drawn again as its form changes.

import { dropDraft, restoreDrafts } from "./drafts.js";
import { argsOf } from "./forms.js";
import { morph } from "./morph.js";
import { refuse } from "./send.js";

const dialog = document.getElementById("dialog");
const LONGEST_HOLD = 8000;
let latest = 0;
let beneath = []; // What was open when a rule was looked up.

export function withSeat(address) {
  const url = new URL(address, location.origin);
  const seat = new URLSearchParams(location.search).get("as");
  if (seat && !url.searchParams.has("as")) url.searchParams.set("as", seat);
  return url;
}

async function fetchDialog(address, source) {
  const turn = ++latest;
  const reply = await fetch(withSeat(address)).catch(() => null);
  if (!reply) return refuse(source, "The table is not answering. Try again once it is back.");
  const html = await reply.text();
  if (turn !== latest) return;
  return reply.ok ? html : refuse(source, JSON.parse(html).detail);
}

export async function openDialog(address, source) {
  const html = await fetchDialog(address, source);
  if (!html) return;
  if (dialog.open && address.startsWith("/dialog/rule")) beneath.push([...dialog.childNodes]);
  else beneath = [];
  dialog.innerHTML = html;
  restoreDrafts();
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  awaitTheRest();
  (dialog.querySelector("[autofocus]") ?? dialog.querySelector("h2")).focus();
}

// What is typed while the box is on its way goes into it. A space would press whatever has the focus.
export async function openSearch() {
  let typed = "";
  const hold = (event) => {
    const { key, ctrlKey, metaKey } = event;
    if (ctrlKey || metaKey || (key.length > 1 && key !== "Enter" && key !== "Backspace")) return;
    event.preventDefault();
    event.stopPropagation();
    if (key !== "Enter") typed = key === "Backspace" ? typed.slice(0, -1) : typed + key;
  };
  addEventListener("keydown", hold, { capture: true, signal: AbortSignal.timeout(LONGEST_HOLD) });
  await openDialog("/dialog/search").finally(() => removeEventListener("keydown", hold, { capture: true }));
  const box = dialog.querySelector("[role=searchbox]");
  if (!box || !typed) return;
  box.value = typed;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

export function closeDialog() {
  latest++;
  beneath = [];
  dialog.close();
}

function goBack(event) {
  event.preventDefault();
  if (!beneath.length) return closeDialog();
  dialog.replaceChildren(...beneath.pop());
  dialog.querySelector("h2").focus();
}

async function preview(form) {
  const args = Object.entries(argsOf(form))
    .filter(([, value]) => value !== null)
    .map(([name, value]) => [name, typeof value === "object" ? JSON.stringify(value) : value]);
  const html = await fetchDialog(`${form.dataset.preview}?${new URLSearchParams(args)}`, form);
  if (!html || !form.isConnected) return;
  morph(dialog, html);
  awaitTheRest();
}

// The server marks a dialog whose answer is not ready yet.
function awaitTheRest() {
  const form = dialog.querySelector("[data-not-ready]")?.closest("form");
  if (form) setTimeout(() => form.isConnected && preview(form), 500);
}

dialog.addEventListener("cancel", goBack);
dialog.addEventListener("close", () => {
  if (dialog.open) return;
  dialog.replaceChildren();
  // What opened it may have gone meanwhile.
  if (document.activeElement === document.body) document.getElementById("page").focus({ preventScroll: true });
});

dialog.addEventListener("click", (event) => {
  const closer = event.target.closest("[data-close]");
  if (closer?.matches("[data-discard]")) dropDraft(closer.form);
  const box = dialog.getBoundingClientRect();
  const { clientX: x, clientY: y } = event;
  const outside = event.target === dialog && (x < box.left || x > box.right || y < box.top || y > box.bottom);
  if (closer || (outside && event.detail === 1 && !dialog.querySelector("[data-draft]"))) goBack(event);
});

let previewing;
dialog.addEventListener("input", ({ target }) => {
  const form = target.form;
  const affectsIt = form?.matches("[data-as-typed]") || target.matches("select, [type=number], [data-redraws]");
  if (form?.dataset.preview && affectsIt && target.checkValidity()) previewing = preview(form);
});

// In the search box, Enter takes the first hit and the arrows walk the rest.
const hits = () => [...dialog.querySelectorAll("[data-as-typed] input, [data-arrows] > :is(a, :enabled)")];

dialog.addEventListener("submit", async (event) => {
  if (!event.target.matches("[data-as-typed]")) return;
  event.preventDefault();
  await previewing;
  dialog.querySelector("[data-arrows] > :is(a, button)")?.click();
});

dialog.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const at = hits().indexOf(event.target);
  if (!step || at < 0) return;
  event.preventDefault();
  hits()[at + step]?.focus();
});
