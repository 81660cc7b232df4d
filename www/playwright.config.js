import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tests/browsers.js";

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.js",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: { launchOptions: chromiumOptions, viewport: { width: 1280, height: 800 }, locale: "en-US" },
});
