import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { inspect, press, see, startSite } from "./harness.js";

const site = await startSite();
after(site.stop);

const example = (name) => readFileSync(new URL(`../resources/examples/${name}.cpp`, import.meta.url), "utf8");
const filled = (page) => page.locator("#watch-tables .yours td.counted").count();

for (const [lang, width] of [
  ["en", 1280],
  ["zh-Hans", 360],
]) {
  test(`the example's bug is watched to its first wrong point: ${lang}, ${width} px`, async (t) => {
    const page = await site.open(t, { viewport: { width, height: 740 } });
    await page.goto(`${site.url}/check?lang=${lang}`);
    await page.locator("#example").click();
    await page.locator(".watch-bug").click();
    await page.locator("#watch-step").click();
    assert.equal(await filled(page), 1);
    assert.match(await page.locator("#watch-source mark").textContent(), /f\[i\]\[0\] = 1/);
    await page.locator("#watch-play").click();
    await page.locator('#watch-said[data-verdict="wrong"]').waitFor();
    assert.equal(await page.locator('#watch-tables .yours [data-mark="wrong"]').count(), 1);
    const [stopped, steps] = await page.$eval("#watch-filled", ({ value, max }) => [Number(value), Number(max)]);
    assert.ok(stopped < steps);
    await inspect(page, `watch-${lang}`);
    await page.reload();
    await page.locator('#watch-said[data-verdict="wrong"]').waitFor();
    assert.equal(await page.locator("#watch-filled").inputValue(), String(stopped));
  });
}

test("one row and a memo are watched on an input of the learner's own, through a lost connection", async (t) => {
  const page = await site.open(t);
  await page.goto(`${site.url}/check`);
  await page.locator("#source").fill(example("one-row-keeps-the-old-count"));
  await page.locator("#watch-input").fill("6 6 3");
  await press(page, "Run it");
  await see(page, "A test is four numbers");
  await page.locator("#watch-input").fill("４，５，２，３");
  await page.context().setOffline(true);
  await press(page, "Run it");
  await see(page, "could not be reached");
  await page.context().setOffline(false);
  await press(page, "Try again");
  await press(page, "Go to the first wrong point");
  assert.equal(await page.locator('#watch-tables .yours [data-mark="wrong"]').count(), 1);

  await page.locator("#source").fill(example("memo"));
  await see(page, "since this run");
  await press(page, "Run it");
  await see(page, "Nothing has been written yet");
  await page.locator("#watch-filled").press("End");
  await see(page, "which is right");
  assert.ok((await filled(page)) > 3);
});

test("the skeleton compiles, and is only offered to an empty editor", async (t) => {
  const page = await site.open(t);
  await page.goto(`${site.url}/check`);
  await press(page, "Start from a skeleton");
  assert.equal(await page.locator("#starters").isVisible(), false);
  await press(page, "Check it");
  await see(page, "prints 0 on every input");
});
