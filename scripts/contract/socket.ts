import ts from "typescript";
import { Describer } from "./library.ts";
import { Comparison, type Shape } from "./shapes.ts";
import { findNodes, lastName, wordsOf } from "./source.ts";

export interface Socket {
  /** By type, each shape in which its data is sent. */
  messages: Record<string, readonly Shape[]>;
  definitions: Record<string, Shape>;
}

/** `ctx.notify`, and the helpers that pass it a parameter named `type`. */
const SENDERS = /^(notify|tell\w*)$/;
/** The server acts on this one, and sends it to no socket. */
const INTERNAL = "signed_out";

const memberOf = (object: ts.ObjectLiteralExpression, name: string): ts.Expression | undefined => {
  const member = object.properties.find((each) => each.name && lastName(each.name) === name);
  if (member && ts.isShorthandPropertyAssignment(member)) return member.name;
  return member && ts.isPropertyAssignment(member) ? member.initializer : undefined;
};

/** Sees through `JSON.stringify`. */
const unwrapped = (node?: ts.Expression): ts.Expression | undefined =>
  node && ts.isCallExpression(node) && lastName(node.expression) === "stringify"
    ? node.arguments[0]
    : node;

type Sending = [type?: ts.Expression, data?: ts.Expression];

function findSendings(program: ts.Program): Sending[] {
  const checker = program.getTypeChecker();
  const calls = findNodes(program, ts.isCallExpression).filter((call) =>
    SENDERS.test(lastName(call.expression)),
  );
  function sendingOf(call: ts.CallExpression): Sending {
    const { parameters = [], declaration } = checker.getResolvedSignature(call) ?? {};
    const given = (name: string): ts.Expression | undefined =>
      call.arguments[parameters.findIndex((each) => each.name === name)];
    // A helper that takes no data makes its own.
    const inner = calls.find((each) => ts.findAncestor(each, (node) => node === declaration));
    return [given("type"), given("data") ?? (inner && sendingOf(inner)[1])];
  }
  // The writer builds `balances` by hand, and the socket its own `ready` and `error`.
  const isNotice = (object: ts.ObjectLiteralExpression): boolean => {
    const recipient = memberOf(object, "recipient");
    return recipient !== undefined && !ts.isStringLiteral(recipient);
  };
  const isFrame = ({ parent }: ts.Node): boolean =>
    ts.isCallExpression(parent) &&
    lastName(parent.expression) === "stringify" &&
    parent.getSourceFile().fileName.endsWith("/realtime.ts");
  const objects = findNodes(program, ts.isObjectLiteralExpression)
    .filter((object) => isNotice(object) || isFrame(object))
    .map((object): Sending => [memberOf(object, "type"), unwrapped(memberOf(object, "data"))]);
  return [...calls.map(sendingOf), ...objects];
}

/** Reads what the server sends, since `ctx.notify` is not held to the client's `Notice` type. */
export function describeSocket(program: ts.Program): Socket {
  const checker = program.getTypeChecker();
  const describer = new Describer(program);
  const sent = new Map<string, Map<string, Shape>>();
  for (const [type, data] of findSendings(program)) {
    // Inside a helper, the type and data are those of all its callers at once.
    const origin = type && checker.getSymbolAtLocation(type)?.valueDeclaration;
    if (!type || (origin && ts.isParameter(origin))) continue;
    for (const word of wordsOf(checker, type)) {
      if (word === INTERNAL) continue;
      const shape = data ? describer.shapeOf(checker.getTypeAtLocation(data)) : {};
      sent.set(word, (sent.get(word) ?? new Map<string, Shape>()).set(JSON.stringify(shape), shape));
    }
  }
  const messages = [...sent]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([type, shapes]) => [type, [...shapes.values()]] as const);
  return { messages: Object.fromEntries(messages), definitions: describer.definitions };
}

/** Each way in which a message is sent today must fit one in which it was sent before. */
export function socketBreaks(before: Socket, after: Socket): string[] {
  const comparison = new Comparison(before.definitions, after.definitions);
  const found = Object.entries(before.messages).flatMap(([type, olds]) => {
    const heirs = after.messages[type];
    if (!heirs) return `the message ${type} is gone`;
    return heirs.flatMap((heir) => {
      const attempts = olds.map((old) => comparison.breaks(old, heir, "out", type));
      return attempts.toSorted((a, b) => a.length - b.length)[0] ?? [];
    });
  });
  return [...new Set(found)];
}
