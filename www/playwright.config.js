import { defineConfig } from "@playwright/test";
import { chromiumOptions, firefoxOptions } from "./tests/browsers.js";

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.js",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 10_000 },
  projects: [
    {
      name: "chromium",
      use: { launchOptions: chromiumOptions, viewport: { width: 1280, height: 800 }, locale: "en-US" },
    },
    {
      // The Firefox that is installed, driven over WebDriver BiDi.
      name: "firefox",
      grep: /@firefox/,
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        launchOptions: firefoxOptions,
        viewport: { width: 1280, height: 800 },
      },
    },
  ],
});
