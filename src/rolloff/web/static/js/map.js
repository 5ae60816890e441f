// Panning, pinching and keyboard travel on the map, and picking a spot on it.

const CLOSEST = 3; // Screen pixels to a map unit.
const READABLE = 0.56; // Further out than this, names run together and squares are hard to tap.
const FINGER_SIZED = 0.88; // A battle square is then 44 pixels.
const DRAG = 6;

const pointers = new Map();
let dragged = 0;
const views = new Map(); // By each map's key: the point at the middle of the screen, and the zoom.
let view;

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
const theMap = () => document.querySelector("[data-map]");
const spotOf = (element) => element.dataset.at.split(" ").map(Number);

export function drawMap() {
  const map = theMap();
  if (!map) return;
  const { width, height } = map.getBoundingClientRect();
  const [wide, high] = map.dataset.map.split(" ").map(Number);
  const whole = Math.min(width / wide, height / high);
  view = views.get(map.dataset.key);
  if (!view) {
    const here = map.querySelector(".is-here");
    const [x, y] = here ? spotOf(here) : [wide / 2, high / 2];
    const small = whole < READABLE && width < 600;
    view = { x, y, scale: small ? Math.max(READABLE, height / high) : whole };
    views.set(map.dataset.key, view);
  }
  view.scale = clamp(view.scale, whole, CLOSEST);
  const [across, down] = [width / view.scale, height / view.scale];
  view.x = across >= wide ? wide / 2 : clamp(view.x, across / 2, wide - across / 2);
  view.y = down >= high ? high / 2 : clamp(view.y, down / 2, high - down / 2);
  map.setAttribute("viewBox", [view.x - across / 2, view.y - down / 2, across, down].join(" "));
  map.style.setProperty("--unit", 1 / view.scale);
  map.classList.toggle("is-far", view.scale < READABLE);
}

export function pointOn(svg, { clientX, clientY }) {
  return new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM().inverse());
}

export function lookAt(x, y) {
  Object.assign(view, { x, y });
  drawMap();
}

export function bringIntoView(points) {
  const { width, height } = theMap().getBoundingClientRect();
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const span = (values) => Math.max(...values) - Math.min(...values) + 150;
  const middle = (values) => (Math.max(...values) + Math.min(...values)) / 2;
  const closest = width < 600 ? FINGER_SIZED : view.scale;
  view.scale = Math.min(closest, width / span(xs), height / span(ys));
  lookAt(middle(xs), middle(ys));
}

function zoom(factor, about = view) {
  const kept = view.scale / Math.min(view.scale * factor, CLOSEST);
  view.x = about.x + (view.x - about.x) * kept;
  view.y = about.y + (view.y - about.y) * kept;
  view.scale /= kept;
  drawMap();
}

addEventListener("resize", drawMap);

addEventListener("pointerdown", (event) => {
  if (!pointers.size) dragged = 0;
  if (event.target.closest("[data-map]")) pointers.set(event.pointerId, event);
});

addEventListener("pointermove", (event) => {
  const before = pointers.get(event.pointerId);
  if (!before || !theMap()) return;
  pointers.set(event.pointerId, event);
  const [dx, dy] = [event.clientX - before.clientX, event.clientY - before.clientY];
  dragged += Math.hypot(dx, dy);
  const other = [...pointers.values()].find((each) => each !== event);
  if (other) {
    const gap = (finger) => Math.hypot(finger.clientX - other.clientX, finger.clientY - other.clientY);
    zoom(gap(event) / (gap(before) || 1), pointOn(theMap(), other));
  } else {
    view.x -= dx / view.scale;
    view.y -= dy / view.scale;
    drawMap();
  }
});

for (const end of ["pointerup", "pointercancel"]) {
  addEventListener(end, (event) => pointers.delete(event.pointerId));
}

// A plain wheel scrolls the page. A trackpad's pinch arrives as a wheel with Ctrl held.
addEventListener(
  "wheel",
  (event) => {
    const map = event.target.closest("[data-map]");
    if (!map || !event.ctrlKey) return;
    event.preventDefault();
    zoom(Math.exp(-clamp(event.deltaY, -30, 30) / 100), pointOn(map, event));
  },
  { passive: false },
);

addEventListener(
  "click",
  (event) => {
    const { target } = event;
    if (target.closest("[data-map]") && dragged > DRAG && event.detail) event.stopPropagation();
    if (target.dataset.zoom) zoom(Number(target.dataset.zoom));
    const picker = target.closest("[data-pick]");
    if (picker) pick(picker, pointOn(picker, event));
  },
  { capture: true },
);

function pick(picker, { x, y }) {
  const [across, down] = picker.parentNode.querySelectorAll("input");
  const pin = picker.querySelector("[data-pin]");
  pin.cx.baseVal.value = across.value = clamp(Math.round(x), 0, across.max);
  pin.cy.baseVal.value = down.value = clamp(Math.round(y), 0, down.max);
}

export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

addEventListener("keydown", (event) => {
  const from = event.target.closest(".spot");
  if (!from) return;
  if (event.key === "Enter" || event.key === " ") {
    event.preventDefault();
    from.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }
  if (!ARROWS[event.key]) return;
  event.preventDefault();
  const to = nearest(from, ARROWS[event.key]);
  if (!to) return;
  [from.tabIndex, to.tabIndex] = [-1, 0];
  lookAt(...spotOf(to));
  to.focus({ preventScroll: true });
});

// The closest place in that direction, where straying sideways counts double.
function nearest(from, [dx, dy]) {
  const [x, y] = spotOf(from);
  const cost = (spot) => {
    const [sx, sy] = spotOf(spot);
    const ahead = (sx - x) * dx + (sy - y) * dy;
    return ahead > 0 ? ahead + 2 * Math.abs((sx - x) * dy + (sy - y) * dx) : Infinity;
  };
  const ahead = [...theMap().querySelectorAll(".spot")].filter((spot) => cost(spot) < Infinity);
  return ahead.sort((a, b) => cost(a) - cost(b))[0];
}
