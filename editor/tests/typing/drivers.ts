// Trusted key and composition events, in Chromium and in Firefox.

import type { Page } from "@playwright/test";
import { Key, type WebDriver } from "selenium-webdriver";
import { Command } from "selenium-webdriver/lib/command.js";
import { withBrowser } from "../../../e2e/support/webdriver";

export interface Driver {
  loadPage(): Promise<unknown>;
  evaluate<Argument, Result>(
    script: (argument: Argument) => Result | Promise<Result>,
    argument: Argument,
  ): Promise<Result>;
  /** @param chord a key as Playwright names it, such as `a`, `End` or `Shift+ArrowUp` */
  pressKey(chord: string): Promise<unknown>;
  updateComposition(text: string): Promise<unknown>;
  commitComposition(text: string): Promise<unknown>;
}

type RunTest = (driver: Driver) => Promise<void>;

export async function withChromium(page: Page, url: string, runTest: RunTest) {
  const cdp = await page.context().newCDPSession(page);
  await runTest({
    loadPage: () => page.goto(url),
    evaluate: (script, argument) =>
      page.evaluate(`(${String(script)})(${JSON.stringify(argument)})`),
    pressKey: (chord) => page.keyboard.press(chord),
    updateComposition: (text) =>
      cdp.send("Input.imeSetComposition", {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      }),
    commitComposition: (text) => cdp.send("Input.insertText", { text }),
  });
}

const WEBDRIVER_KEYS: Record<string, string> = {
  ArrowDown: Key.ARROW_DOWN,
  ArrowLeft: Key.ARROW_LEFT,
  ArrowRight: Key.ARROW_RIGHT,
  ArrowUp: Key.ARROW_UP,
  Backspace: Key.BACK_SPACE,
  Control: Key.CONTROL,
  Delete: Key.DELETE,
  End: Key.END,
  Enter: Key.RETURN,
  Home: Key.HOME,
  Shift: Key.SHIFT,
};

function pressFirefoxKey(browser: WebDriver, chord: string) {
  const keys = chord.split(/\+(?=.)/).map((name) => WEBDRIVER_KEYS[name] ?? name);
  const actions = browser.actions();
  keys.forEach((key) => actions.keyDown(key));
  keys.reverse().forEach((key) => actions.keyUp(key));
  return actions.perform();
}

/** WebDriver has no input method, so this runs `statements` on Gecko's `nsITextInputProcessor`. */
async function runInputProcessor(browser: WebDriver, statements: string, text: string) {
  const setContext = (context: string) =>
    browser.execute(new Command("setContext").setParameter("context", context));
  await setContext("chrome");
  await browser.executeScript(
    `const [text] = arguments;
     const processor = (window.testInputProcessor ??=
       Cc["@mozilla.org/text-input-processor;1"].createInstance(Ci.nsITextInputProcessor));
     if (!processor.beginInputTransactionForTests(window)) throw new Error("No input transaction");
     ${statements}`,
    text,
  );
  await setContext("content");
}

const UPDATE_COMPOSITION = `
  processor.setPendingCompositionString(text);
  processor.appendClauseToPendingComposition(text.length, processor.ATTR_RAW_CLAUSE);
  processor.setCaretInPendingComposition(text.length);
  processor.flushPendingComposition();`;

export async function withFirefox(url: string, runTest: RunTest) {
  // Firefox's opt-in for the chrome context, which `runInputProcessor` needs.
  process.env.MOZ_REMOTE_ALLOW_SYSTEM_ACCESS = "1";
  await withBrowser("firefox", async (browser) => {
    const executor = browser.getExecutor() as unknown as {
      defineCommand(name: string, method: string, path: string): void;
    };
    executor.defineCommand("setContext", "POST", "/session/:sessionId/moz/context");
    await runTest({
      loadPage: () => browser.get(url),
      evaluate: (script, argument) => browser.executeScript(script, argument),
      pressKey: (chord) => pressFirefoxKey(browser, chord),
      updateComposition: (text) => runInputProcessor(browser, UPDATE_COMPOSITION, text),
      commitComposition: (text) =>
        runInputProcessor(browser, "processor.commitCompositionWith(text);", text),
    });
  });
}
