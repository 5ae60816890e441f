// The battle map: picking figures, and turning taps, drags and keys into orders.
// The server says what can be reached or shot at. This only draws it.

import { edgesBetween } from "./editor.js";
import { openDialog, withSeat } from "./dialog.js";
import { ARROWS, bringIntoView, lookAt, pointOn } from "./map.js";
import { send } from "./send.js";

const TAP = 8; // Pixels.
const PHONE = 600;
const SQUARE_PAINTS = ["solid", "floor", "exit", "no_horses", "fog", "lift_fog"];
const EDGE_PAINTS = ["wall", "door"];

let picked = []; // Figure ids. The first leads.
let options = { reach: [], targets: [] };
let cursor = [0, 0];
let anchor; // The first corner of a ruler or a rectangle, set by keyboard.
let gesture; // { start, from, drags }
let sketch = "";

const board = () => document.querySelector("[data-board]");
const layer = (name) => board().querySelector(`[data-key=${name}]`);
const figure = (id) => board().querySelector(`.figure[data-key="${id}"]`);
const tool = () => document.querySelector("[name=tool]:checked").value;
const squareOf = (element) => element.dataset.square.split(" ").map(Number);
const figureAt = (square) => [...board().querySelectorAll(`.figure[data-square="${square.join(" ")}"]`)].at(-1);
const nameOf = (element) => element.querySelector("title").textContent;
const commands = (element) => element?.matches(".is-mine:not(.is-down)");
const act = (verb, args) => send(board(), `/api/actions/${verb}`, args, {});
const say = (words) => (document.querySelector(".selection p").textContent = words);
const frame = (squares) => bringIntoView(squares.map((at) => at.map((each) => each * 50 + 25)));
const box = (kind, [x, y], [w, h] = [1, 1]) => `<rect class="${kind}" x="${x}" y="${y}" width="${w}" height="${h}"/>`;

function onMap(point) {
  const size = board().querySelector("[data-squares]").dataset.squares.split(" ");
  return point.map((each, axis) => Math.min(Math.max(each, 0), size[axis] - 0.001));
}

function pointOf(event) {
  const { x, y } = pointOn(board().querySelector("[data-squares]"), event);
  return onMap([x, y]);
}

function note([x, y], words) {
  const text = document.createElementNS(board().namespaceURI, "text");
  Object.entries({ class: "note", x: x + 0.5, y: y - 0.1 }).forEach((each) => text.setAttribute(...each));
  text.textContent = words;
  return text;
}

function paint() {
  layer("under").innerHTML = `<path class="reach" d="${options.reach.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("")}"/>`;
  layer("over").innerHTML = [
    ...picked.map((id) => box("picked", squareOf(figure(id)))),
    ...options.targets.map(({ at, mark }) => box(`aimed ${mark}`, at)),
    box("cursor", cursor),
    sketch,
  ].join("");
  layer("over").append(...options.targets.map(({ at, odds }) => note(at, odds)));
  const orders = document.querySelector(".selection button");
  orders.hidden = !picked.length;
  orders.dataset.dialog = `/dialog/figure?ids=${picked.join(",")}`;
}

async function pick(ids) {
  picked = ids;
  options = { reach: [], targets: [] };
  say(ids.length ? nameOf(figure(ids[0])) + (ids.length > 1 ? `, and ${ids.length - 1} more` : "") : "");
  paint();
  if (!ids.length || !commands(figure(ids[0]))) return;
  const reply = await fetch(withSeat(`/api/battle/options?figure=${ids[0]}`)).catch(() => null);
  const fetched = reply?.ok && (await reply.json());
  if (!fetched || picked !== ids || !board()) return;
  options = fetched;
  if (options.warning) say(options.warning);
  const useful = [...options.reach, ...options.targets.filter(({ mark }) => mark !== "blocked").map(({ at }) => at)];
  if (useful.length && !gesture) frame([squareOf(figure(ids[0])), ...useful]);
  paint();
}

function pickWith(element) {
  const together = tool() === "squad" && commands(element);
  const squad = [...board().querySelectorAll(".figure:not(.is-down)")].filter(
    (each) => together && each !== element && each.dataset.squad === element.dataset.squad,
  );
  const already = picked.length > 1 && picked.includes(element.dataset.key) && tool() !== "squad";
  const others = already ? picked : squad.map((each) => each.dataset.key);
  pick([...new Set([element.dataset.key, ...others])]);
}

function isInView(element) {
  const [map, { x, y }] = [board(), element].map((each) => each.getBoundingClientRect());
  return x >= map.left && x < map.right && y >= map.top && y < map.bottom;
}

// A phone shows only part of the map. If either side is out of it, take in one's own and the nearest foe.
function showBothSides() {
  const standing = (kind) => [...board().querySelectorAll(`.figure${kind}:not(.is-down)`)];
  const [own, foes] = [standing(".side-0.is-mine"), standing(".side-1")];
  const ours = own.length ? own : standing(".side-0");
  if (board().clientWidth >= PHONE || !ours.length || !foes.length) return;
  if (ours.some(isInView) && foes.some(isInView)) return;
  const squares = ours.map(squareOf);
  const gap = ([x, y]) => Math.min(...squares.map(([a, b]) => Math.hypot(a - x, b - y)));
  frame([...squares, foes.map(squareOf).sort((a, b) => gap(a) - gap(b))[0]]);
}

let phase;
export function drawBoard() {
  if (!board()) {
    [picked, phase] = [[], undefined];
    return;
  }
  const isNew = phase === undefined;
  const samePhase = phase === (phase = board().dataset.phase);
  if (!samePhase) showBothSides();
  const first = board().querySelector(".figure.is-mine:not(.is-down)");
  if (isNew) cursor = first ? squareOf(first) : [0, 0];
  pick(samePhase ? picked.filter(figure) : []);
}

export function showPing({ at, by }) {
  if (!board()) return;
  layer("pings").innerHTML = `<circle class="ping" cx="${at[0] + 0.5}" cy="${at[1] + 0.5}" r="0.8"/>`;
  layer("pings").append(note([at[0], at[1] - 0.5], by));
  lookAt(at[0] * 50, at[1] * 50);
  const shown = layer("pings").firstChild;
  setTimeout(() => shown.parentNode?.replaceChildren(), 3000);
}

// Carry out what the picked figures are being pointed at.
async function order(square) {
  const target = options.targets.find(({ at }) => String(at) === String(square));
  const foe = figureAt(square)?.matches(":not(.is-down)") && figureAt(square);
  const opposed = foe && foe.classList[1] !== figure(picked[0]).classList[1];
  const freely = tool() === "place";
  let done;
  if (target?.mark === "heal") done = act("give_panacea", { figure: picked[0], patient: target.figure });
  else if (opposed && phase === "melee" && !freely) done = act("pick_fight", { figure: picked[0], opponent: foe.dataset.key });
  else if (opposed && /volley|fire/.test(phase) && !freely) done = act("aim", { figures: picked, target: foe.dataset.key });
  else done = act("move_figures", { figures: picked, to: square, freely });
  if (!(await done) || !board()) return;
  await pick([]);
  if (target) say(target.words);
}

// A finger cannot hover, so its first tap on a target shows the odds, and its second gives the order.
let considered;
function tap(square, byFinger) {
  const target = options.targets.find(({ at }) => String(at) === String(square));
  if (byFinger && target && considered !== target) {
    considered = target;
    return say(`${target.words}.${target.mark === "blocked" ? "" : " Tap again to choose."}`);
  }
  const element = figureAt(square);
  const giving = picked.length && commands(figure(picked[0]));
  const isOpen = (!element || element.matches(".is-down")) && (/opening|movement/.test(phase) || tool() === "place");
  if (giving && (target || isOpen)) order(square);
  else if (element && picked[0] !== element.dataset.key) pickWith(element);
  else pick([]);
}

function outline(from, to) {
  const [a, b] = [from, to].map((point) => point.map(Math.floor));
  if (EDGE_PAINTS.includes(tool())) {
    const path = edgesBetween(from, to).map(([x, y, side]) => `M${x} ${y}${side === "north" ? "h" : "v"}1`);
    return `<path class="picked" d="${path.join("")}"/>`;
  }
  if (SQUARE_PAINTS.includes(tool())) {
    return box("sketch", [0, 1].map((i) => Math.min(a[i], b[i])), [0, 1].map((i) => Math.abs(a[i] - b[i]) + 1));
  }
  return `<path class="sketch" d="M${a[0] + 0.5} ${a[1] + 0.5}L${b[0] + 0.5} ${b[1] + 0.5}"/>${box("sketch", b)}`;
}

async function finish(from, to, dragged, byFinger) {
  const [start, end] = [from, to].map((point) => point.map(Math.floor));
  sketch = tool() === "ruler" ? outline(from, to) : "";
  paint();
  if (EDGE_PAINTS.includes(tool())) act("paint_edges", { paint: tool(), edges: edgesBetween(from, to) });
  else if (SQUARE_PAINTS.includes(tool())) act("paint_squares", { paint: tool(), start, end });
  else if (tool() === "ping") send(board(), "/api/battle/ping", { at: end }, {});
  else if (tool() === "blast") openDialog(`/dialog/blast?at=${end}`, board());
  else if (tool() === "ruler") {
    const reply = await fetch("/api/battle/measure", { method: "POST", body: JSON.stringify({ start, end }) });
    say((await reply.json()).words);
  } else if (dragged && String(start) !== String(end)) order(end);
  else tap(end, byFinger);
}

// A drag that starts on one's own figure, or with a drawing tool, is kept from panning the map.
addEventListener(
  "pointerdown",
  (event) => {
    if (!event.target.closest("[data-board]")) return;
    if (!event.isPrimary) return void (gesture = null);
    const from = pointOf(event);
    const grabbed = figureAt(from.map(Math.floor));
    const draws = tool() === "ruler" || [...SQUARE_PAINTS, ...EDGE_PAINTS].includes(tool());
    const grabs = ["one", "squad", "place"].includes(tool()) && commands(grabbed);
    gesture = { start: event, from, grabbed: grabs && grabbed, drags: draws || grabs };
    if (gesture.drags) event.stopPropagation();
  },
  { capture: true },
);

const hasMoved = ({ clientX, clientY }) =>
  Math.hypot(clientX - gesture.start.clientX, clientY - gesture.start.clientY) > TAP;

addEventListener("pointermove", (event) => {
  if (!board()) return;
  const square = event.target.closest?.("[data-board]") && String(pointOf(event).map(Math.floor));
  const target = options.targets.find(({ at }) => String(at) === square);
  if (target) say(target.words);
  if (!gesture?.drags || !hasMoved(event)) return;
  if (gesture.grabbed) pickWith(gesture.grabbed);
  gesture.grabbed = null;
  sketch = outline(gesture.from, pointOf(event));
  paint();
});

addEventListener("pointerup", (event) => {
  if (gesture && board() && (gesture.drags || !hasMoved(event))) {
    finish(gesture.from, pointOf(event), hasMoved(event), event.pointerType === "touch");
  }
  gesture = null;
});
addEventListener("pointercancel", () => (gesture = null));

addEventListener("keydown", (event) => {
  if (event.target !== board()) return;
  const step = ARROWS[event.key];
  const middle = cursor.map((each) => each + 0.5);
  if (step && event.shiftKey && EDGE_PAINTS.includes(tool())) {
    const side = middle.map((each, axis) => each + 0.4 * step[axis]);
    finish(side, side);
  } else if (step) {
    cursor = onMap(cursor.map((each, axis) => each + step[axis])).map(Math.floor);
    const target = options.targets.find(({ at }) => String(at) === String(cursor));
    say(target?.words ?? (figureAt(cursor) ? nameOf(figureAt(cursor)) : `Column ${cursor[0] + 1}, row ${cursor[1] + 1}`));
    lookAt(cursor[0] * 50, cursor[1] * 50);
    paint();
  } else if (event.key === "Enter" || event.key === " ") {
    const twoCorners = tool() === "ruler" || SQUARE_PAINTS.includes(tool());
    if (twoCorners && !anchor) anchor = middle;
    else anchor = void finish(anchor || middle, middle);
  } else if (event.key === "Escape") pick([]);
  else return;
  event.preventDefault();
});

addEventListener("click", ({ target }) => {
  if (!target.dataset.select) return;
  pick(target.dataset.select.split(" "));
  cursor = squareOf(figure(picked[0]));
  lookAt(cursor[0] * 50, cursor[1] * 50);
  board().focus();
});

// A brush must not stay in hand once its box is shut.
addEventListener(
  "toggle",
  ({ target }) => {
    if (target.matches(".editor:not([open]):has(:checked)")) document.querySelector("[name=tool]").click();
  },
  { capture: true },
);

addEventListener("change", ({ target }) => {
  if (target.name !== "tool") return;
  sketch = anchor = "";
  pick([]);
});
