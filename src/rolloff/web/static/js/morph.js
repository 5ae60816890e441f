// Makes part of the page match new HTML while keeping the elements that are already there,
// and with them focus, scrolling, open disclosures and whatever is being typed.

import { isPerch, keepingFocus } from "./focus.js";

const keyOf = (node) => node.dataset?.key ?? node.id ?? "";
const signature = (node) =>
  [node.nodeName, keyOf(node), node.getAttribute?.("name"), node.dataset?.draft].join(" ");

// These belong to the person at the screen, not to the server.
const isTheirs = (element, name) =>
  (name === "open" && element.nodeName === "DETAILS") ||
  name === "aria-busy" ||
  (name === "tabindex" && isPerch(element)) ||
  element.hasAttribute("data-theirs") ||
  (["viewBox", "style", "class"].includes(name) && element.hasAttribute("data-map"));

export function morph(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  keepingFocus(() => morphChildren(element, template.content));
}

function morphChildren(parent, fresh) {
  const spare = new Map();
  for (const node of parent.childNodes) {
    if (!spare.has(signature(node))) spare.set(signature(node), []);
    spare.get(signature(node)).push(node);
  }
  const pairs = [...fresh.childNodes]
    .filter((node) => node.nodeType !== Node.COMMENT_NODE)
    .map((node) => [spare.get(signature(node))?.shift(), node]);
  for (const node of [...spare.values()].flat()) {
    if (!node.classList?.contains("error")) node.remove();
  }

  // Moving an element would blur it, so those that are kept stay put and the rest go round them.
  let next = parent.firstChild;
  for (const [old, node] of pairs) {
    if (old?.nodeType === Node.ELEMENT_NODE) {
      while (next && next !== old && next.nodeType === Node.TEXT_NODE) next = next.nextSibling;
    }
    if (old && old === next) next = next.nextSibling;
    else parent.insertBefore(old ?? node, next);
    if (old && !old.isEqualNode(node)) morphNode(old, node);
  }
}

function morphNode(old, fresh) {
  if (old.nodeType === Node.TEXT_NODE) return void (old.data = fresh.data);
  const editing = old === document.activeElement && old.matches("textarea, input:not([type=checkbox])");
  for (const state of ["Checked", "Selected", "Value"]) {
    const now = fresh[`default${state}`];
    if (now !== old[`default${state}`] && !editing) old[state.toLowerCase()] = now;
  }
  if (editing) old.value = String(old.value); // Marks it as theirs, even if they have not typed yet.
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !isTheirs(old, name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !isTheirs(old, name)) old.setAttribute(name, value);
  }
  if (old.nodeName !== "OUTPUT" && !old.hasAttribute("data-theirs")) morphChildren(old, fresh);
}
