// Asks before something that is hard to take back. Enter and Escape both begin by saying no.

export function confirmed(question) {
  const box = document.getElementById("confirmation").content.firstElementChild.cloneNode(true);
  box.querySelector("p").textContent = question;
  document.body.append(box);
  box.showModal();
  return new Promise((resolve) => {
    box.addEventListener("close", () => {
      box.remove();
      resolve(box.returnValue === "yes");
    });
  });
}
