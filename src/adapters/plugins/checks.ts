import { z } from "zod";
import { descriptionKey, type ChatFeature } from "../../chat/index.ts";
import { claimsOf, findShapeProblems, hintFor, isTree } from "../../engine/index.ts";
import { isValidMessage } from "../../engine/index.ts";
import { findPluginPages } from "./pages.ts";
import { FeatureSchema } from "./shapes.ts";

/** The built-in features, less the names that they give up to a maker's, and then the maker's. */
export type KnownFeatures = (own: readonly ChatFeature[]) => ChatFeature[];

export interface FeatureFault {
  /** The feature's place in the list. */
  index: number;
  message: string;
  isWarning: boolean;
}

/** Names each part of a list by its own name, as in `operations.dig.input`. */
function placeOf(feature: unknown, path: readonly PropertyKey[]): string {
  let part = feature;
  const steps = path.map((key) => {
    part = (part as Record<PropertyKey, unknown> | undefined)?.[key];
    const name = typeof key === "number" && isTree(part) && (part.name ?? part.kind);
    return typeof name === "string" ? name : String(key);
  });
  return steps.join(".");
}

function findStringMistakes({ id, chat = [], strings }: ChatFeature, known: Set<string>): string[] {
  const needed = chat.map((command) => [descriptionKey(command), `describes .${command.name}`]);
  if (chat.length > 0) needed.push([`feature.${id}`, "heads its commands in help"]);
  const missing = needed
    .filter(([key]) => !known.has(`message ${key}`))
    .map(([key, use]) => `strings.en: add "${key}", which ${use}`);
  const broken = Object.entries(strings ?? {}).flatMap(([locale, messages = {}]) =>
    Object.entries(messages)
      .filter(([, message]) => message !== undefined && !isValidMessage(message))
      .map(([key]) => `strings.${locale}: "${key}" is not a valid ICU message; check its { and }`),
  );
  return [...missing, ...broken];
}

function findPageMistakes(feature: ChatFeature): string[] {
  try {
    findPluginPages([feature]);
    return [];
  } catch (error) {
    return [(error as Error).message.replace(`The feature ${feature.id}`, "it")];
  }
}

function findSettingMistakes({ settings }: ChatFeature): string[] {
  if (!settings) return [];
  return findShapeProblems(settings.schema, settings.defaults).map(
    ({ path, message }) => `${["settings.defaults", ...path].join(".")}: ${message}`,
  );
}

function findWarnings({ documents = [], privacy = {}, strings, settings }: ChatFeature): string[] {
  const keys = Object.keys(settings?.schema instanceof z.ZodObject ? settings.schema.shape : {});
  const { own = [], kept = [], handled = [], impersonal = [] } = privacy;
  const listed = [...own, ...kept, ...handled, ...impersonal].map(({ kind }) => kind);
  const advice =
    "so a player's download and deletion leave it out; list it under own, kept, handled or impersonal";
  const { en = {}, ...others } = strings ?? {};
  return [
    ...Object.keys(settings?.labels ?? {})
      .filter((key) => keys.length > 0 && !keys.includes(key.replace(/\..*/, "")))
      .map((key) => `settings.labels: there is no setting "${key}"${hintFor(key, keys)}`),
    ...documents
      .filter(({ kind }) => !listed.includes(kind))
      .map(({ kind }) => `privacy: the document "${kind}" is in no list, ${advice}`),
    ...Object.entries<object | undefined>(others).flatMap(([locale, messages = {}]) =>
      Object.keys(messages)
        .filter((key) => !(key in en))
        .map((key) => `strings.${locale}: "${key}" has no English message`),
    ),
  ];
}

/** The engine claims no chat command, since it knows nothing of chat. */
const namesOf = (feature: ChatFeature): string[] => [
  ...claimsOf(feature),
  ...(feature.chat ?? []).flatMap(({ name, replaces }) => (replaces ? [] : `chat command ${name}`)),
];

/** What is wrong with a maker's features, each by itself and beside the built-in ones. */
export function findFeatureFaults(
  features: readonly ChatFeature[],
  knownFeatures: KnownFeatures,
): FeatureFault[] {
  if (features.length === 0) return [];
  const malformed = features.map((feature) =>
    findShapeProblems(FeatureSchema, feature).map(
      ({ path, message }) => `${placeOf(feature, path)}: ${message}`,
    ),
  );
  const sound = knownFeatures(features.filter((_, index) => !malformed[index]?.length));
  const builtIn = sound.filter((feature) => !features.includes(feature));
  const known = new Set(sound.flatMap(namesOf));
  const ids = [...builtIn, ...features].map(({ id }) => String(id));
  const owners = new Map<string, string>();
  const findClashes = (feature: ChatFeature): string[] =>
    namesOf(feature).flatMap((name) => {
      const owner = owners.get(name);
      owners.set(name, owner ?? feature.id);
      return owner === undefined ? [] : `the ${name} is already declared, by ${owner}`;
    });
  builtIn.forEach(findClashes);
  const lost = knownFeatures([])
    .flatMap(namesOf)
    .filter((name) => !owners.has(name) && /^(operation|route|chat command) /.test(name));

  return features.flatMap((feature, index) => {
    const faults = (isWarning: boolean, messages: string[]): FeatureFault[] =>
      messages.map((text) => ({ index, isWarning, message: `feature ${feature.id}: ${text}` }));
    if (malformed[index]?.length) return faults(false, malformed[index]);
    const clashes = findClashes(feature);
    const mistakes = [
      // A feature that is listed twice clashes in every part.
      ...(clashes[0]?.startsWith("the feature ") ? clashes.slice(0, 1) : clashes),
      ...(feature.needs ?? [])
        .filter((id) => !ids.includes(id))
        .map((id) => `needs: there is no feature "${id}"${hintFor(id, ids)}`),
      ...findStringMistakes(feature, known),
      ...findPageMistakes(feature),
      ...findSettingMistakes(feature),
    ];
    const replaced = namesOf(feature)
      .filter((name) => lost.includes(name))
      .map((name) => `it takes the ${name}, so the built-in one is left out`);
    return [...faults(false, mistakes), ...faults(true, [...replaced, ...findWarnings(feature)])];
  });
}
