import { useEffect, useEffectEvent } from "react";
import type { Web } from "../kit/features/define.ts";
import { pendingPlugins, register } from "../kit/features/registry.ts";
import { toast, useRealm, useStrings } from "../kit/index.ts";
import { strings } from "./strings.ts";

/** The module of each plugin whose loading has not begun, by feature. The server lists them. */
const modules = new Map(
  [...document.querySelectorAll<HTMLMetaElement>('meta[name="plugin"]')].map(
    ({ dataset, content }) => [dataset.feature ?? "", content],
  ),
);
pendingPlugins.set([...modules.keys()]);

const loadStyles = ({ href }: URL): Promise<unknown> =>
  new Promise((onload, reject) => {
    const onerror = (): void => reject(new Error(`The style sheet ${href} did not load`));
    const link = { rel: "stylesheet", href, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });

async function load(feature: string, url: string): Promise<void> {
  const { default: web } = (await import(/* @vite-ignore */ url)) as { default?: Web };
  if (!web?.pages || !web.sections) throw new Error(`${url} must export default defineWeb({...})`);
  await Promise.all(web.styles?.map(loadStyles) ?? []);
  register({ ...web, feature });
}

/** Loads the plugins that this realm runs. The rest of the app does not wait for them. */
export function PluginLoader(): null {
  const t = useStrings(strings);
  const { features, closed } = useRealm();
  const fail = useEffectEvent((feature: string, error: unknown) => {
    console.error(`The pages of the feature ${feature} did not load.`, error);
    toast({ tone: "bad", title: t.say("pluginFailed", { feature }) });
  });
  useEffect(() => {
    for (const [feature, url] of modules) {
      if (![...features, ...closed].includes(feature)) continue;
      modules.delete(feature);
      void load(feature, url)
        .catch((error) => fail(feature, error))
        .then(() => pendingPlugins.set(pendingPlugins.get().filter((id) => id !== feature)));
    }
  }, [features, closed]);
  return null;
}
