// Sends a request from the API page and shows the reply.

addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target;
  const { path, body } = Object.fromEntries(new FormData(form));
  const reply = await fetch(path, { method: form.dataset.method, body });
  const json = reply.headers.get("content-type")?.includes("json");
  const text = json ? JSON.stringify(await reply.json(), null, 2) : "";
  form.querySelector("output").value = `${reply.status}\n${text.slice(0, 6000)}`;
});
