import { generateRequestDetails, type PushSubscription } from "web-push";

export interface Sender {
  subject: string;
  publicKey: string;
  privateKey: string;
}

export interface Mailing {
  sender: Sender;
  topic: string;
  /** How long a service may keep it for a device that is off. */
  seconds: number;
  letters: { to: PushSubscription; text: string }[];
}

export interface Sealed {
  endpoint: string;
  headers: Record<string, string>;
  body: Uint8Array<ArrayBuffer>;
}

/** Encrypts and signs each letter. That takes milliseconds apiece, so it runs on a worker thread. */
export const seal = ({ sender, topic, seconds, letters }: Mailing): Sealed[] =>
  letters.map(({ to, text }) => {
    const options = { vapidDetails: sender, TTL: seconds, topic };
    const { endpoint, headers, body } = generateRequestDetails(to, text, options);
    return { endpoint, headers, body: new Uint8Array(body) };
  });
