import { generateRequestDetails } from "web-push";
import type { Device } from "./state.ts";

export interface Mailing {
  topic: string;
  /** How long a service may keep it for a device that is off. */
  seconds: number;
  letters: { to: Pick<Device, "endpoint" | "keys">; text: string; authorization: string }[];
}

export interface Sealed {
  endpoint: string;
  headers: Record<string, string>;
  body: Uint8Array<ArrayBuffer>;
}

/** Encrypts each letter. That takes milliseconds apiece, so it runs on a worker thread. */
export const seal = ({ topic, seconds, letters }: Mailing): Sealed[] =>
  letters.map(({ to, text, authorization }) => {
    const options = { TTL: seconds, topic, headers: { Authorization: authorization } };
    const { endpoint, headers, body } = generateRequestDetails(to, text, options);
    return { endpoint, headers, body: new Uint8Array(body) };
  });
