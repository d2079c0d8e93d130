import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { z } from "zod";

export const Address = z.object({ host: z.string(), port: z.int() });
export type Address = z.output<typeof Address>;

const HOST_AND_PORT = /^(?:\[([\da-f:.]+)\]|([\w.-]+)):(\d{1,5})$/i;

/** Undefined unless it is a host and a port, and nothing else. */
export function parseAddress(text: string): Address | undefined {
  const [, bracketed, plain, digits] = HOST_AND_PORT.exec(text) ?? [];
  const [host, port] = [bracketed ?? plain, Number(digits)];
  return host && port >= 1 && port <= 65_535 ? { host, port } : undefined;
}

export const isLoopback = ({ host }: Address): boolean => /^(127\.|::1$|localhost$)/.test(host);

/** For a listener on every interface, the first that leads out of this machine. */
export function reachableAt({ address, port }: AddressInfo): Address {
  if (address !== "0.0.0.0" && address !== "::") return { host: address, port };
  const all = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  const outward = all.find(({ family, internal }) => family === "IPv4" && !internal);
  return { host: outward?.address ?? "127.0.0.1", port };
}
