// Pastes each NAME.in of a folder into the built page, expects NAME.out, and steps through the run.
// A NAME.steps beside it gives a recipe (`step material row col turns`, from 1, anticlockwise) and its kilns.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "./browsers.js";
import { App, expect, repository, wasm } from "./fixtures.js";
import { serve } from "./serve.js";

function expectKilns(text, worked) {
  const parts = worked
    .split("step ")
    .slice(1)
    .map((part) => part.trim().split(/\s+/));
  const steps = parts.map(([material, row, col, turns]) => ({
    material: material - 1,
    row: row - 1,
    col: col - 1,
    turns: (4 - turns) % 4,
  }));
  const cells = ({ quality, element }) => [...quality].map((value, cell) => value + "RBGYW"[element[cell]]);
  expect(wasm.simulate(text, { steps }).steps.map(cells)).toEqual(parts.map((part) => part.slice(4, 29)));
}

const folder = process.argv[2];
const names = readdirSync(folder).filter((name) => name.endsWith(".in"));
expect(names.length).toBeGreaterThan(0);
const [site, browser] = [await serve(repository("www/dist")), await chromium.launch(chromiumOptions)];
const app = new App(await browser.newPage({ reducedMotion: "reduce", locale: "en-US" }));
await app.page.goto(site.url);
for (const name of names) {
  const path = (ending) => join(folder, name.replace(/in$/, ending));
  const [text, answer] = ["in", "out"].map((ending) => readFileSync(path(ending), "utf8"));
  await app.paste(text);
  await expect(app.answer).toHaveText(answer);
  await app.scrubber.fill("0");
  const last = Number(await app.scrubber.getAttribute("max"));
  for (let step = 1; step <= last; step++) await app.press("Step forward (→)");
  await expect(app.position).toContainText(new RegExp(`${last} / ${last}\\D+${answer.trim()} `));
  if (existsSync(path("steps"))) expectKilns(text, readFileSync(path("steps"), "utf8"));
}
console.log(`page: ${names.length} passed, 0 failed`);
await browser.close();
site.close();
