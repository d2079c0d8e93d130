import ts from "typescript";

/** The server's source, without its tests and web pages. */
export function serverProgram(): ts.Program {
  const { config } = ts.readConfigFile("tsconfig.json", (file) => ts.sys.readFile(file)) as {
    config: unknown;
  };
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
  return ts.createProgram(["src/index.ts"], { ...options, types: ["node"] });
}

/** The nodes of a program's own code that pass a test. */
export function findNodes<Found extends ts.Node>(
  program: ts.Program,
  test: (node: ts.Node) => node is Found,
): Found[] {
  const found: Found[] = [];
  function visit(node: ts.Node): void {
    if (test(node)) found.push(node);
    ts.forEachChild(node, visit);
  }
  for (const file of program.getSourceFiles()) if (!file.isDeclarationFile) visit(file);
  return found;
}

/** The last name in an expression such as `ctx.notify`. */
export const lastName = (node: ts.Node): string =>
  ts.isPropertyAccessExpression(node) ? node.name.text : ts.isIdentifier(node) ? node.text : "";

/** The strings that the compiler knows an expression can be. */
export function wordsOf(checker: ts.TypeChecker, node: ts.Expression): string[] {
  const type = checker.getTypeAtLocation(node);
  return (type.isUnion() ? type.types : [type]).flatMap((each) =>
    each.isStringLiteral() ? each.value : [],
  );
}
