export type Params = Readonly<Record<string, string | number>>;

/**
 * A "no" with a stable code. The edge translates it with the message `refusal.<code>`.
 * Codes that start with `invalid_` mean malformed input, and `unknown_` something that does not
 * exist. Any other error is a bug.
 */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly code: string;
  readonly params: Params;

  constructor(code: string, params: Params = {}) {
    super(code);
    this.code = code;
    this.params = params;
  }
}

/** Whether the game's rules said no, as opposed to the request being unusable. */
export const isRuling = (refusal: Refusal): boolean => !/^(invalid|unknown)_/.test(refusal.code);

/** Whether the same call may succeed once the server is less busy, or has loaded a missing plugin. */
export const isTemporary = ({ code }: Refusal): boolean =>
  code === "busy" || code === "unknown_plugin";

/** What a pure rule returns. */
export type Result<T> = { ok: true; value: T } | { ok: false; code: string; params: Params };

export const ok = <T>(value: T): Result<T> => ({ ok: true, value });

export const refuse = (code: string, params: Params = {}): Result<never> => ({
  ok: false,
  code,
  params,
});

/** A rule's value, for a command to go on with; a refusal ends the command. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Refusal(result.code, result.params);
  return result.value;
}

/** The parameters of a refusal that time will lift. Rounded up, the stated wait is always enough. */
export const waitUntil = (at: number, now: number): { retryAt: string; wait: number } => ({
  retryAt: new Date(at).toISOString(),
  wait: Math.ceil((at - now) / 1000),
});
