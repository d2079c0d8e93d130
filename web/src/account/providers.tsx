import type { ComponentProps, ReactNode } from "react";
import { realm } from "../kit/api/token.ts";
import { Button, useCommand, useMeIfAny, useRead } from "../kit/index.ts";
import { saveVisit, type Visit } from "./visit.ts";
import "./account.css";

type Provider = Visit["provider"];

const LOOKS: Partial<Record<string, { icon: string; color: string }>> = {
  password: { icon: "skeleton-key", color: "#f2b846" },
  device: { icon: "smartphone", color: "#6fd3a0" },
  discord: { icon: "chat-bubble", color: "#8b95ff" },
  steam: { icon: "gamepad", color: "#66c0f4" },
};

export const lookOf = (provider: string): { icon: string; color: string } =>
  LOOKS[provider] ?? { icon: "passport", color: "#d9a0f0" };

/** The server's sign-in providers. None while they load. */
export const useProviders = (): (Provider & { inBrowser: boolean })[] =>
  useRead("GET /v1/auth/providers", {}).data?.data ?? [];

/** Leaves for a provider's page: to link the account if someone is signed in, and else to sign in. */
export function ProviderButton({
  provider,
  retries,
  ...look
}: {
  provider: Provider;
  /** A visit that failed. The new one ends where that would have. */
  retries?: Visit;
} & ComponentProps<typeof Button>): ReactNode {
  const linksTo = useMeIfAny()?.id;
  const start = useCommand("POST /v1/auth/redirects");

  async function leave(): Promise<void> {
    const reply = await start.send({ provider: provider.id });
    if (!reply) return;
    const from = location.pathname + location.search + location.hash;
    const place = { realm: realm ?? "default", isChosen: realm !== undefined, from };
    saveVisit({ ...place, ...retries, provider, verifier: reply.verifier, linksTo });
    location.assign(reply.url);
  }

  return <Button data-provider={provider.id} pending={start.pending} onClick={leave} {...look} />;
}
