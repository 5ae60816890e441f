// The socket that brings each change. It finds its way back after any outage.

const SILENCE = 2200; // The server speaks every second.
const RETRY = 700;
const NO_SEAT = 4401;

export const address = () => location.pathname + location.search;

// A silent socket may be dead or only slow, so it stays until another has spoken.
let sockets = [];
let watchdog, deliver;

export function connect(onNews) {
  deliver = onNews;
  call(document.body.dataset.digest);
}

export function turnPage() {
  for (const socket of sockets) if (socket.readyState === WebSocket.OPEN) socket.send(address());
}

function call(loaded = "") {
  const asked = address();
  const query = new URLSearchParams({ page: asked, loaded });
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}/live?${query}`);
  keep([...sockets.filter((each) => each.readyState === WebSocket.OPEN).slice(0, 2), socket]);
  socket.onopen = () => {
    document.body.dataset.online ??= true;
    if (asked !== address()) turnPage();
  };
  socket.onmessage = ({ data }) => {
    keep([socket]);
    setOnline(true);
    expectWithin(SILENCE);
    deliver(JSON.parse(data));
  };
  socket.onclose = ({ code }) => {
    if (code === NO_SEAT) return location.assign("/");
    setOnline(false);
    expectWithin(RETRY);
  };
  expectWithin(SILENCE);
}

function keep(kept) {
  for (const socket of sockets.filter((each) => !kept.includes(each))) {
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
  }
  sockets = kept;
}

function expectWithin(time) {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => {
    setOnline(false);
    call();
  }, time);
}

function setOnline(online) {
  document.getElementById("offline").hidden = online;
  document.body.dataset.online = online;
}

// A phone that slept or changed networks may hold a dead socket that never closed.
document.addEventListener("visibilitychange", () => document.hidden || call());
addEventListener("online", () => call());
