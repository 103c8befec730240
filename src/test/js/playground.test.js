import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { holdNext, inspect, press, see, startSite } from "./harness.js";

const site = await startSite();
after(site.stop);

const counted = (page, paths) => page.locator("#paths", { hasText: new RegExp(`^${paths}$`) }).waitFor();
const point = (page, x, y) => page.getByRole("gridcell", { name: new RegExp(`^Row ${x}, column ${y}\\b`) });
const panel = (page, name) => page.getByLabel(name, { exact: true }).check();
const shown = (page) => page.locator(".board td span:not(:empty)").count();

/** At the stage with no slash after it, where relative links are easiest to get wrong. */
async function visit(t, query, options) {
  const page = await site.open(t, options);
  await page.goto(`${site.url}?${query}`);
  return page;
}

test("building a board, and sharing it", async (t) => {
  const page = await visit(t, "n=6&m=6&utm_source=chat", { permissions: ["clipboard-read", "clipboard-write"] });
  await counted(page, "924");
  await point(page, 3, 3).click();
  await counted(page, "6");
  await page.getByLabel("Block", { exact: true }).check();
  await point(page, 0, 0).focus();
  for (const key of ["ArrowDown", "Space"]) await page.keyboard.press(key);
  await counted(page, "3");
  await page.getByLabel("m", { exact: true }).fill("7");
  await counted(page, "17");
  await page.reload();
  await counted(page, "17");

  await page.getByRole("link", { name: "Teach" }).click();
  await page.getByText("For programmers").click();
  await page.locator(".snippet", { hasText: "curl" }).getByRole("button").click();
  await see(page, "Copied");
  const curl = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal((await (await fetch(curl.match(/^curl "(.*)"$/)[1])).json()).paths, "17");
  await page.goto(site.hostPage(await page.locator("#snippet-embed").textContent()));
  await see(page, "count as controlled: (1, 0)");
});

test("the replay shows what each method keeps", async (t) => {
  const page = await visit(t, "n=4&m=4");
  await counted(page, "70");
  await page.getByLabel("Steps").fill("17");
  await press(page, "Step");
  await see(page, "(3, 2): 6 from above + 4 from the left = 10");
  for (const [method, kept] of [
    ["Table", 18],
    ["Two rows", 10],
    ["One row", 5],
  ]) {
    await page.getByLabel(method, { exact: true }).check();
    assert.equal(await shown(page), kept);
  }
  await see(page, "f[2] += f[1] → 6 + 4 = 10");
  await page.locator("#source mark", { hasText: "f[j] += f[j - 1];" }).waitFor();
  assert.deepEqual(await page.locator("#arrays tbody td").allTextContents(), ["1", "4", "6 → 10", "10", "15"]);
  await inspect(page, "learn-one-row");
  await page.getByLabel("Two rows").check();
  await page.getByLabel("Python").check();
  await page.locator("#source mark", { hasText: /f\[i % 2\]\[j - 1\]\n$/ }).waitFor();
  assert.equal((await page.locator("#arrays tbody td").allTextContents()).join(), "1,3,6,10,15,1,4,3 → 10,4,5");
  await press(page, "Play");
  await see(page, "= 70");
  await page.getByRole("button", { name: "Play" }).waitFor();
});

test("a search visits points again and again, and the answer can be kept back", async (t) => {
  const page = await visit(t, "n=2&m=2");
  await counted(page, "6");
  await page.getByLabel("Search").check();
  await page.getByLabel("Hide the answer").check();
  await counted(page, "\\?");
  await page.getByLabel("Steps").fill("12");
  await see(page, "stands on (1, 1). Visits to this point: 2.");
  await inspect(page, "learn-search");
  await page.getByLabel("Steps").fill("19");
  await see(page, "That is one more path.");
  assert.equal(await point(page, 2, 2).textContent(), "?");
  await press(page, "Step");
  await see(page, "Paths found: ?");
  await page.getByLabel("Input").fill("8 6 0 4");
  await see(page, "Paths to (8, 6)");
  await press(page, "Step");
  await see(page, "stands on (0, 0)");
  await page.getByLabel("Input").fill("20 20 4 0");
  await see(page, "about 37 minutes");
  await counted(page, "\\?");
  await page.getByLabel("Hide the answer").uncheck();
  await counted(page, "56,477,364,570");
});

test("a hidden answer is nowhere on the page, even at the last step, also after a reload", async (t) => {
  const page = await visit(t, "board=8+6+0+4", { permissions: ["clipboard-read", "clipboard-write"] });
  await counted(page, "1,617");
  await panel(page, "Paths");
  await press(page, "Previous");
  await see(page, "Path 1,617 of 1,617");
  await page.getByLabel("Hide the answer").check();
  for (const reloads of [false, true]) {
    if (reloads) await page.reload();
    await counted(page, "\\?");
    await page.locator("#previous").dispatchEvent("click");
    await panel(page, "Count");
    await page.getByLabel(reloads ? "One row" : "Table").check();
    await page.getByLabel("Steps").fill("63");
    await page.locator("#copy-paths").dispatchEvent("click");
    const all = await page.evaluate(
      async () =>
        document.body.innerHTML + document.querySelector("#index").value + (await navigator.clipboard.readText()),
    );
    assert.doesNotMatch(all, /1,?(<wbr>)?617/);
  }
  await panel(page, "The problem");
  await press(page, "Show the sample on the board");
  await page.locator("#sample-output", { hasText: "?" }).waitFor();
  await inspect(page, "learn-problem");
  await page.getByLabel("Input").fill("4 4 1 2");
  await panel(page, "Count");
  await panel(page, "Search");
  await see(page, "Paths to (4, 4)");
  await page.getByLabel("Hide the answer").uncheck();
  await counted(page, "0");
});

test("the program is the board's own, and can be hidden", async (t) => {
  const page = await visit(t, "n=6&m=6&horse=3,3");
  await see(page, "cin >> n >> m >> x >> y");
  await point(page, 5, 1).click();
  await see(page, "horses[][2] = {{3, 3}, {5, 1}}");
  await page.getByLabel("Input").fill("25 25 3 3");
  await see(page, "f[26][26]");
  await page.getByLabel("Hide the program").check();
  await page.reload();
  await see(page, "Paths to (25, 25)");
  assert.equal((await page.locator("#source").textContent()) + (await page.locator("#statement").textContent()), "");
});

test("a bad line or a lost connection leaves the last good board, and the next click counts", async (t) => {
  const page = await visit(t, "board=6+6+3+3&lang=en");
  await counted(page, "6");
  for (const line of ["6 6 3 3 3", "six by six", "-6 6 3 3"]) {
    await page.getByLabel("Input").fill(line);
    await page.keyboard.press("Enter");
    await see(page, "Type four whole numbers");
    await counted(page, "6");
    assert.doesNotMatch(await page.locator("body").textContent(), /curl|JSON/);
  }
  await page.context().setOffline(true);
  await page.getByLabel("Input").fill("8，6，0，4");
  await see(page, "could not be reached");
  await counted(page, "6");
  await page.context().setOffline(false);
  await press(page, "Try again");
  await counted(page, "1,617");
  await page.getByLabel("Input").fill("８ ６ ０ ４");
  await point(page, 0, 4).click();
  await counted(page, "3,003");
});

test("steps that are pressed while a board is on its way are that board's", async (t) => {
  const page = await visit(t, "n=2&m=2");
  await counted(page, "6");
  const late = await holdNext(page, "**/explain*");
  await page.getByLabel("Input").fill("4 4 0 3");
  await press(page, "Step");
  await press(page, "Step");
  await (await late.arrived)();
  await counted(page, "11");
  await see(page, "(0, 1): 0 from above + 1 from the left = 1");
});

test("with reduced motion it plays a row at a time", async (t) => {
  const page = await visit(t, "n=4&m=4", { reducedMotion: "reduce" });
  await counted(page, "70");
  await press(page, "Play");
  await press(page, "Pause");
  assert.equal((await shown(page)) % 5, 0);
});

test("browsing the paths", async (t) => {
  const page = await visit(t, "n=6&m=6&x=3&y=3");
  await counted(page, "6");
  await panel(page, "Paths");
  await press(page, "Previous");
  await see(page, "Path 6 of 6: →→→→→→↓↓↓↓↓↓");
  await page.getByLabel("No.").fill("7");
  await page.keyboard.press("Enter");
  await see(page, "Type a number from 1 to 6.");
  await page.getByLabel("No.").fill("２");
  await page.keyboard.press("Enter");
  await see(page, "Path 2 of 6");
  assert.equal(await page.getByRole("gridcell", { name: /on the path/ }).count(), 12);
  await inspect(page, "playground-path");
});

test("a late count, a failed one and a bad link never show another board's answer", async (t) => {
  const page = await visit(t, "n=6&m=6");
  await counted(page, "924");
  const late = await holdNext(page, "**/explain*");
  await point(page, 3, 2).click();
  const release = await late.arrived;
  await page.route("**/explain*", (route) => route.abort(), { times: 4 });
  await point(page, 3, 3).click();
  await see(page, "could not be reached");
  await release();
  await counted(page, "924");
  await press(page, "Try again");
  await counted(page, "2");
  await page.goto(`${site.url}/?n=6&m=6&horse=3`);
  await see(page, "This link has no board that we can show.");
  await counted(page, "…");
  await page.getByLabel("Input").fill("6 6 3 3");
  await counted(page, "6");
});

test("downloading a bank", async (t) => {
  const page = await visit(t, "lang=zh-TW");
  await page.getByRole("link", { name: "教學" }).click();
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "下載")]);
  assert.equal(download.suggestedFilename(), "pawn-paths-easy-moodle.xml");
  assert.equal((await readFile(await download.path(), "utf8")).match(/上有一匹馬/g).length, 40);
});

test("a size moves no horse, and one that is off the board is named", async (t) => {
  const page = await visit(t, "board=6+6+7+4", { permissions: ["clipboard-read", "clipboard-write"] });
  const n = page.getByLabel("n", { exact: true });
  await counted(page, "0");
  await see(page, "off the board, on (7, 4)");
  await n.fill("150");
  await see(page, "from 0 to 100");
  await n.fill("６");
  await counted(page, "0");
  await press(page, "Remove");
  await counted(page, "924");
  await panel(page, "More");
  await page.getByLabel("Input").fill("20 20 4 0");
  await counted(page, "56,477,364,570");
  await page.locator("#copy-paths").click();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "56477364570");
  await press(page, "Clear");
  await counted(page, "137,846,528,820");
  await press(page, "Undo clear");
  await counted(page, "56,477,364,570");
  await page.getByRole("link", { name: "Take the quiz on it" }).click();
  await see(page, "A horse stands on (4, 0)");
});

test("a large board holds still under the pointer, with its numbers in view", async (t) => {
  const page = await visit(t, "n=20&m=20", { viewport: { width: 360, height: 740 } });
  await counted(page, "137,846,528,820");
  await point(page, 10, 18).scrollIntoViewIfNeeded();
  const box = await point(page, 10, 18).boundingBox();
  for (const paths of [/^(?!137,846,528,820)\d/, /^137,846,528,820/]) {
    await page.mouse.click(box.x + 10, box.y + 10);
    await page.locator("#paths", { hasText: paths }).waitFor();
    assert.deepEqual(await point(page, 10, 18).boundingBox(), box);
  }
  const view = await page.locator(".board > div").boundingBox();
  assert.equal(Math.round(((await page.getByRole("rowheader", { name: "10" }).boundingBox()).x - view.x) / 20), 0);
  await page.getByLabel("Steps").fill("400");
  const current = await page.locator('[data-mark="current"]').boundingBox();
  assert.ok(current.x > 0 && current.x + current.width < 360 && current.y > 0 && current.y < 740);
});

for (const [language, colorScheme, width, height] of [
  ["en", "light", 360, 740],
  ["zh-Hans", "dark", 360, 740],
  ["zh-Hant", "light", 1280, 720],
  ["en", "dark", 1280, 720],
  ["zh-Hans", "light", 1920, 1080],
  ["en", "dark", 1920, 1080],
]) {
  test(`every page at 20 by 20: ${language}, ${colorScheme}, ${width} px`, async (t) => {
    const name = `${language}-${colorScheme}-${width}`;
    const page = await visit(t, "", { colorScheme, viewport: { width, height } });
    await page.getByRole("grid").waitFor();
    await page.getByLabel("Language").selectOption(language);
    await page.locator("#filled").fill("62");
    await inspect(page, `learn-small-${name}`);
    await page.locator("#line").fill("20 20 4 0");
    await counted(page, "56,477,364,570");
    await inspect(page, `learn-${name}`);
    await page.locator("[value=more]").check();
    await page.locator("#quiz-link").click();
    await page.locator("button[aria-pressed]").last().click();
    for (let step = 0; step < 16; step++) await page.locator(".solution button").last().click();
    await inspect(page, `practise-${name}`);
    await page.locator("nav a").last().click();
    await page.locator("#catches summary").click();
    await page.locator("#test-list li").first().waitFor();
    await inspect(page, `teach-${name}`);
  });
}
