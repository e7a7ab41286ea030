// Finds the declarations in GLSL, and their scopes. It accepts any text, so that navigation also
// works in code that does not compile.

import type { Token } from "./glsl";
import { countArguments, isIdentifier, type TokenizedSource } from "./lexer";

export interface Declaration {
  name: Token;
  kind: "macro" | "function" | "prototype" | "variable" | "struct" | "field";
  /** The position from which the name is visible. */
  visibleFrom: number;
  scope: Scope;
  /** Of a function, or of a macro that takes arguments. */
  parameterCount?: number;
}

interface Scope {
  /** Infinite at file level. */
  end: number;
}

const MAX_NESTING_DEPTH = 200;
const qualifiers = new Set(
  `attribute centroid const flat highp in inout invariant lowp mediump out precise smooth uniform
   varying`.split(/\s+/),
);
const nonTypeKeywords = new Set(["return", "precision", "else"]);

export function findDeclarations({ code, directives }: TokenizedSource): Declaration[] {
  return [...findMacros(directives), ...new DeclarationParser(code).parseFile()];
}

function findMacros(directives: Token[][]): Declaration[] {
  const declarations: Declaration[] = [];
  const scopes = new Map<string, Scope>();
  for (const tokens of directives) {
    const [, keyword, name, next] = tokens;
    if (!isIdentifier(name)) continue;
    if (keyword?.text === "undef" && scopes.has(name.text)) {
      scopes.get(name.text)!.end = name.to;
      scopes.delete(name.text);
    }
    if (keyword?.text !== "define") continue;
    const scope = scopes.get(name.text) ?? { end: Infinity };
    scopes.set(name.text, scope);
    const parameterCount = next?.from === name.to ? countArguments(tokens, 3) : undefined;
    declarations.push({ name, kind: "macro", visibleFrom: name.to, scope, parameterCount });
    const body = { end: tokens.at(-1)!.to };
    for (const parameter of tokens.slice(4, 4 + 2 * (parameterCount ?? 0)).filter(isIdentifier)) {
      declarations.push({ name: parameter, kind: "macro", visibleFrom: parameter.to, scope: body });
    }
  }
  return declarations;
}

class DeclarationParser {
  private readonly declarations: Declaration[] = [];
  private readonly fileScope: Scope = { end: Infinity };
  private index = 0;
  private depth = 0;

  constructor(private readonly tokens: Token[]) {}

  parseFile(): Declaration[] {
    while (this.peek()) if (!this.accept("}")) this.parseStatement(this.fileScope);
    return this.declarations;
  }

  /** Empty at the end of the file. */
  private peek() {
    return this.tokens[this.index]?.text ?? "";
  }

  private accept(...texts: string[]) {
    const isMatch = texts.includes(this.peek());
    if (isMatch) this.index++;
    return isMatch;
  }

  private acceptIdentifier() {
    return isIdentifier(this.tokens[this.index]) ? this.tokens[this.index++] : undefined;
  }

  /** The end of the last consumed token. */
  private getPosition() {
    return this.tokens[this.index - 1]?.to ?? 0;
  }

  /** Stops before one of `delimiters` outside brackets, or before any `;`, `{` or `}`. */
  private skipUntil(...delimiters: string[]) {
    for (let depth = 0; !["", ";", "{", "}"].includes(this.peek()); this.index++) {
      const text = this.peek();
      if (depth <= 0 && delimiters.includes(text)) return;
      depth += Number("([".includes(text)) - Number(")]".includes(text));
    }
  }

  private skipBrackets(open: string, close: string) {
    if (!this.accept(open)) return;
    this.skipUntil(close);
    this.accept(close);
  }

  private declare(name: Token, kind: Declaration["kind"], scope: Scope, parameterCount?: number) {
    const declaration = { name, kind, scope, visibleFrom: this.getPosition(), parameterCount };
    this.declarations.push(declaration);
    return declaration;
  }

  private parseInNewScope(parse: (scope: Scope) => void) {
    const scope = { end: Infinity };
    if (this.depth++ < MAX_NESTING_DEPTH) parse(scope);
    else this.index = this.tokens.length;
    this.depth--;
    scope.end = this.getPosition();
  }

  private parseBlock(scope: Scope, kind: "variable" | "field" = "variable") {
    while (this.peek() && !this.accept("}")) this.parseStatement(scope, kind);
  }

  private parseStatement(scope: Scope, kind: "variable" | "field" = "variable") {
    if (this.accept("{")) {
      this.parseInNewScope((block) => this.parseBlock(block));
    } else if (this.accept("for", "while", "switch")) {
      this.parseInNewScope((loop) => this.parseControlStatement(loop));
    } else if (this.accept("if")) {
      this.parseBranches();
    } else if (this.accept("do")) {
      this.parseInNewScope((body) => this.parseStatement(body));
    } else if (this.accept("case", "default")) {
      this.skipUntil(":");
      this.accept(":");
    } else if (!this.parseDeclaration(scope, kind)) {
      this.skipUntil();
      this.accept(";");
    }
  }

  private parseBranches() {
    do {
      this.parseInNewScope((branch) => this.parseControlStatement(branch));
      if (!this.accept("else")) return;
    } while (this.accept("if"));
    this.parseInNewScope((branch) => this.parseStatement(branch));
  }

  /** A header in parentheses, then the statement that it controls. */
  private parseControlStatement(scope: Scope) {
    if (this.accept("(")) {
      do {
        this.parseDeclaration(scope, "variable");
        this.skipUntil(")");
      } while (this.accept(";"));
      this.accept(")");
    }
    this.parseStatement(scope);
  }

  /** Returns whether there was one. */
  private parseType(scope: Scope) {
    if (this.accept("layout")) this.skipBrackets("(", ")");
    while (qualifiers.has(this.peek())) this.index++;
    if (this.accept("struct")) {
      const name = this.acceptIdentifier();
      if (name) this.declare(name, "struct", scope);
      if (this.accept("{")) this.parseInNewScope((fields) => this.parseBlock(fields, "field"));
    } else if (nonTypeKeywords.has(this.peek()) || !this.acceptIdentifier()) {
      return false;
    }
    this.skipBrackets("[", "]");
    return true;
  }

  /** Returns whether it was a function, which needs no `;`. */
  private parseDeclaration(scope: Scope, kind: "variable" | "field") {
    if (!this.parseType(scope)) return false;
    do {
      const name = this.acceptIdentifier();
      if (!name) break;
      if (this.peek() === "(") {
        this.parseFunction(name);
        return true;
      }
      // A variable's scope starts after its initializer: `float x = x;` reads an outer `x`.
      this.skipUntil(",", ")");
      this.declare(name, kind, scope);
    } while (this.accept(","));
    return false;
  }

  private parseFunction(name: Token) {
    const parameterCount = countArguments(this.tokens, this.index);
    const declaration = this.declare(name, "prototype", this.fileScope, parameterCount);
    this.parseInNewScope((scope) => {
      while (this.accept("(", ",")) {
        const parameter = this.parseType(scope) && this.acceptIdentifier();
        if (parameter) this.declare(parameter, "variable", scope);
        this.skipUntil(",", ")");
      }
      if (!this.accept(")") || !this.accept("{")) return;
      declaration.kind = "function";
      this.parseBlock(scope);
    });
  }
}
