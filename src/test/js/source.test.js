import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { holdNext, inspect, press, see, startSite } from "./harness.js";

const site = await startSite();
after(site.stop);

const RIGHT = readFileSync(new URL("../resources/programs/right.cpp", import.meta.url), "utf8");
const WRONG = RIGHT.replace("long long", "int").replace("i <= n && j <= m", "i <= n && j <= n");

const marked = (page) =>
  page.$$eval("#source-lines div", (rows) => rows.flatMap((row, i) => (row.matches(".marked") ? [i + 1] : [])));

for (const [lang, width, colorScheme, passed] of [
  ["en", 1280, "light", "No bug was found"],
  ["zh-Hans", 360, "light", "没有发现错误"],
  ["zh-Hant", 1920, "dark", "沒有發現錯誤"],
]) {
  test(`paste, check, fix and check again, by keyboard: ${lang}, ${width} px`, async (t) => {
    const page = await site.open(t, { colorScheme, viewport: { width, height: 800 } });
    await page.goto(`${site.url}/check?lang=${lang}`);
    await inspect(page, `source-empty-${lang}`);
    await page.locator("#source").fill(WRONG);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await page.waitForFunction(() => document.activeElement.id === "verdict-title");
    assert.deepEqual((await marked(page)).slice(0, 2), [4, 14]);
    assert.equal(await page.locator('#source-tables .yours [data-mark="wrong"]').count(), 1);
    assert.equal(await page.locator(".bug").count(), 2);
    assert.equal(await page.locator(".changes:visible").count(), 0);
    await page.locator(".fix summary").last().press("Enter");
    await see(page, "+ long long f[25][25];");
    assert.equal(await page.locator(".changes:visible").count(), 1);
    await inspect(page, `source-failing-${lang}`);
    await page.locator("#lines button").first().press("Enter");
    const caretLine = await page.$eval("#source", (box) => box.value.slice(0, box.selectionStart).split("\n").length);
    assert.equal(caretLine, 14);
    await page.locator(".use-fix").last().press("Enter");
    await page.waitForFunction(() => document.querySelectorAll(".bug").length === 1);
    await page.locator(".fix summary").press("Enter");
    await page.locator(".use-fix").press("Enter");
    await page.getByRole("heading", { name: passed }).waitFor();
    assert.equal(await page.locator("#source").inputValue(), RIGHT);
    assert.deepEqual(await marked(page), []);
  });
}

test("an edit, a reload, a late reply, a lost connection and another language", async (t) => {
  const page = await site.open(t);
  await page.goto(`${site.url}/check`);
  await press(page, "Check it");
  await see(page, "Paste your program first");
  await page.locator("#source").fill(WRONG);
  await page.getByRole("button", { name: "Check it", exact: true }).dblclick({ delay: 100 });
  await see(page, "too big for int");
  const edited = `${WRONG.replace("int f[", "long long f[")}// <b>`;
  await page.locator("#source").fill(edited);
  await page.reload();
  await see(page, "You have changed the program");
  assert.equal(await page.locator("#source").inputValue(), edited);
  assert.ok(!(await marked(page)).includes(4) && (await marked(page)).includes(14));

  const { arrived } = await holdNext(page, "**/v1/check*");
  await press(page, "Check it");
  const release = await arrived;
  await page.locator("#source").fill(RIGHT);
  await release();
  await see(page, "You have changed the program");

  await page.context().setOffline(true);
  await press(page, "Check it");
  await see(page, "could not be reached");
  await page.context().setOffline(false);
  await press(page, "Try again");
  await see(page, "holds for Luogu’s range");
  await page.getByLabel("Language").selectOption("zh-Hans");
  await see(page, "按洛谷的数据范围");
});

test("a GBK file keeps its Chinese, and what we cannot run leads on to the check by hand", async (t) => {
  const page = await site.open(t);
  await page.goto(`${site.url}/check`);
  const gbk = Buffer.concat([
    Buffer.from("// "),
    Buffer.from("d7e4", "hex"),
    Buffer.from("\r\nint main() {\r\n  return 0"),
    Buffer.from("a3bb", "hex"),
    Buffer.from("\r\n}"),
  ]);
  await page.locator("#file").setInputFiles({ name: "a.cpp", mimeType: "text/plain", buffer: gbk });
  await see(page, "'；' is a full-width character");
  assert.equal(await page.locator("#source").inputValue(), "// 卒\nint main() {\n  return 0；\n}");
  assert.deepEqual(await marked(page), [3]);
  await page.locator("#source").fill("n, m, x, y = map(int, input().split())\nprint(6)");
  await press(page, "Check it");
  await see(page, "only C and C++");
  await inspect(page, "source-declined");
  await press(page, "Check it by hand");
  await see(page, "Run 1 of at most 12");
});

test("whatever replaces the program can be undone, by keys and on a phone", async (t) => {
  const page = await site.open(t, {
    viewport: { width: 360, height: 700 },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.goto(`${site.url}/check`);
  const box = page.locator("#source");
  const paste = async (text) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await box.press("Control+A");
    await box.press("Control+V");
  };
  await box.pressSequentially("// mine");
  await paste(WRONG);
  await press(page, "Check it");
  await page.getByText("Show me the change").first().click();
  await page.context().setOffline(true);
  await press(page, "Make this change");
  await see(page, "could not be reached");
  assert.equal(await page.evaluate(() => document.activeElement.id), "check");
  await page.context().setOffline(false);
  for (const [keys, expected] of [
    ["Z", WRONG],
    ["Z", "// mine"],
    ["Z", ""],
    ["Y", "// mine"],
    ["Shift+Z", WRONG],
  ]) {
    await page.keyboard.press(`Control+${keys}`);
    assert.equal(await box.inputValue(), expected);
  }
  await page.locator("#file").setInputFiles({ name: "a.cpp", mimeType: "text/plain", buffer: Buffer.from(RIGHT) });
  await page.getByRole("heading", { name: "No bug was found" }).waitFor();
  await page.reload();
  await press(page, "Undo");
  assert.equal(await box.inputValue(), WRONG);
  await page.getByRole("heading", { name: "Not checked yet" }).waitFor();
  assert.equal(await page.locator('[data-verdict="correct"]:visible').count(), 0);
  await inspect(page, "source-undone");
  await box.fill("");
  assert.equal(await page.locator("#verdict").isVisible(), false);
});

test("a learner can choose the encoding of a file that looks wrong", async (t) => {
  const page = await site.open(t);
  await page.goto(`${site.url}/check`);
  // These bytes are 状态 in GBK, and valid UTF-8 too.
  const buffer = Buffer.concat([Buffer.from("//"), Buffer.from("d7b4ccac", "hex"), Buffer.from("\r\nint main() {}")]);
  await page.locator("#file").setInputFiles({ name: "a.cpp", mimeType: "text/plain", buffer });
  await see(page, "printed nothing");
  assert.doesNotMatch(await page.locator("#source").inputValue(), /状态/);
  await page.getByLabel("read the file as").selectOption("GBK");
  assert.equal(await page.locator("#source").inputValue(), "//状态\nint main() {}");
  await page.screenshot({ path: "../../../target/screenshots/encoding.png" });
  await page.locator("#source").fill("int main() {}");
  assert.equal(await page.locator("#encoding").isVisible(), false);
});

test("undo never brings back the pinyin of a word", async (t) => {
  const page = await site.open(t);
  await page.goto(`${site.url}/check`);
  await page.locator("#source").fill("int a;");
  await page.keyboard.press("Enter");
  const browser = await page.context().newCDPSession(page);
  for (const text of ["b", "bi", "biao"])
    await browser.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  await browser.send("Input.insertText", { text: "表" });
  await page.keyboard.press("Control+z");
  assert.equal(await page.locator("#source").inputValue(), "int a;\n");
});

test("a paste from a blog is cleaned in the box, and one press changes the judge", async (t) => {
  const page = await site.open(t, { viewport: { width: 360, height: 700 } });
  await page.goto(`${site.url}/check`);
  const withFiles = RIGHT.replace("  cin", '  freopen("a.in", "r", stdin);\n  freopen("a.out", "w", stdout);\n  cin');
  const numbered = withFiles.split("\n").map((line, i) => `${i + 1} ${line}`);
  await page.locator("#source").fill(`复制代码\n${numbered.join("\n")}\n版权声明：本文为博主原创文章`);
  await press(page, "Check it");
  await see(page, "We removed line numbers");
  assert.equal(await page.locator("#source").inputValue(), withFiles);
  await see(page, "0 of 100 points");
  await inspect(page, "source-files");
  await press(page, "My judge wants files");
  await see(page, "100 of 100 points");
  await page.reload();
  await page.locator("#source").fill(RIGHT.replace("using namespace std;", ""));
  await press(page, "Check it");
  await see(page, "'cin' is in std");
  await inspect(page, "source-not-compiling");
  await page.locator("#source").fill(RIGHT);
  await press(page, "Check it");
  await see(page, "This line reads no file");
  await press(page, "Check for Luogu");
  await see(page, "100 of 100 points");
});
