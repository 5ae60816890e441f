// For the battle map's editor: strokes as edges, and pictures small enough to send.

const LONGEST_PICTURE = 900_000;

// The edges along the grid between two points, or the one edge nearest a tap.
export function edgesBetween([x0, y0], [x1, y1]) {
  const [ax, ay, bx, by] = [x0, y0, x1, y1].map(Math.round);
  const run = (from, to) => Array.from({ length: Math.abs(to - from) }, (_, i) => Math.min(from, to) + i);
  const edges = [...run(ax, bx).map((x) => [x, ay, "north"]), ...run(ay, by).map((y) => [bx, y, "west"])];
  if (edges.length) return edges;
  return [Math.abs(x1 - bx) < Math.abs(y1 - by) ? [bx, Math.floor(y1), "west"] : [Math.floor(x1), by, "north"]];
}

export function shrunk(image, side = 2048) {
  const scale = Math.min(1, side / Math.max(image.width, image.height));
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width * scale, height: image.height * scale });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  const jpeg = canvas.toDataURL("image/jpeg", 0.8).split(",")[1];
  return jpeg.length > LONGEST_PICTURE ? shrunk(image, side * 0.75) : jpeg;
}
