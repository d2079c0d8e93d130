// Signing in. A random code that the browser keeps is the player, on any device that has it.
import { createClient } from "guildhall/client";

export const url = new URL(import.meta.resolve("guildhall/client")).origin;

const LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
const CODE_LENGTH = 20;

const newCode = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(CODE_LENGTH)), (n) => LETTERS[n % 32]).join("");

export const ownCode = () => (localStorage.lanternCode ??= newCode());

export async function signIn(device) {
  const { token } = await createClient({ url }).call("POST /v1/auth/device", { device });
  return createClient({ url, token, timeoutMs: 15_000 });
}

/** Makes this browser the player whose code was typed. Every player of this game has a save. */
export async function switchTo(typed) {
  const code = typed.toUpperCase().replace(/[\s-]/g, "");
  const player = code.length === CODE_LENGTH && (await signIn(code));
  const saves = player ? (await player.call("GET /v1/players/{id}/saves", {})).data : [];
  if (saves.length === 0) throw new Error("No player has that code. Check it, and try again.");
  localStorage.lanternCode = code;
  location.reload();
}
