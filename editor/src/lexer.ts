// Splits GLSL into tokens, without comments and without expanding macros.

import type { Token } from "./glsl";

export interface TokenizedSource {
  /** The tokens outside preprocessor directives. */
  code: Token[];
  /** The tokens of each directive, starting with its `#`. */
  directives: Token[][];
}

const tokenPattern = /\/\/(?:\\\n|.)*|\/\*[^]*?(?:\*\/|$)|\\\n|\n|"[^"\n]*"|\.?\d[\w.]*|\w+|\S/g;

export function tokenize(source: string): TokenizedSource {
  const code: Token[] = [];
  const directives: Token[][] = [];
  let output = code;
  for (const { 0: text, index: from } of source.matchAll(tokenPattern)) {
    if (text === "#" && output === code) directives.push((output = []));
    if (text === "\n") output = code;
    else if (!/^(\/[/*]|\\\n)/.test(text)) output.push({ text, from, to: from + text.length });
  }
  return { code, directives };
}

export function isIdentifier(token: Token | undefined): token is Token {
  return /^[a-z_]/i.test(token?.text ?? "");
}

/** The number of arguments or parameters in the list that `tokens[openIndex]` opens, if any. */
export function countArguments(tokens: Token[], openIndex: number): number | undefined {
  if (tokens[openIndex]?.text !== "(") return undefined;
  if ([")", "void"].includes(tokens[openIndex + 1]?.text ?? ")")) return 0;
  let count = 1;
  for (let index = openIndex + 1, depth = 1; depth > 0; index++) {
    const text = tokens[index]?.text ?? ";";
    if (text === ";") break;
    if (text === "," && depth === 1) count++;
    depth += Number(text === "(") - Number(text === ")");
  }
  return count;
}
