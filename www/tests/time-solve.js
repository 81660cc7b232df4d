// For the benchmark: prints [score, median milliseconds] of solve() in Chromium for each file.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "./browsers.js";
import { serve } from "./serve.js";

const site = await serve(fileURLToPath(new URL("../../pkg", import.meta.url)));
const browser = await chromium.launch(chromiumOptions);
const page = await browser.newPage();
await page.goto(`${site.url}package.json`);
const texts = process.argv.slice(2).map((file) => readFileSync(file, "utf8"));
const results = await page.evaluate(async (texts) => {
  const { default: init, solve } = await import("./bloomkiln.js");
  await init();
  // The browser's clock is coarse, so each sample is the mean of 30 ms of calls.
  const sample = (text) => {
    const start = performance.now();
    let calls = 0;
    for (; performance.now() - start < 30; calls++) solve(text);
    return (performance.now() - start) / calls;
  };
  const median = (text) => Array.from({ length: 9 }, () => sample(text)).sort((a, b) => a - b)[4];
  // Otherwise the first case also pays for the browser's compiling.
  median(texts[0]);
  return texts.map((text) => [solve(text).score, median(text)]);
}, texts);
console.log(JSON.stringify(results));
await browser.close();
site.close();
