// Keeps the keyboard's place. It is never moved to a button, which a second Enter would press.

let perch; // Whatever has the focus only because it was put there.

export const isPerch = (element) => element === perch;

export function perchOn(element) {
  if (!element.hasAttribute("tabindex")) {
    perch = element;
    element.tabIndex = -1;
    const leave = () => {
      if (document.activeElement === element) return; // Only the window has lost the focus.
      element.removeAttribute("tabindex");
      element.removeEventListener("blur", leave);
      if (isPerch(element)) perch = undefined;
    };
    element.addEventListener("blur", leave);
  }
  element.focus({ preventScroll: true });
}

// If the change removes or disables what has the focus, it goes to whatever was around that.
export function keepingFocus(change) {
  const around = [];
  for (let each = document.querySelector(":focus-visible"); each; each = each.parentElement) around.push(each);
  change();
  const inSight = (each) => each.isConnected && !each.disabled && each.getBoundingClientRect().height > 0;
  if (!around.length || (document.activeElement === around[0] && !around[0].disabled)) return;
  const nearest = around.find(inSight);
  if (nearest === around[0]) nearest.focus({ preventScroll: true });
  else if (nearest) perchOn(nearest);
}
