// One brief message at the foot of the screen. A tap puts it away.

export function toast(text, { error = false, unseen = false } = {}) {
  const note = Object.assign(document.createElement("div"), { textContent: text });
  note.className = unseen ? "unseen" : error ? "toast is-error" : "toast"; // Unseen is for screen readers.
  note.onclick = () => note.remove();
  document.getElementById("toasts").replaceChildren(note);
  setTimeout(() => note.remove(), Math.min(3000 + 40 * text.length, error ? 12000 : 6000));
}

export const clearToasts = () => document.getElementById("toasts").replaceChildren();
