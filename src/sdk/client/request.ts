import type { Locale } from "../../engine/index.ts";
import type { Problem } from "../../adapters/http/problems.ts";

export interface Connection {
  /** Such as `http://127.0.0.1:4400`. */
  url: string;
  /** A player's token or an API key. */
  token?: string;
  /** For calls with no credential. */
  realm?: string;
  /** The language of names and messages. */
  locale?: Locale;
  /** How often to try again after a lost connection or a busy server. The default is 3. */
  retries?: number;
  /** How long a call may take, with its retries, before it fails with `timeout`. Left out: no limit. */
  timeoutMs?: number;
}

export interface RequestOptions {
  /** Fills `{id}`. The default is `me`. */
  player?: string;
  /** Without one, each call makes up its own idempotency key, and keeps it for its retries. */
  key?: string;
  signal?: AbortSignal;
}

/** The server's refusal, or with the status 0 and the code `offline` or `timeout`, the lack of an answer. */
export class GuildhallError extends Error {
  override readonly name = "GuildhallError";
  readonly status: number;
  readonly code: string;
  readonly params: Problem["params"];

  constructor(problem: Pick<Problem, "status" | "code" | "detail" | "params">, cause?: unknown) {
    super(problem.detail, { cause });
    this.status = problem.status;
    this.code = problem.code;
    this.params = problem.params;
  }
}

/** Longer than this, and the caller would rather hear of it than wait. */
const LONGEST_WAIT_MS = 5000;

export const backOff = (attempt: number): number =>
  Math.min(250 * 2 ** attempt, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2);

/** A random idempotency key. `crypto.randomUUID` is missing from pages served over plain HTTP. */
export const newKey = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(36)).join("-");

const isFile = (value: unknown): value is Uint8Array<ArrayBuffer> | ArrayBuffer | Blob =>
  value instanceof Uint8Array || value instanceof ArrayBuffer || value instanceof Blob;

export const addressOf = ({ url }: Connection, path: string): URL =>
  new URL(url.replace(/\/+$/, "") + path);

async function sendOnce(url: URL, init: RequestInit): Promise<unknown> {
  let response: Response;
  let body: unknown;
  try {
    response = await fetch(url, init);
    const type = response.headers.get("content-type") ?? "";
    if (type.includes("json")) body = await response.json();
    else if (/^text|xml/.test(type)) body = await response.text();
    else body = new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    init.signal?.throwIfAborted();
    // A browser does not tell a page which of the two it was.
    const page = (globalThis as { location?: { origin: string } }).location;
    const isForeign = (page?.origin ?? url.origin) !== url.origin;
    const orElse = isForeign ? ", or GUILDHALL_CORS_ORIGINS does not list this page's origin" : "";
    const detail = `${url.origin} did not answer${orElse}.`;
    throw new GuildhallError({ status: 0, code: "offline", detail, params: {} }, cause);
  }
  if (response.ok) return body;

  // A proxy's own error page is no problem document.
  const { status } = response;
  const foreign = { code: "unavailable", detail: `${url.origin} answered ${status}.`, params: {} };
  const isProblem = typeof body === "object" && body !== null && "code" in body;
  throw new GuildhallError({ ...foreign, ...(isProblem ? (body as Problem) : {}), status });
}

async function sendWithRetries(url: URL, init: RequestInit, retries: number): Promise<unknown> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await sendOnce(url, init);
    } catch (error) {
      if (!(error instanceof GuildhallError) || attempt >= retries || init.signal?.aborted)
        throw error;
      const wait = Number(error.params.wait ?? 0) * 1000 + backOff(attempt);
      if (![0, 429, 502, 503, 504].includes(error.status) || wait > LONGEST_WAIT_MS) throw error;
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
}

export async function request(
  connection: Connection,
  route: string,
  input: object | undefined,
  { player = "me", key = newKey(), signal }: RequestOptions,
): Promise<unknown> {
  const { token, realm, locale, retries = 3, timeoutMs } = connection;
  const [method, template] = route.split(" ") as [string, string];
  const fields = new Map(Object.entries(input ?? {}).filter(([, value]) => value !== undefined));
  const path = template.replace(/\{(\w+)\}/g, (_whole, name: string) => {
    if (name !== "id" && !fields.has(name))
      throw new TypeError(`${route} needs "${name}" in its input.`);
    const value = name === "id" ? player : String(fields.get(name));
    fields.delete(name);
    return encodeURIComponent(value);
  });

  const url = addressOf(connection, path);
  const headers: Record<string, string> = {};
  const init: RequestInit = { method, headers, signal };
  if (realm) url.searchParams.set("realm", realm);
  if (token) headers.authorization = `Bearer ${token}`;
  if (locale) headers["accept-language"] = locale;
  const upload = [...fields.values()].find(isFile);
  for (const [name, value] of method === "GET" || upload ? fields : []) {
    if (value !== upload) url.searchParams.set(name, String(value));
  }
  if (method !== "GET") {
    headers["idempotency-key"] = key;
    headers["content-type"] = upload ? "application/octet-stream" : "application/json";
    init.body = upload ?? JSON.stringify(Object.fromEntries(fields));
  }

  if (timeoutMs === undefined) return sendWithRetries(url, init, retries);

  signal?.throwIfAborted();
  const deadline = new AbortController();
  const abort = (): void => deadline.abort(signal?.reason);
  signal?.addEventListener("abort", abort);
  const timer = setTimeout(() => {
    const detail = `${url.origin} did not answer within ${timeoutMs} ms.`;
    deadline.abort(new GuildhallError({ status: 0, code: "timeout", detail, params: {} }));
  }, timeoutMs);
  try {
    return await sendWithRetries(url, { ...init, signal: deadline.signal }, retries);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}
