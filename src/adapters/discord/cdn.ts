export const CDN = "https://cdn.discordapp.com";

/**
 * Reads a file from Discord's CDN and from nowhere else. Where `api` replaces Discord's API, its
 * host replaces the CDN too. Undefined for a file of more than `bytes`.
 */
export async function download(
  path: string,
  { api, bytes, wait }: { api: string | undefined; bytes: number; wait: number },
): Promise<Buffer | undefined> {
  const url = (api === undefined ? CDN : new URL(api).origin) + path;
  const response = await fetch(url, { redirect: "error", signal: AbortSignal.timeout(wait) });
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    if (!response.ok) break;
    size += chunk.length;
    if (size > bytes) return undefined;
    chunks.push(chunk);
  }
  if (!response.ok) throw new Error(`Discord's CDN answered ${response.status}`);
  return Buffer.concat(chunks);
}
