import { DAY, type Engine } from "../../../engine/index.ts";
import { readHealth, errorOf } from "../../webhooks/index.ts";
import { about, type Finding } from "./finding.ts";

export async function checkWebhooks({ store }: Engine, now: number): Promise<Finding[]> {
  const { ok, warning, problem } = about("Webhooks");
  return (await readHealth(store.install)).map(({ endpoint: { id, url }, queue }) => {
    // The rest of an address may hold a secret, and this report gets pasted.
    const name = `${id} to ${new URL(url).host}`;
    const error = errorOf(queue, now);
    if (!error) return ok(`${name} is not failing.`);
    const isLasting = queue.stopped || now - (queue.failingSince ?? now) >= DAY;
    return (isLasting ? problem : warning)(
      `${name} is ${error}. Events given up: ${queue.givenUp}.`,
      `Mend the receiver and run "guildhall webhooks retry ${id}", or remove the address.`,
    );
  });
}
