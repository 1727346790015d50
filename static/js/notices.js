// Telling the player what was saved, and what was not.

const TOAST_TIME = 5000;
let toastTimer;
let troubleShown;

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const button = (label, onclick) => element("button", { type: "button", className: "button small", onclick }, label);
const headline = (title, text) => element("p", {}, element("strong", {}, title), " ", text);
const actions = (...buttons) => element("p", { className: "actions" }, ...buttons);

// `command` is "undo" or "redo", for a button that takes back what the text reports.
export function toast(text, command) {
  const box = document.getElementById("toast");
  box.textContent = text;
  if (command) {
    const takeBack = element("button", { type: "button" }, command === "undo" ? "Undo" : "Redo");
    takeBack.dataset.command = command;
    box.append(takeBack);
  }
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => box.replaceChildren(), TOAST_TIME);
}

function version(label, text) {
  if (text.length < 80) return element("p", {}, `${label}: `, element("b", {}, text || "(empty)"));
  return element("label", {}, label, element("textarea", { readOnly: true, rows: 4, value: text }));
}

function conflict({ clashes, removed }, { keepMine, dropMine }) {
  const versions = clashes.flatMap(({ field, theirs, yours }) => [
    version(`${field}, there`, theirs),
    version(`${field}, here`, yours),
  ]);
  return [
    headline("Not saved yet.", "This was changed in another tab or on another device."),
    ...versions,
    removed ? actions(button("Carry on without it", dropMine)) : actions(button("Keep mine", keepMine), button("Use the other", dropMine)),
  ];
}

function lockedOut({ status }, { retry }, logIn) {
  const why = status === 404 ? "This has been deleted, or you are logged in as somebody else." : "You have been logged out.";
  return [
    headline("Not saved yet.", `${why} Your changes are still here, and will be saved once you are back in.`),
    actions(element("a", { className: "button small primary", href: logIn, target: "_blank" }, "Log in again"), button("Try now", retry)),
  ];
}

function offline({ status, message }, { retry }) {
  const why = message ?? (status ? "The server has a problem." : "The connection has dropped.");
  return [
    headline("Not saved yet.", `${why} Your changes are still here, and we keep trying. Leave this tab open.`),
    actions(button("Try now", retry)),
  ];
}

function refusal({ message }, { discard }) {
  return [headline("Not saved.", message), actions(button("Discard this change", discard))];
}

const TROUBLES = { conflict, "locked out": lockedOut, offline, refused: refusal };

export function showState(trouble, pending, handlers) {
  const state = document.getElementById("save-state");
  state.textContent = trouble ? "Not saved" : pending ? "Saving…" : "Saved";

  // Each retry reports the same trouble, and redrawing it would take the focus away.
  const key = JSON.stringify(trouble);
  if (key === troubleShown) return;
  troubleShown = key;
  const box = document.getElementById("trouble");
  box.replaceChildren(...(trouble ? TROUBLES[trouble.kind](trouble, handlers, box.dataset.logIn) : []));
}
