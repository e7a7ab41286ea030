import type { Page } from "@playwright/test";
import { expect } from "./test";

export const field = (page: Page, key: string) =>
  page.locator(`[role=spinbutton][data-key=${key}]`);

export const settled = (page: Page) =>
  expect(page.locator("#texture")).toHaveAttribute("data-verdict", "agree");

export async function openStudio(page: Page, query = "") {
  await page.goto(`studio/?${query}`);
  await expect(page.locator("html")).toHaveAttribute("data-live");
}
