import assert from "node:assert/strict";
import { after, test } from "node:test";
import { tagOf } from "../../main/resources/web/teach/roster.js";
import { inspect, press, see, startSite, TARGET } from "./harness.js";

const site = await startSite();
after(site.stop);

for (const [lang, level, format] of [
  ["en", "medium", "Letter"],
  ["zh-Hans", "easy", "A4"],
  ["en", "hard", "A4"],
]) {
  test(`worksheets print a page for each learner: ${lang}, ${level}, ${format}`, async (t) => {
    const page = await site.open(t);
    await page.goto(`${site.url}/teach?lang=${lang}`);
    await page.locator("#sheets [name=level]").selectOption(level);
    await page.locator("#sheets [name=count]").fill("３");
    await page.locator("#sheets button").click();
    await page.waitForURL(/worksheet.*seed=\w/);
    await inspect(page, `worksheet-${lang}-${level}`);
    const pages = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
    assert.ok(pages(await page.pdf({ format, path: `${TARGET}screenshots/worksheet-${lang}-${level}.pdf` })) > 3);
    await page.locator(".key").evaluateAll((keys) => keys.map((key) => key.remove()));
    assert.equal(pages(await page.pdf({ format })), 3);
  });
}

test("pasted names get links of their own, and downloads are files or say why not", async (t) => {
  const page = await site.open(t);
  await page.goto(`${site.url}/teach`);
  await page.getByLabel("Paste names").fill("\u3000alice\r\n\n<b>张三</b>\nalice\n");
  await page.reload();
  assert.deepEqual(await page.locator("#learner-links a").allTextContents(), ["alice", "<b>张三</b>", "alice"]);
  await see(page, "share their questions: alice");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download the tests")]);
  assert.equal(download.suggestedFilename(), "pawn-paths-plain.zip");
  await page.locator("#bank select").first().selectOption("json");
  const [bank] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  assert.equal(bank.suggestedFilename(), "pawn-paths-easy.json");
  await page.getByLabel("Questions").fill("201");
  await press(page, "Download");
  await see(page, "from 1 to 200");
  await page.locator("#links [name=v]").selectOption("2");
  await page.getByRole("link", { name: "alice", exact: true }).click();
  await see(page, "A horse stands on (5, 2)");
});

test("what is typed survives a reload and Back, and every link and snippet is true of it", async (t) => {
  const page = await site.open(t);
  await page.goto(`${site.url}/teach`);
  await page.locator("#links [name=level]").selectOption("medium");
  await page.locator("#links [name=seed]").fill("7b");
  await page.getByLabel("Paste names").fill("七班名单\n学号\t姓名\t电话\n1\t张三\t13800138000\n2\t李四\t");
  await page.getByLabel("李四", { exact: true }).uncheck();
  await page.getByLabel("taken from this column").selectOption("0");
  assert.deepEqual(await page.locator("#learner-links a[href]").allTextContents(), ["1", "2"]);
  await page.getByLabel("taken from this column").selectOption("1");
  await page.getByLabel("Input").fill("8 6 0 4");
  await page.getByRole("gridcell", { name: "Row 8, column 6" }).waitFor();
  await page.getByRole("gridcell", { name: "Row 5, column 1" }).click();
  await press(page, "Open to print");
  const [, seed] = (await page.locator(".sheet small").first().textContent()).match(/“(\w+)” and version 2/);
  await page.goBack();
  await page.reload();
  assert.equal(await page.locator("#sheets [name=seed]").inputValue(), seed);
  const links = await page.locator("#learner-links a[href]").evaluateAll((all) => all.map((a) => decodeURI(a.search)));
  assert.deepEqual(links, [`?level=medium&seed=7b+${tagOf("张三")}&v=3&lang=en`]);
  await page.getByRole("gridcell", { name: "Row 5, column 1, horse" }).waitFor();
  const snippets = await page.locator(".share .snippet code").allTextContents();
  assert.deepEqual(
    snippets.map((text) => text.replaceAll("&amp;", "&").includes("n=8&m=6&horse=0,4&horse=5,1")),
    Array(5).fill(true),
  );
  await inspect(page, "teach-class");
  await page.goto(site.hostPage(await page.locator("#snippet-iframe").textContent()));
  await see(page.frameLocator("iframe"), "Horses stand on (0, 4)");
});

test("an old list says what its links hold, and is converted by one press", async (t) => {
  const page = await site.open(t, { viewport: { width: 360, height: 700 } });
  await page.goto(`${site.url}/teach?lang=zh-Hans`);
  await page.locator("#links [name=v]").selectOption("2");
  await page.locator("#names").fill("1\t张三\t13800138000");
  await page.reload();
  const link = page.locator("#learner-links a");
  assert.match(await link.getAttribute("href"), /13800138000/);
  await inspect(page, "teach-old-list");
  await press(page, "转换成版本 3");
  assert.doesNotMatch(await link.getAttribute("href"), /13800138000/);
  assert.equal(await link.textContent(), "张三");
});
