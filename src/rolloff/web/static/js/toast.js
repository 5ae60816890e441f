// Brief messages at the foot of the screen.

const MOST = 3;

export function toast(text, { error = false } = {}) {
  const shelf = document.getElementById("toasts");
  const note = Object.assign(document.createElement("div"), { textContent: text });
  note.className = error ? "toast is-error" : "toast";
  shelf.append(note);
  while (shelf.children.length > MOST) shelf.firstChild.remove();
  setTimeout(() => note.remove(), 3000 + 40 * text.length);
}
