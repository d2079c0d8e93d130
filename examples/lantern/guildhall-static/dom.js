import { url } from "./account.js";

/** Makes an element such as `button.card`. Strings become text, so a player's name stays text. */
export function el(selector, properties, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = Object.assign(document.createElement(tag), properties);
  element.classList.add(...classes.filter(Boolean));
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

/** Guildhall serves every icon of game-icons.net. */
export const icon = (name, color = "currentColor") =>
  el("i.icon", { style: `mask-image: url(${url}/v1/icons/${name}.svg); background: ${color}` });

export const button = (label, onclick, more) => el("button.action", { onclick, ...more }, label);

export function onEnter(field, act) {
  field.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    // It would otherwise also press whatever has the focus once the dialog has closed.
    event.preventDefault();
    act();
  };
}

export function toast(text) {
  const note = el("p", {}, text);
  document.querySelector("#toasts").append(note);
  setTimeout(() => note.remove(), 4000);
}

/** Shows a dialog, and gives the label that was pressed. One that `insists` stays until then. */
export function ask(title, body, labels = ["Close"], { insists = false } = {}) {
  const buttons = labels.map((label) => button(label, () => dialog.close(label)));
  const parts = [el("h2", {}, title), ...body, el("div.buttons", {}, buttons)];
  const dialog = document.body.appendChild(el("dialog", { ariaLabel: title }, parts));
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      if (insists && !dialog.returnValue) return dialog.showModal();
      dialog.remove();
      resolve(dialog.returnValue);
    };
  });
}
