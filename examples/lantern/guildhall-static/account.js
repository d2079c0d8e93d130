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

/** Makes this browser the player whose code was typed. */
export async function switchTo(typed) {
  const code = typed.toUpperCase().replace(/[\s-]/g, "");
  await createClient({ url })
    .call("POST /v1/auth/device", { device: code, create: false })
    .catch((error) => {
      const isWrong = error.code === "unknown_identity" || error.code === "invalid_input";
      throw isWrong ? new Error("No player has that code. Check it, and try again.") : error;
    });
  localStorage.lanternCode = code;
  location.reload();
}
