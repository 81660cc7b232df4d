// The paste-and-step path in the installed Firefox, which Puppeteer can drive and Playwright cannot.
import { launch } from "puppeteer-core";
import { firefoxOptions } from "./browsers.js";
import { App, CLAMPING, DETOUR, expect, test } from "./fixtures.js";

test("in Firefox, both puzzles are pasted, solved and stepped through", async ({ site }) => {
  const browser = await launch({ ...firefoxOptions, defaultViewport: { width: 1280, height: 800 } });
  try {
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    await page.goto(site);
    await page.waitForSelector("#answer:not(:empty)");
    const app = new App({
      locator: (selector) => ({ evaluate: (...call) => page.$eval(selector, ...call) }),
    });
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const paste = async (text, answer) => {
      await app.paste(text);
      await expect.poll(() => app.answer.evaluate((element) => element.textContent)).toBe(answer);
    };

    await paste(DETOUR, "1");
    await press("Home", "ArrowRight", "ArrowRight");
    await app.expectGarden("GGFRR G#.## G#.## .....");
    await press("End", "ArrowLeft");
    await app.expectGarden("GGFRR G#.## G#G## GGGG.");

    await paste(CLAMPING, "1008");
    await press("Home", "ArrowRight");
    await app.expectKiln("bbbbw bbbbw bbbbw bbbbw wwwww");
    await press("End");
    await app.expectKiln("RRRRw RRRRw RRRRw RRRRw wwwww");
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
