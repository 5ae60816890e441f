// Posts what buttons and forms marked data-post ask for, once, and shows any refusal beside them.

import { confirmed } from "./confirm.js";
import { dropDraft, keepDraft } from "./drafts.js";
import { argsOf } from "./forms.js";
import { toast } from "./toast.js";

const TRIES = 4;
const PATIENCE = 8000;
const DOUBLE_TAP = 350;
const TYPING_PAUSE = 500;

// Phones reach the table over plain HTTP, where crypto.randomUUID does not exist.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));

// A request that got no reply may have happened, so asking again reuses its key.
const unanswered = new Map();

async function post(path, args) {
  const body = JSON.stringify(args);
  const key = unanswered.get(path + body) ?? newKey();
  const headers = { "Content-Type": "application/json", "Idempotency-Key": key };
  for (let tries = 1; tries <= TRIES; tries++) {
    const signal = AbortSignal.timeout(PATIENCE);
    const reply = await fetch(path, { method: "POST", headers, body, signal }).catch(() => null);
    if (reply && ![502, 503, 504].includes(reply.status)) {
      unanswered.delete(path + body);
      if (reply.ok) return "";
      return (await reply.json().catch(() => ({}))).detail ?? "The table could not do that.";
    }
    if (tries < TRIES) await pause(400 * tries);
  }
  unanswered.set(path + body, key);
  return "The table is not answering. Nothing you typed is lost: try again once it is back.";
}

export function refuse(source, reason) {
  const home = source?.isConnected && (source.closest("form") ?? source.closest("dialog"));
  if (!home) return toast(reason, { error: true });
  const line = Object.assign(document.createElement("p"), { className: "error", textContent: reason });
  line.setAttribute("role", "alert");
  home.insertBefore(line, home.querySelector(":scope > footer"));
  line.scrollIntoView({ block: "center" });
}

export async function send(source, path, args, { confirm: question, go, done } = source.dataset) {
  if (new URLSearchParams(location.search).has("as")) {
    return refuse(source, "You are only viewing this seat. Return to your own to act.");
  }
  if (source.getAttribute("aria-busy") || (question && !(await confirmed(question)))) return;
  document.querySelectorAll(".error").forEach((line) => line.remove());
  const dialog = source.closest("dialog");
  source.setAttribute("aria-busy", "true");
  const refusal = await post(path, args);
  source.removeAttribute("aria-busy");
  if (refusal) return refuse(source, refusal);
  if (done) toast(done);
  const pressed = !("auto" in source.dataset);
  dispatchEvent(new CustomEvent("sent", { detail: { pressed, closes: dialog && pressed, go } }));
  return true;
}

// The second half of a double click may land on whatever the first half brought up.
let last = { time: -Infinity };
addEventListener(
  "click",
  (event) => {
    const { timeStamp: time, clientX: x, clientY: y, detail, target } = event;
    const button = target.closest("button");
    const acts = button && ("post" in button.dataset || (button.form && button.type === "submit"));
    const sameSpot = Math.hypot(x - last.x, y - last.y) < 12;
    const tappedTwice = event.pointerType === "touch" && time - last.time < DOUBLE_TAP;
    if (acts && sameSpot && (detail > 1 || tappedTwice)) {
      event.preventDefault();
      event.stopPropagation();
    }
    last = { time, x, y };
  },
  { capture: true },
);

addEventListener("click", ({ target }) => {
  const button = target.closest("button[type=button][data-post]");
  if (button) send(button, button.dataset.post, JSON.parse(button.dataset.args ?? "{}"));
});

addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (!form.dataset.post) return;
  event.preventDefault();
  if ("auto" in form.dataset) return save(form);
  const settings = { ...form.dataset, ...form.querySelector("option:checked")?.dataset, ...submitter?.dataset };
  const sent = argsOf(form, submitter);
  if (!(await send(form, settings.post, sent, settings))) return;
  if ("keepsChoices" in form.dataset) {
    // They may have typed on while it was on its way.
    const field = form.querySelector("input");
    if (field.value.startsWith(sent[field.name])) field.value = field.value.slice(sent[field.name].length);
    keepDraft(form);
  } else {
    dropDraft(form);
    form.reset();
  }
});

// A form marked data-auto saves itself whenever it changes.
async function save(form) {
  if (form.getAttribute("aria-busy")) return saveSoon(form);
  if (!form.reportValidity()) return;
  const args = argsOf(form);
  const saved = await send(form, form.dataset.post, args);
  const status = form.querySelector("output");
  if (!saved && !form.dataset.draft) form.reset();
  if (saved && JSON.stringify(argsOf(form)) === JSON.stringify(args)) {
    dropDraft(form);
    if (status) status.value = "Saved.";
  }
}

let saving;
function saveSoon(form) {
  clearTimeout(saving);
  saving = setTimeout(() => save(form), TYPING_PAUSE);
}

addEventListener("change", ({ target }) => {
  if (target.form?.matches("[data-auto]") && !target.matches("textarea")) save(target.form);
});

addEventListener("input", ({ target }) => {
  if (!target.matches("[data-auto] textarea")) return;
  target.form.querySelector("output").value = "";
  saveSoon(target.form);
});

export function saveUnsent() {
  for (const field of document.querySelectorAll("[data-auto] textarea")) {
    if (field.value !== field.defaultValue) saveSoon(field.form);
  }
}
