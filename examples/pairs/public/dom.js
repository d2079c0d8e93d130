export const url = document.documentElement.dataset.guildhall;

export const byId = (id) => document.getElementById(id);

/** Strings become text, never markup, so a player's name is safe here. */
export function make(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export const iconUrl = (name) => `url("${url}/v1/icons/${name}.svg")`;

export const icon = (name) => make("i", { style: `--icon: ${iconUrl(name)}` });

export function toast(...children) {
  const note = make("p", {}, ...children);
  byId("toasts").append(note);
  setTimeout(() => note.remove(), 4000);
}
