// Keeps what is typed into a form marked data-draft until it has been sent.

const FIELDS = "textarea[name], input[name]:not([type=checkbox], [type=radio], [type=hidden])";
const restored = new WeakSet();

const fieldsOf = (form) => [...form.querySelectorAll(FIELDS)];
const keyOf = (form) => `${document.body.dataset.drafts} ${form.dataset.draft}`;
const nameOf = (field, index) => `${field.name} ${index}`;

export function keepDraft(form) {
  if (!form?.dataset.draft) return;
  const typed = fieldsOf(form).flatMap((field, index) =>
    field.value === field.defaultValue ? [] : [[nameOf(field, index), field.value]],
  );
  if (typed.length) localStorage.setItem(keyOf(form), JSON.stringify(Object.fromEntries(typed)));
  else dropDraft(form);
}

export function dropDraft(form) {
  if (form?.dataset.draft) localStorage.removeItem(keyOf(form));
}

export function restoreDrafts() {
  for (const form of document.querySelectorAll("form[data-draft]")) {
    if (restored.has(form)) continue;
    restored.add(form);
    const typed = JSON.parse(localStorage.getItem(keyOf(form)) ?? "{}");
    fieldsOf(form).forEach((field, index) => {
      field.value = typed[nameOf(field, index)] ?? field.value;
    });
  }
}

addEventListener("input", ({ target }) => keepDraft(target.form));
