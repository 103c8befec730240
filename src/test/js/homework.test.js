import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { compareWithList } from "../../main/resources/web/teach/absent.js";
import { inspect, press, see, startSite } from "./harness.js";

const site = await startSite({ args: ["--host-resolver-rules=MAP school.test 127.0.0.1"] });
const root = mkdtempSync(join(tmpdir(), "homework-"));
after(async () => {
  await site.stop();
  rmSync(root, { recursive: true });
});

const example = (name) => readFileSync(new URL(`../resources/examples/${name}`, import.meta.url));
const RIGHT = readFileSync(new URL("../resources/programs/right.cpp", import.meta.url));
const folder = join(root, "七班");
for (const [path, content] of Object.entries({
  "01张三.cpp": RIGHT,
  "02李四/old.cpp": RIGHT,
  "02李四/new.cpp": example("int-table.cpp"),
  "03王五.c": example("edges-all-ones.c"),
  "04赵六.cpp": example("plain-search.cpp"),
  "05孙七.cpp": example("missing-semicolon.cpp"),
  "<i>main.cpp": example("int-and-sides-swapped.cpp"),
})) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
}
execFileSync("python3", ["-m", "zipfile", "-c", "class.zip", "七班"], { cwd: root });

const row = (page, name) => page.locator("#class-rows details", { has: page.locator("strong", { hasText: name }) });

async function visit(t, lang, options) {
  const page = await site.open(t, options);
  page.setDefaultTimeout(60_000);
  await page.goto(`${site.url}/teach?lang=${lang}`);
  await page.locator("#drop").waitFor();
  return page;
}

test("a zip is marked, corrected and printed, and a reload loses nothing", async (t) => {
  const page = await visit(t, "zh-Hans");
  await page.locator("#zip-input").setInputFiles(join(root, "class.zip"));
  await page.locator("#class-rows details").first().waitFor();
  await page.reload();
  await see(page, "共 6 份作业，2 份通过。");
  await page.locator("#homework-names").fill("姓名\n张三\n李四\n王五\n赵六\n孙七\n周八\n吴九");
  await see(page, "没有找到这 2 人的作业：周八、吴九。");

  await row(page, "<i>main").locator("summary").click();
  await page.getByLabel("这份作业属于").fill("周八");
  await page.getByRole("button", { name: "改为该学生的作业" }).dblclick();
  await see(page, "没有找到这 1 人的作业：吴九。");
  await row(page, "李四").locator("summary").click();
  await page.getByLabel("要批改的文件").selectOption("02李四/new.cpp");
  await row(page, "李四").locator("mark", { hasText: "应改用 long long" }).waitFor();
  await page.reload();
  await see(page, "共 6 份作业，1 份通过。");
  assert.equal(await page.locator("#homework-error").textContent(), "");
  await row(page, "王五").locator("summary").click();
  await row(page, "王五").locator("mark").first().waitFor();
  await inspect(page, "homework");

  const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#class-csv").click()]);
  assert.match(readFileSync(await download.path(), "utf8"), /^"周八","<i>main.cpp","未通过",.*,\d+\r$/m);
  const [report] = await Promise.all([page.waitForEvent("popup"), page.locator("#class-report").click()]);
  await see(report, "过河卒作业批改报告");
  assert.ok(
    await report.$$eval(
      ".tables",
      (all) => all.length > 0 && all.every((each) => each.scrollWidth <= each.clientWidth),
    ),
  );
  await inspect(report, "homework-report");

  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "批改另一个班");
  await page.locator("#marked").waitFor({ state: "hidden" });
});

test("a folder is dropped on a narrow window, and a lost connection is told", async (t) => {
  const page = await visit(t, "en", { viewport: { width: 360, height: 740 } });
  const browser = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"])
    await browser.send("Input.dispatchDragEvent", {
      type,
      x: 50,
      y: 200,
      data: { items: [], files: [folder], dragOperationsMask: 1 },
    });
  await page.locator("#class-rows details").first().waitFor();
  await page.context().setOffline(true);
  await page.locator("#homework-judge").selectOption("luogu");
  await see(page, "The program does not answer");
  await page.context().setOffline(false);
  await see(page, "No bug was found in 2 of 6 programs.");
  await page.locator("#folder-input").setInputFiles(folder);
  await page
    .locator("#zip-input")
    .setInputFiles({ name: "late.rar", mimeType: "application/x-rar", buffer: Buffer.from("Rar!") });
  await see(page, "We can open only a zip");
  await see(page, "No bug was found in 2 of 6 programs.");
  await inspect(page, "homework-narrow");
});

test("another site cannot drop a class, and any other address says how to get the jar", async (t) => {
  const page = await site.open(t);
  await page.goto(site.hostPage(""));
  const [refusal] = await Promise.all([
    page.waitForEvent("requestfailed"),
    page.evaluate(
      (url) => fetch(url, { method: "POST", body: '[{"path":"a.c","bytes":1,"saved":0}]\n;' }).catch(() => {}),
      `${site.url}/local/homework`,
    ),
  ]);
  assert.match(refusal.url(), /homework$/);
  await page.goto(`${site.url.replace("127.0.0.1", "school.test")}/teach`);
  await see(page, "Double-click the file");
  assert.ok(await page.locator("#drop").isHidden());
});

test("a zip on Check is sent on to Teach", async (t) => {
  const page = await site.open(t);
  await page.goto(`${site.url}/check`);
  await page.locator("#file").setInputFiles(join(root, "class.zip"));
  await see(page, "To mark a whole class, go to Teach");
  assert.equal(await page.locator("#source").inputValue(), "");
});

for (const [list, handedIn, absent] of [
  ["张三|张三丰|李四", "07张三丰-过河卒|李 四", "张三"],
  ["Ann Lee|José Ruiz|Li Na|Bo Wu", "leeann|Ruiz_Jose (jr7)|linan", "Li Na|Bo Wu"],
  ["1 20260001 张三|2 20260002 李四|3 20260003 王五", "20260002_p1002|03|hw 1 v2", "张三"],
  ["07 王伟|12 王伟|2 李四", "12王伟|2号", "07 王伟"],
  ["王伟|王伟|李四", "王伟 #71|李四", "王伟"],
])
  test(`who handed in nothing: ${list}`, () => {
    const rows = list.split("|").map((line) => ({ line, name: line.replace(/^[\d ]+/, "") }));
    assert.deepEqual(compareWithList(rows, handedIn.split("|")).absent, absent.split("|"));
  });

test("a name inside a longer one is only a guess", () => {
  const list = ["张三", "李四"].map((name) => ({ name, line: name }));
  assert.deepEqual(compareWithList(list, ["张三丰", "李四-过河卒"]).guessed, ["张三丰"]);
});
