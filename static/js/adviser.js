// "Finish it for me": each change to the form fetches a new proposal, one request at a time.

import { morph } from "./morph.js";

const form = document.getElementById("proposal");
let queue = Promise.resolve();
let waiting = 0;

async function fetchProposal(button) {
  const sent = new FormData(form);
  if (button) sent.append(button.name, button.value);
  const reply = await fetch(form.getAttribute("action"), { method: "POST", body: sent, headers: { "HX-Request": "true" } });
  const html = await reply.text();
  if (reply.status === 429) return document.getElementById("verdict").replaceChildren(html);
  if (!reply.ok || !html.includes('id="proposal"')) throw new Error(reply.statusText);
  // What was changed while this was on its way stays as it is.
  const outrun = (node) => (node.matches("select") && sent.has(node.name) && sent.get(node.name) !== node.value)
    || (node.matches("[name='lock']") && sent.getAll("lock").includes(node.value) !== node.checked);
  morph(form, html, outrun);
}

function ask(button) {
  waiting++;
  form.ariaBusy = true;
  queue = queue
    .then(() => fetchProposal(button))
    .catch(() => document.getElementById("verdict").replaceChildren("No new advice arrived. Check the connection, or reload."))
    .finally(() => (form.ariaBusy = --waiting > 0));
}

form.addEventListener("change", ({ target }) => target.matches("select") && ask());
form.addEventListener("submit", (event) => {
  const taking = event.submitter?.id === "take";
  // Only what has been seen can be taken.
  if (!taking || waiting) event.preventDefault();
  if (!taking) ask(event.submitter && { name: event.submitter.name, value: event.submitter.value });
});
