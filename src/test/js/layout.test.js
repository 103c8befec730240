import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startSite, TARGET } from "./harness.js";

// Learn by geometry: what must be seen is inside the window, whole, and uncovered.

const site = await startSite();
after(site.stop);

/** The selectors, among those given, whose element is not what the eye meets near each of its corners. */
const unseen = (page, selectors) =>
  page.evaluate(
    (all) =>
      all.filter((selector) => {
        const found = document.querySelector(selector);
        // A radio button of a switch is drawn as its label.
        const element = found?.closest(".switch label") ?? found;
        const box = element?.getBoundingClientRect();
        if (!box?.width || !box.height) return true;
        const inset = Math.min(5, box.height / 3);
        return [box.left + inset, box.right - inset].some((x) =>
          [box.top + inset, box.bottom - inset].some((y) => !element.contains(document.elementFromPoint(x, y))),
        );
      }),
    selectors,
  );

const MUST = [
  "#board",
  '[data-mark="current"]',
  "#paths",
  "#method",
  "#play",
  "#step-back",
  "#step",
  "#filled",
  "#sum",
  "#statement",
];

const panes = (page) =>
  page.evaluate(() => {
    scrollTo(0, 0);
    return ["#line", "#board", ...(innerWidth > 360 ? ["#step"] : [])].map((each) =>
      document.querySelector(each).getBoundingClientRect().toJSON(),
    );
  });

for (const [width, height] of [
  [1024, 768],
  [1280, 720],
  [1920, 1080],
  [360, 640],
]) {
  for (const language of ["en", "zh-Hans", "zh-Hant"]) {
    test(`one screen: ${width} × ${height}, ${language}`, async (t) => {
      const page = await site.open(t, { viewport: { width, height } });
      await page.goto(`${site.url}/?lang=${language}`);
      await page.getByRole("grid").waitFor();
      const first = await panes(page);
      for (const [line, paths, steps] of [
        ["4 4 0 3", "11", [5, 23]],
        ["20 20 4 0", "56,477,364,570", [21, 420, 439]],
      ]) {
        await page.locator("#line").fill(line);
        await page.locator("#paths").getByText(paths, { exact: true }).waitFor();
        for (const [method, code] of [
          ["table", "cpp"],
          ["two-rows", "python"],
          ["two-rows", "java"],
          ["one-row", "python"],
        ]) {
          await page.locator(`[value=${code}]`).check();
          await page.locator(`[value=${method}]`).check();
          await page.locator("#fill-panel").evaluate((panel) => panel.scrollTo(0, 0));
          for (const step of steps) {
            await page.locator("#filled").fill(String(step));
            await page.locator("#step").click();
            await page.locator("#source mark").waitFor();
            await page.$eval("#board", (board) => board.scrollIntoView());
            // A phone scrolls on to the arrays and the program.
            const also =
              width > 360
                ? ["#line", "#source mark", "#memory", ...(method === "table" ? [] : ["#arrays .written"])]
                : [];
            assert.deepEqual(
              await unseen(page, [...MUST, ...also]),
              [],
              `${line}, ${method}, ${code}, step ${step + 1}`,
            );
          }
        }
        assert.deepEqual(await panes(page), first, "the layout depends on the board");
        if (width >= 1280) {
          const spare = await page.$eval("#board .board > div", (box) => [
            box.scrollWidth - box.clientWidth,
            box.scrollHeight - box.clientHeight,
          ]);
          assert.deepEqual(spare, [0, 0], `${line} does not fit`);
        }
        await page.screenshot({ path: `${TARGET}screenshots/layout-${width}-${language}-${paths.length}.png` });
      }
      const { scrollWidth, scrollHeight } = await page.evaluate(() => ({
        scrollWidth: document.documentElement.scrollWidth,
        scrollHeight: document.documentElement.scrollHeight,
      }));
      assert.deepEqual([scrollWidth, width > 360 ? scrollHeight : height], [width, height]);
      if (width === 360)
        assert.ok((await page.locator("#source").boundingBox()).height > 250, "the program can be read");

      await page.locator("#line").fill("20 20 4");
      await page.keyboard.press("Enter");
      assert.deepEqual(await unseen(page, ["#board-advice.error", "#board"]), []);
      assert.deepEqual(await panes(page), first, "a message moved something");
      for (let stops = 0; !(await page.locator("#copy-code:focus").count()); stops++) {
        assert.ok(stops < 20);
        await page.keyboard.press("Tab");
        const focus = await page.evaluate(() => document.activeElement.outerHTML.slice(0, 80));
        assert.deepEqual(await unseen(page, [":focus"]), [], focus);
      }
    });
  }
}
