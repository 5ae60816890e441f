// The socket that brings each change. It finds its way back after any outage.

const SILENCE = 5000; // The server speaks every two seconds.
const RETRY = 700;
const NO_SEAT = 4401;

export const address = () => location.pathname + location.search;

let socket, watchdog, deliver;

export function connect(onNews = deliver) {
  deliver = onNews;
  if (socket) {
    socket.onclose = socket.onmessage = null;
    socket.close();
  }
  const asked = address();
  const query = new URLSearchParams({ page: asked, loaded: socket ? "" : document.body.dataset.digest });
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/live?${query}`);
  socket.onopen = () => {
    document.body.dataset.online ??= true;
    if (asked !== address()) turnPage();
  };
  socket.onmessage = ({ data }) => {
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

export function turnPage() {
  if (socket.readyState === WebSocket.OPEN) socket.send(address());
}

function expectWithin(time) {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => {
    setOnline(false);
    connect();
  }, time);
}

function setOnline(online) {
  document.getElementById("offline").hidden = online;
  document.body.dataset.online = online;
}

// A phone that slept may hold a dead socket that never closed.
document.addEventListener("visibilitychange", () => document.hidden || connect());
