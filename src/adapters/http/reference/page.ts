import { escapeHtml } from "../html.ts";
import { SCRIPT, STYLE } from "./assets.ts";
import type { ApiDocument, Entry, Media, Parameter } from "./document.ts";
import { remarkOn, sampleOf, shapeOf } from "./shapes.ts";

interface Listed extends Entry {
  method: string;
  path: string;
}

const prose = (text: string): string => escapeHtml(text).replace(/`([^`]+)`/g, "<code>$1</code>");

const titleOf = (tag: string): string =>
  escapeHtml(tag.charAt(0).toUpperCase() + tag.slice(1).replaceAll("_", " "));

const part = (title: string, html: string): string => html && `<h3>${title}</h3>${html}`;

const mediaOf = (media: Media = {}): string =>
  Object.entries(media)
    .map(([type, { schema }]) =>
      schema ? `<pre>${shapeOf(schema)}</pre>` : `<p>A file: <code>${escapeHtml(type)}</code></p>`,
    )
    .join("");

function parametersOf(parameters: Parameter[] = []): string {
  const rows = parameters.map(({ name, in: place, required, description, schema }) => {
    const kind = `${shapeOf(schema)}, ${required ? "" : "optional, "}in the ${place}`;
    const remark = prose(remarkOn({ ...schema, description }));
    return `<dt><code>${escapeHtml(name)}</code></dt><dd><small>${kind}</small> ${remark}</dd>`;
  });
  return rows.length > 0 ? `<dl>${rows.join("")}</dl>` : "";
}

function exampleOf(entry: Listed): string {
  const { method, path, requestBody, parameters = [] } = entry;
  if (!entry.responses[200]) return "";
  const query = parameters
    .filter((parameter) => parameter.in === "query" && parameter.required)
    .map(({ name }, index) => `${index === 0 ? "?" : "&"}${name}=<${name}>`);
  const address = path.replace("{id}", "ann").replace(/\{(\w+)\}/g, "<$1>") + query.join("");
  const body = requestBody?.content["application/json"]?.schema;
  const lines = [
    `curl ${method === "GET" ? "" : `-X ${method} `}"$GUILDHALL${address}"`,
    entry["x-scope"] !== "public" && `-H "Authorization: Bearer $KEY"`,
    requestBody && (body ? `--json '${JSON.stringify(sampleOf(body))}'` : "--data-binary @file"),
  ];
  return `<pre>${escapeHtml(lines.filter(Boolean).join(" \\\n  "))}</pre>`;
}

function routeOf(entry: Listed): string {
  const { method, path, operationId, summary, description = "" } = entry;
  const id = escapeHtml(operationId);
  const [status, reply] = Object.entries(entry.responses)[0] ?? [];
  const address = escapeHtml(path)
    .replaceAll("/", "<wbr>/")
    .replace(/\{\w+\}/g, "<i>$&</i>");
  return `<details id="${id}"><summary>
<span class="method ${method}">${method}</span> <code>${address}</code>
<span class="scope">${entry["x-scope"]}</span> <span class="about">${prose(summary)}</span>
</summary><div class="sides"><div>
<p>${prose(description)} <a href="#${id}">Link</a></p>
${part("Parameters", parametersOf(entry.parameters))}
${part("Body", mediaOf(entry.requestBody?.content))}
${part("Example", exampleOf(entry))}
</div><div>
${part(`Reply ${status}`, mediaOf(reply?.content) || `<p>${prose(reply?.description ?? "")}</p>`)}
</div></div></details>`;
}

function introOf({ info, components }: ApiDocument): string {
  const scopes = Object.entries(components.securitySchemes.bearer["x-scopes"]).map(
    ([scope, meaning]) => `<dt><span class="scope">${scope}</span></dt><dd>${prose(meaning)}</dd>`,
  );
  return `<div id="intro"><h1>API reference</h1>
<p>${prose(info.description)} Programs can read all this at <a href="openapi.json">openapi.json</a>.</p>
<div class="sides"><div>${part("The scopes of a key", `<dl>${scopes.join("")}</dl>`)}</div>
<div>${part("Every error", mediaOf(components.responses.Problem.content))}</div></div></div>`;
}

/** One page that needs no other file, and reads well without its script. */
export function renderReference(api: ApiDocument): string {
  const groups = new Map<string, Listed[]>();
  for (const [path, methods] of Object.entries(api.paths)) {
    for (const [method, entry] of Object.entries(methods)) {
      const [tag = ""] = entry.tags;
      const listed = { ...entry, path, method: method.toUpperCase() };
      groups.set(tag, [...(groups.get(tag) ?? []), listed]);
    }
  }
  const links = [...groups].map(
    ([tag, { length }]) =>
      `<a href="#tag-${escapeHtml(tag)}">${titleOf(tag)} <small>${length}</small></a>`,
  );
  const sections = [...groups].map(
    ([tag, routes]) =>
      `<section id="tag-${escapeHtml(tag)}"><h2>${titleOf(tag)}</h2>${routes.map(routeOf).join("")}</section>`,
  );
  const title = escapeHtml(api.info.title);
  return `<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} API</title><link rel="icon" href="crest.svg"><style>${STYLE}</style></head><body>
<header><a href="./"><img src="crest.svg" alt="" width="30" height="30">${title}</a>
<small>${escapeHtml(api.info.version)}</small>
<input type="search" aria-label="Search the routes" placeholder="Search routes, scopes and fields (/)"></header>
<nav aria-label="Features">${links.join("")}</nav>
<main>${introOf(api)}<p role="status"></p>${sections.join("")}</main>
<script>${SCRIPT}</script></body></html>`;
}
