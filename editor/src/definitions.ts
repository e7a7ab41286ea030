// Resolves a name to its definition, in its own file or in one that the file depends on.

import { type Declaration, findDeclarations } from "./declarations";
import type { Token } from "./glsl";
import { countArguments, isIdentifier, tokenize } from "./lexer";

export interface SourceFile {
  /** A library file's is the path in its `#include` line. */
  path: string;
  text: string;
}

export interface Definition {
  path: string;
  from: number;
  to: number;
}

function parseFile({ path, text }: SourceFile) {
  const source = tokenize(text);
  const includes = source.directives.flatMap(([, keyword, literal]) =>
    keyword?.text === "include" && literal ? [literal] : [],
  );
  return { path, ...source, includes, declarations: findDeclarations(source) };
}

type ParsedFile = ReturnType<typeof parseFile>;

const getIncludedPath = (literal: Token) => literal.text.slice(1, -1);
const isGlobal = ({ scope }: Declaration) => scope.end === Infinity;
const contains = ({ from, to }: Token, position: number) => from <= position && position <= to;

/** `roots`, then the files that they include, directly or not. */
function collectDependencies(roots: ParsedFile[], library: SourceFile[]): ParsedFile[] {
  const files = [...roots];
  for (const { includes } of files) {
    for (const path of includes.map(getIncludedPath)) {
      const included = library.find((file) => file.path === path);
      if (included && !files.some((file) => file.path === path)) files.push(parseFile(included));
    }
  }
  return files;
}

function findReference({ code, directives }: ParsedFile, position: number) {
  for (const tokens of [code, ...directives]) {
    const index = tokens.findIndex((token) => contains(token, position) && isIdentifier(token));
    if (index < 0) continue;
    if ([".", "#"].includes(tokens[index - 1]?.text ?? "")) return undefined;
    return { name: tokens[index]!, argumentCount: countArguments(tokens, index + 1) };
  }
  return undefined;
}

/**
 * The definition of the name at `position` in `file`. `prelude` is compiled ahead of `file`.
 * Overloads are distinguished by their parameter count only.
 */
export function findDefinition(
  file: SourceFile,
  position: number,
  library: SourceFile[],
  prelude?: SourceFile,
): Definition | undefined {
  const current = parseFile(file);
  const include = current.includes.find((literal) => contains(literal, position));
  if (include) {
    const path = getIncludedPath(include);
    return library.some((other) => other.path === path) ? { path, from: 0, to: 0 } : undefined;
  }
  const reference = findReference(current, position);
  if (!reference) return undefined;
  const { name, argumentCount } = reference;

  const files = collectDependencies(prelude ? [current, parseFile(prelude)] : [current], library);
  const candidates = files.flatMap(({ path, declarations }) =>
    declarations
      .filter((declaration) => declaration.name.text === name.text)
      .map((declaration) => ({ ...declaration, path })),
  );
  const own = candidates.filter(({ path }) => path === file.path);
  const innermostFirst = own
    .filter(({ visibleFrom, scope }) => visibleFrom <= name.from && name.to <= scope.end)
    .sort((first, second) => second.visibleFrom - first.visibleFrom);
  const visible = [
    ...innermostFirst,
    ...candidates.filter((other) => other.path !== file.path && isGlobal(other)),
  ].filter(
    ({ kind, parameterCount }) =>
      kind !== "macro" || parameterCount === undefined || argumentCount !== undefined,
  );

  const declaredHere = own.find((other) => other.name.from === name.from);
  let target =
    declaredHere ??
    visible.find(({ kind }) => kind === "macro") ??
    visible.find(({ kind }) => kind !== "field") ??
    // A macro's body may use a name that is declared after it.
    own.find(isGlobal);
  if (target?.kind === "prototype" || (target?.kind === "function" && !declaredHere)) {
    const overloads = candidates.filter(({ kind }) => kind === "function");
    target = overloads.find(({ parameterCount }) => parameterCount === argumentCount) ?? target;
  }
  return target && { path: target.path, from: target.name.from, to: target.name.to };
}
