// For the battle map's editor: strokes as edges, and its background picture.

import { refuse, send } from "./send.js";

// The edges along the grid between two points, or the one edge nearest a tap.
export function edgesBetween([x0, y0], [x1, y1]) {
  const [ax, ay, bx, by] = [x0, y0, x1, y1].map(Math.round);
  const run = (from, to) => Array.from({ length: Math.abs(to - from) }, (_, i) => Math.min(from, to) + i);
  const edges = [...run(ax, bx).map((x) => [x, ay, "north"]), ...run(ay, by).map((y) => [bx, y, "west"])];
  if (edges.length) return edges;
  return [Math.abs(x1 - bx) < Math.abs(y1 - by) ? [bx, Math.floor(y1), "west"] : [Math.floor(x1), by, "north"]];
}

addEventListener("change", async ({ target }) => {
  const [file] = target.matches("[data-picture]") ? target.files : [];
  if (!file) return;
  const address = `/api/uploads?${new URLSearchParams({ name: file.name })}`;
  const reply = await fetch(address, { method: "POST", body: file }).catch(() => null);
  const read = await reply?.json().catch(() => null);
  target.value = "";
  if (read?.kind === "picture") send(target, "/api/import", { upload: read.upload, use: "map", to: "battle" }, {});
  else refuse(target, read?.detail ?? (read ? "That file is not a picture." : "That did not reach the table."));
});
