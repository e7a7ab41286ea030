import { expect, test } from "@playwright/test";
import { findDefinition } from "../src/definitions";

/** In `marked`, `^` precedes a use and `$` precedes its definition, if it has one. */
function checkDefinition(marked: string) {
  const text = marked.replace(/[$^]/g, "");
  const [position, expected] = [marked.replace("$", ""), marked.replace("^", "")].map((rest) =>
    rest.search(/[$^]/),
  );
  expect(findDefinition({ path: "", text }, position!, [])?.from ?? -1, marked).toBe(expected);
}

const cases = {
  "globals, parameters and locals": [
    "uniform highp float a, $b; void f() { ^b; }",
    "layout(location = 0) out vec4 $o; void f() { ^o = vec4(1); }",
    "const vec2[2] a = vec2[](vec2(0, 1), vec2(2)), $b[2] = a; float c = ^b[0].x;",
    "float p; void f(in vec2 q[2], inout float $p) { ^p; }",
    "void f() { float a = max(1.0, 2.0), $b = 2.0; return a * ^b; }",
    "#define V vec3\nvoid f() { V $a; ^a; }",
    "void f() { float $^a; }",
  ],
  "shadowing and the end of a scope": [
    "float x; void f() { float $x; { ^x; float x; } }",
    "float $x; void f(float x) {} void g() { { float x; } ^x; }",
    "float $x; void f(float x); float y = ^x;",
    "void f(float $x) { { float x = ^x; } }",
    "int i; void f() { for (int $i = 0; i < 2; i++) if (a) b; else ^i; }",
    "int $i; void f() { for (int i = 0; i < 2; i++) if (a) b; else if (c) {} else d; ^i; }",
    "int $i; void f() { for (int i = 0; ; ) for (;;) {} ^i; }",
    "void f() { do { int a; } while (b); int $a; switch (a) { case 1: ^a; } }",
    "void f() { switch (a) { case 1: int $b; ^b; } }",
    "void f() { float a; } void g() { ^a; }",
    "float $a; float f() { return a; } float b = ^a;",
  ],
  "functions and overloads": [
    "float f(float a); void g() { ^f(1.0); } float $f(float a) { return a; }",
    "float ^f(float); float $f(float a) { return a; }",
    "void $f(int a) {} void f(int a, int b) {} void g() { ^f(max(1, 2)); }",
    "void $f(void) {} void f(int a) {} void g() { ^f(); }",
    "void f(int a) {} void $^f(float a) {}",
    "void f() { ^sin(1.0); }",
  ],
  structs: [
    "struct $Ray { vec3 o; }; void f(^Ray r) {}",
    "struct Ray { vec3 o; } $ray; void f() { ^ray.o; }",
    "float $o; struct Ray { vec3 o; }; float p = ^o;",
    "float x; void f(vec2 p) { p.^x; }",
  ],
  macros: [
    "#define $N 4\nfloat a[^N];",
    "#define $N 4\n#if ^N > 2\n#endif",
    "float b;\n#define F(a, $b) a + \\\n ^b",
    "#define F(a) a\nfloat $a; float b = ^a;",
    "#define N 1\n#undef N\n#define $N 2\nint a = ^N;",
    "#define N 1\n#undef N\nint $N; int a = ^N;",
    "#define F(x) x\nfloat $F; float a = ^F;",
    "#define T (^speed * 2.0)\nuniform float $speed;",
  ],
  "comments and incomplete code": [
    "float $a; /* float a; */ // float a;\nfloat b = ^a;",
    "float a; // ^a",
    "float e5; float b = 1.^e5;",
    "void f() { float $a = sin(; ^a",
    "void f() { if (a) { \nvoid $g() {} void h() { ^g(); }",
    "}} float $a; float b = ^a;",
  ],
};

for (const [topic, sources] of Object.entries(cases)) {
  test(`definitions: ${topic}`, () => sources.forEach(checkDefinition));
}

test("a definition in random tokens is a name with the same text", () => {
  const tokens = "a a b float struct for if else do case ( ) [ ] { } ; , = \n #define /*".split(
    " ",
  );
  let seed = 1;
  const pickToken = () => tokens[(seed = (seed * 48271) % 0x7fffffff) % tokens.length];
  let resolvedCount = 0;
  for (let iteration = 0; iteration < 2000; iteration++) {
    const text = `${Array.from({ length: 30 }, pickToken).join(" ")} a`;
    const definition = findDefinition({ path: "", text }, text.length, []);
    if (!definition) continue;
    resolvedCount++;
    expect(text.slice(definition.from, definition.to), text).toBe("a");
  }
  expect(resolvedCount).toBeGreaterThan(50);
});

test("deep nesting does not overflow the stack", () => {
  checkDefinition(`float $a; void f() ${"{".repeat(50_000)} ^a`);
});
