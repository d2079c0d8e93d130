// A program that was written for the first release may use a name that Guildhall has taken since.
// The program keeps its name, and the built-in part gives way.
import type { ChatFeature } from "./chat/index.ts";
import { claimsOf, type Operation } from "./engine/index.ts";
import { RELEASED } from "./released-names.ts";

/** Two routes that differ only in the names of their parameters are one. */
const patternOf = ({ route }: Operation): string[] =>
  route ? [route.replace(/\{\w+\}/g, "{}")] : [];

const wordsOf = ({ chat = [] }: ChatFeature): string[] =>
  chat.flatMap(({ name, aliases = [] }) => [name, ...aliases]);

/**
 * A feature or its settings, if their id is taken, become `built_in_<id>`. An operation, a chat
 * command or a message that is taken is left out, and so is an optional feature whose settings' id is.
 */
export function giveWay(
  builtIn: readonly ChatFeature[],
  own: readonly ChatFeature[],
): readonly ChatFeature[] {
  if (own.length === 0) return builtIn;
  const claims = new Set(own.flatMap(claimsOf));
  const words = new Set(own.flatMap(wordsOf));
  const routes = new Set(own.flatMap(({ operations = [] }) => operations.flatMap(patternOf)));

  const rename = (id: string): string =>
    !RELEASED.feature.has(id) && claims.has(`feature ${id}`) ? `built_in_${id}` : id;
  const keepsOperation = (op: Operation): boolean =>
    RELEASED.operation.has(op.name) ||
    !(claims.has(`operation ${op.name}`) || patternOf(op).some((route) => routes.has(route)));
  const keepsWord = (word: string): boolean => RELEASED.chat.has(word) || !words.has(word);
  const keepsSettings = ({ id }: { id: string }): boolean =>
    RELEASED.settings.has(id) || own.every(({ settings }) => settings?.id !== id);
  const untaken = (messages: Record<string, string>): Record<string, string> =>
    Object.fromEntries(Object.entries(messages).filter(([key]) => !claims.has(`message ${key}`)));

  return builtIn.flatMap((feature) => {
    const { id, optional, needs, includes, operations, settings, strings, chat } = feature;
    const isDisplaced = settings !== undefined && !keepsSettings(settings);
    if (isDisplaced && optional) return [];
    return {
      ...feature,
      id: rename(id),
      needs: needs?.map(rename),
      includes: includes?.map(rename),
      operations: operations?.filter(keepsOperation),
      settings: isDisplaced ? { ...settings, id: `built_in_${settings.id}` } : settings,
      strings: strings && { en: untaken(strings.en), fa: untaken(strings.fa) },
      chat: chat
        ?.filter(({ name }) => keepsWord(name))
        .map((command) =>
          (command.aliases ?? []).every(keepsWord)
            ? command
            : { ...command, aliases: command.aliases?.filter(keepsWord) },
        ),
    };
  });
}
