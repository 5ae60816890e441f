// Runs before the first paint, so that a chosen theme never flashes.
document.documentElement.dataset.theme = localStorage.theme ?? "";

addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-theme]");
  if (button) localStorage.theme = document.documentElement.dataset.theme = button.dataset.theme;
});
