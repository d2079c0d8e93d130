import ts from "typescript";
import { Comparison, objectOf, type Shape } from "./shapes.ts";

const { ObjectFlags, SignatureKind, SymbolFlags, TypeFlags } = ts;

/** Users get these from Guildhall and hand them back, but never make one. Nor do they a class. */
const SEALED = new Set([
  ...["QueryContext", "CommandContext", "EffectContext", "Chat", "Lobby", "Envelope", "Subject"],
  ...["Content", "Edition", "Plan", "Proposal", "Source", "JobStatus", "Threads", "Logs"],
  ...["Store", "Reader", "InstallRecords", "Changes", "Entry", "Posting", "ListRow"],
  ...["StoredDocument", "StoredEvent", "StoredNotice", "StoredReply"],
]);

export interface Library {
  /** By entry point, and then by `value NAME` or `type NAME`. */
  exports: Record<string, Record<string, Shape>>;
  /** The named object types that those reach. */
  definitions: Record<string, Shape>;
}

/** Turns TypeScript's types into shapes. Those of other packages are known by their names alone. */
export class Describer {
  readonly definitions: Record<string, Shape> = {};
  readonly #program: ts.Program;
  readonly #checker: ts.TypeChecker;
  readonly #names = new Map<ts.Type, string>();
  /** The exported names of object types that are not interfaces. */
  readonly #aliases = new Map<ts.Type, string>();
  readonly #open = new Set<ts.Type>();

  constructor(program: ts.Program) {
    this.#program = program;
    this.#checker = program.getTypeChecker();
  }

  exportsOf(file: string): Record<string, Shape> {
    const checker = this.#checker;
    const source = this.#program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    if (!module) throw new Error(`There is no ${file}. Run "npm run build" first.`);
    const shapes: Record<string, Shape> = {};
    const byName = (a: ts.Symbol, b: ts.Symbol): number => (a.name < b.name ? -1 : 1);
    const all = checker
      .getExportsOfModule(module)
      .toSorted(byName)
      .map((exported) => {
        const isAlias = exported.flags & SymbolFlags.Alias;
        return { exported, symbol: isAlias ? checker.getAliasedSymbol(exported) : exported };
      })
      .filter(({ symbol }) => !symbol.getJsDocTags().some(({ name }) => name === "internal"));
    for (const { symbol } of all.filter((each) => each.symbol.flags & SymbolFlags.TypeAlias)) {
      this.#aliases.set(checker.getDeclaredTypeOfSymbol(symbol), symbol.name);
    }
    for (const { exported, symbol } of all) {
      const { name } = exported;
      const isTypeOnly = exported.declarations?.some(ts.isTypeOnlyExportDeclaration);
      if (symbol.flags & SymbolFlags.Value && !isTypeOnly) {
        shapes[`value ${name}`] = this.#isOwn(symbol)
          ? this.shapeOf(checker.getTypeOfSymbol(symbol))
          : {};
      }
      if (symbol.flags & SymbolFlags.Type) {
        shapes[`type ${name}`] = this.shapeOf(checker.getDeclaredTypeOfSymbol(symbol));
      }
    }
    return shapes;
  }

  #isOwn(symbol: ts.Symbol): boolean {
    const file = symbol.declarations?.[0]?.getSourceFile();
    return !file?.fileName.includes("/node_modules/");
  }

  shapeOf(type: ts.Type): Shape {
    const checker = this.#checker;
    if (type.flags & (TypeFlags.Any | TypeFlags.Unknown)) return {};
    if (type.flags & TypeFlags.BooleanLike) return { type: "boolean" };
    if (type.isStringLiteral()) return { type: "string", const: type.value };
    if (type.flags & TypeFlags.StringLike) return { type: "string" };
    if (type.flags & TypeFlags.NumberLike) return { type: "number" };
    // Spelled out, it takes 13 KB each time, and changes with React's own types.
    if (isReactNode(type)) return { type: "ReactNode" };
    if (type.isUnion()) return unionOf(type.types.map((member) => this.shapeOf(member)));
    if (type.flags & TypeFlags.TypeParameter) return this.#once(type, () => this.#limitOf(type));
    if (type.flags & TypeFlags.Instantiable) return { type: type.aliasSymbol?.name ?? "computed" };
    if (!(type.flags & TypeFlags.StructuredType)) return { type: checker.typeToString(type) };

    const { objectFlags = 0 } = type as Partial<ts.ObjectType>;
    const isGeneric = (objectFlags & ObjectFlags.Reference) !== 0;
    const declared = isGeneric ? (type as ts.TypeReference).target : type;
    const given = (): Shape[] =>
      checker
        .getTypeArguments(type as ts.TypeReference)
        .slice(0, (declared as ts.GenericType).typeParameters?.length ?? 0)
        .map((each) => this.shapeOf(each));
    if (checker.isArrayType(type) || checker.isTupleType(type)) {
      return this.#once(type, () => ({ type: "array", items: unionOf(given()) }));
    }
    if (!declared.isClassOrInterface()) {
      const alias = this.#aliases.get(type);
      if (alias) return { $ref: this.#define(type, alias) };
      return this.#once(type, () => this.#structureOf(type));
    }

    const { symbol } = declared;
    // A schema's arguments repeat, at great length, what its inferred type already says.
    const hasArguments = isGeneric && declared !== type && !/^\$?Zod/.test(symbol.name);
    // An argument may contain the type itself, as in React's `Iterable<ReactNode>`.
    const { of = [] } = hasArguments ? this.#once(type, () => ({ of: given() })) : {};
    const named = this.#isOwn(symbol)
      ? { $ref: this.#define(declared, symbol.name) }
      : { type: symbol.name };
    return of.length > 0 ? { ...named, of } : named;
  }

  #limitOf(parameter: ts.TypeParameter): Shape {
    const limit = this.#checker.getBaseConstraintOfType(parameter);
    return limit ? this.shapeOf(limit) : {};
  }

  /** A type with no name of its own is spelled out, but not again inside itself. */
  #once(type: ts.Type, describe: () => Shape): Shape {
    if (this.#open.has(type)) return {};
    this.#open.add(type);
    const shape = describe();
    this.#open.delete(type);
    return shape;
  }

  #define(type: ts.Type, wanted: string): string {
    let name = this.#names.get(type);
    if (name !== undefined) return name;
    for (name = wanted; name in this.definitions;) name += "'";
    this.#names.set(type, name);
    const definition: Shape = (this.definitions[name] = {});
    const outer = [...this.#open];
    this.#open.clear();
    Object.assign(definition, this.#structureOf(type));
    for (const each of outer) this.#open.add(each);
    if (type.isClass() || SEALED.has(name)) {
      Object.assign(definition, { sealed: true, bases: basesOf(type) });
    }
    return name;
  }

  #structureOf(type: ts.Type): Shape {
    const checker = this.#checker;
    const members = checker
      .getPropertiesOfType(type)
      .filter((each) => this.#isOwn(each) && !/^(#|__@|prototype$)/.test(each.name));
    const calls = [SignatureKind.Call, SignatureKind.Construct]
      .flatMap((kind) => checker.getSignaturesOfType(type, kind))
      .map((signature) => ({
        takes: objectOf(
          signature.parameters.map((each, place) => this.#member(`${place + 1}`, each)),
        ),
        gives: this.shapeOf(signature.getReturnType()),
      }));
    const rest = checker.getIndexInfosOfType(type)[0]?.type;
    return {
      ...(members.length > 0
        ? objectOf(members.map((each) => this.#member(each.name, each)))
        : { type: "object" }),
      ...(rest && { additionalProperties: this.shapeOf(rest) }),
      ...(calls.length > 0 && { calls }),
    };
  }

  #member(name: string, symbol: ts.Symbol): [string, Shape, boolean] {
    const { valueDeclaration: written, flags } = symbol;
    const isOptional =
      written && ts.isParameter(written)
        ? Boolean(written.questionToken ?? written.dotDotDotToken)
        : (flags & SymbolFlags.Optional) !== 0;
    const shape = this.shapeOf(this.#checker.getTypeOfSymbol(symbol));
    const given = shape.anyOf?.filter(({ type }) => type !== "undefined");
    return [name, isOptional && given ? unionOf(given) : shape, !isOptional];
  }
}

const isReactNode = (type: ts.Type): boolean =>
  type.isUnion() && type.types.some((member) => member.getSymbol()?.name === "ReactPortal");

const basesOf = (type: ts.Type): string[] =>
  (type.getBaseTypes() ?? []).flatMap((base) => [base.symbol.name, ...basesOf(base)]);

/** In an order that does not depend on the compiler's, with its literals in one list. */
function unionOf(members: Shape[]): Shape {
  const flat = members.flatMap((each) => each.anyOf ?? [each]);
  const words = new Set(flat.flatMap((each) => each.enum ?? ("const" in each ? [each.const] : [])));
  const others = flat.filter((each) => !each.enum && !("const" in each));
  const all = [...new Set(others.map((each) => JSON.stringify(each)))]
    .sort()
    .map((text) => JSON.parse(text) as Shape);
  if (words.size > 0) all.push({ type: "string", enum: [...words].sort() });
  return all.length === 1 ? (all[0] as Shape) : { anyOf: all };
}

/** `entries` gives the declaration file of each entry point. */
export function describeLibrary(
  entries: Record<string, string>,
  options: ts.CompilerOptions,
): Library {
  const describer = new Describer(ts.createProgram(Object.values(entries), options));
  const exports = Object.entries(entries).map(
    ([name, file]) => [name, describer.exportsOf(file)] as const,
  );
  const definitions = Object.entries(describer.definitions).sort(([a], [b]) => (a < b ? -1 : 1));
  return { exports: Object.fromEntries(exports), definitions: Object.fromEntries(definitions) };
}

export function libraryBreaks(before: Library, after: Library): string[] {
  const comparison = new Comparison(before.definitions, after.definitions);
  const found = Object.entries(before.exports).flatMap(([entry, shapes]) =>
    Object.entries(shapes).flatMap(([name, old]) => {
      const heir = after.exports[entry]?.[name];
      if (!heir) return `${entry} no longer exports the ${name}`;
      const [kind, at = ""] = name.split(" ");
      return comparison.breaks(old, heir, kind === "value" ? "out" : "named", at);
    }),
  );
  return [...new Set(found)];
}
