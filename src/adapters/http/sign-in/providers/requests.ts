import type { z } from "zod";

export interface Answer {
  status: number;
  text: string;
  /** Throws unless the status is 200 and the body fits. */
  json<T>(schema: z.ZodType<T>): T;
}

export type Send = (url: string, init?: RequestInit) => Promise<Answer>;

/** Its errors name the address without the query, which may hold a key. */
export const sender =
  (timeoutMs: number, userAgent = "Guildhall"): Send =>
  async (url, init) => {
    const address = url.split("?")[0];
    let status: number, text: string;
    try {
      const signal = AbortSignal.timeout(timeoutMs);
      const headers = new Headers(init?.headers);
      headers.set("user-agent", userAgent);
      const response = await fetch(url, { ...init, headers, signal, redirect: "manual" });
      [status, text] = [response.status, await response.text()];
    } catch (cause) {
      throw new Error(`${address} gave no answer`, { cause });
    }
    return {
      status,
      text,
      json(schema) {
        if (status !== 200) throw new Error(`${address} answered ${status}`);
        try {
          return schema.parse(JSON.parse(text));
        } catch {
          throw new Error(`${address} gave an answer of another shape than expected`);
        }
      },
    };
  };
