import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { register } from "node:module";
import { after, test } from "node:test";
import { inspect, press, see, startSite } from "./harness.js";

register("./texts.js", import.meta.url);
const { tableAfter } = await import("../../main/resources/web/check/watching.js");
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
    await page.locator("#watch-step").waitFor();
    assert.ok((await page.locator("#watch").boundingBox()).y < 100, "the player has come into view");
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

test("one row shows the counts that it keeps from the row above", () => {
  const write = (x, y, value) => ({ point: [x, y], element: `f[${y}]`, value });
  const writes = [write(0, 0, "1"), write(0, 1, "1"), write(1, 1, "2"), write(2, 1, "3")];
  const run = {
    right: {
      table: [
        [0, 0],
        [0, 0],
        [0, 0],
      ],
    },
    writes,
    fromGoal: false,
  };
  assert.deepEqual(tableAfter(run, 3), [
    ["1", "1"],
    ["1", "2"],
    ["", ""],
  ]);
});
