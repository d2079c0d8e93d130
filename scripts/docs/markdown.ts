export const code = (text: string): string => `\`${text}\``;

export const sentence = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Unpadded, so that one changed row is one changed line. */
export function table(headings: string[], rows: string[][]): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [headings, headings.map(() => "---"), ...rows].map(line).join("\n");
}

export const page = (title: string, parts: string[]): string =>
  [
    `# ${title}`,
    "<!-- `npm run docs` writes this page from the declarations in src/. -->",
    ...parts,
  ].join("\n\n") + "\n";
