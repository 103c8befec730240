import assert from "node:assert/strict";
import { after, test } from "node:test";
import { inspect, press, see, startSite } from "./harness.js";

const site = await startSite();
after(site.stop);

/** A learner's program whose edges start again at 1, in a 32-bit table. */
function buggy(line) {
  const [n, m, x, y] = line.split(" ").map(Number);
  const row = new Int32Array(m + 1);
  for (let i = 0; i <= n; i++) {
    for (let j = 0; j <= m; j++) {
      const closed = (i === x && j === y) || Math.abs((i - x) * (j - y)) === 2;
      row[j] = closed ? 0 : i === 0 || j === 0 ? 1 : row[j] + row[j - 1];
    }
  }
  return String(row[m]);
}

const runs = (page, count) => page.waitForFunction((n) => document.querySelectorAll("#runs li").length === n, count);

for (const [lang, width, colorScheme, bug] of [
  ["en", 1280, "light", "long long"],
  ["zh-Hans", 360, "light", "边界上过了控制点"],
  ["zh-Hant", 1920, "dark", "存不下"],
]) {
  test(`a whole check by keyboard: ${lang}, ${width} px`, async (t) => {
    const page = await site.open(t, { colorScheme, viewport: { width, height: 800 } });
    await page.goto(`${site.url}/check?lang=${lang}#by-hand`);
    await page.locator("#output").click();
    let count = 0;
    while (await page.locator("#input").isVisible()) {
      await page.keyboard.type(buggy(await page.locator("#input").textContent()));
      await page.keyboard.press("Control+Enter");
      await runs(page, ++count);
      if (count === 2) await inspect(page, `check-finding-${lang}`);
      for (const _ of [1, 2]) await page.keyboard.press("Tab");
    }
    assert.ok(count <= 12);
    await see(page, bug);
    assert.equal(await page.locator('#tables .yours [data-mark="wrong"]').count(), 1);
    await inspect(page, `check-done-${lang}`);
  });
}

test("a judge's test, a correction, a reload, a double click and a lost connection", async (t) => {
  const page = await site.open(t);
  await page.goto(`${site.url}/check`);
  await page.getByText("Python, Java or another language").click();
  await page.getByText("Use a test that the judge").click();
  await page.getByLabel("Its input").fill("25 25 4 0");
  await press(page, "Use it");
  await see(page, "The first two are from 1 to 20");
  await page.getByLabel("Its input").fill("２０ ２０ ４ ０");
  await press(page, "Use it");
  await page.getByLabel("Paste what it printed").fill("<b>642789722</b>");
  await page.reload();
  await see(page, "Your own test");
  await press(page, "Send");
  await see(page, "We read 642789722");
  await press(page, "Yes, my program printed that");
  await see(page, "printed '<b>642789722</b>'");
  await see(page, "more than the answer");
  await inspect(page, "check-large");

  await press(page, "Correct");
  await page.getByLabel("Paste what it printed").fill("56477364570");
  await page.context().setOffline(true);
  await press(page, "Send");
  await see(page, "could not be reached");
  await page.context().setOffline(false);
  await press(page, "Try again");
  await see(page, "No bug has been found so far");

  await page.getByRole("button", { name: "It crashed" }).dblclick({ delay: 150 });
  await see(page, "the program crashed");
  await page.reload();
  await see(page, "the program crashed");
  await runs(page, 2);
  await press(page, "I changed my program: start again");
  await see(page, "First, the input that failed");
  assert.equal(await page.locator("#input").textContent(), "6 9 3 6");
  await press(page.locator("#history"), "Undo");
  await runs(page, 2);
});

test("a window's words and its time are each asked about once", async (t) => {
  const page = await site.open(t, { viewport: { width: 360, height: 640 } });
  await page.goto(`${site.url}/check#by-hand`);
  const box = page.getByLabel("Paste what it printed");
  await box.fill("Input:\n6 9 3 6\n163\n[Finished in 40.2s]");
  await press(page, "Send");
  await see(page, "The window shows 40 seconds");
  await press(page, "No, it came at once");
  await see(page, "Did your program also print “Input:”?");
  await inspect(page, "check-window");
  await runs(page, 0);
  await press(page, "No, the window added it");
  await see(page, "6 9 3 6 → 163");
  await page.reload();
  await box.fill("Input:\n9 6 6 2\n670\n[Finished in 31s]");
  await press(page, "Send");
  await see(page, "9 6 6 2 → 670");
  await box.fill("20 20 2 17\n1\nProcess exited after 300 seconds with return value 0");
  await press(page, "Send");
  await press(page, "Yes, I had to wait");
  await see(page, "the program ran too long");
});

test("a plain window counts at once, and one that crashed or holds a program does not", async (t) => {
  const page = await site.open(t, { viewport: { width: 360, height: 640 } });
  await page.goto(`${site.url}/check#by-hand`);
  const box = page.getByLabel("Paste what it printed");
  await box.pressSequentially("6\n9 3 6\n163\nD:\\P1002>");
  await press(page, "Send");
  await see(page, "6 9 3 6 → 163");
  await box.fill("9 6 6 2\n\nProcess exited after 2.1 seconds with return value 3221225477");
  await press(page, "Send");
  await see(page, "Did it crash, or is it still running?");
  await box.fill("670");
  await box.press("Enter");
  await runs(page, 2);
  await box.fill('#include <cstdio>\nint main() { puts("6"); }');
  await press(page, "Send");
  await page.getByRole("heading", { name: "There is something to fix" }).waitFor();
  assert.match(await page.locator("#source").inputValue(), /puts/);
  assert.equal(await box.inputValue(), "");
});

test("runs that were saved at version 1 open whole", async (t) => {
  const page = await site.open(t);
  await page.goto(`${site.url}/pawn-quiz.js`);
  const saved = `{"runs":[{"input":"20 20 4 0","output":"642789722"},{"input":"9 6 6 2","failure":"crash"}],
    "output":"16","own":"8 6 0 4","correcting":-1,"cleared":[]}`;
  await page.evaluate((value) => sessionStorage.setItem("pawn-paths check", value), saved);
  await page.goto(`${site.url}/check`);
  await runs(page, 2);
  assert.match(await page.locator("#runs").textContent(), /20 20 4 0.*642789722.*9 6 6 2/s);
  assert.equal(await page.locator("#edit-input").inputValue(), "8 6 0 4");
  assert.equal(await page.locator("#output").inputValue(), "16");
});

test("the form stays open through a reload, Enter sends a 1, and a removed run comes back by Ctrl+Z", async (t) => {
  const page = await site.open(t, { viewport: { width: 360, height: 640 } });
  await page.goto(`${site.url}/check`);
  await page.locator("#source").fill("print(1)");
  await press(page, "Check it");
  await press(page, "Check it by hand");
  await page.waitForFunction(() => document.activeElement.id === "step");
  assert.ok((await page.locator("#output").boundingBox()).y < 640);
  await page.reload();
  await page.getByText("Use a test that the judge failed you on").click();
  await page.getByLabel("Its input").fill("1 1 0 1");
  await page.getByLabel("Its input").press("Enter");
  await page.keyboard.type("1");
  await page.keyboard.press("Enter");
  await press(page, "Remove");
  await page.locator("#run-0").waitFor({ state: "detached" });
  await page.keyboard.press("Control+Z");
  await see(page, "1 1 0 1 → 1");
  await page.locator("#source").fill("print(2)");
  await see(page, "has changed since these runs");
  await inspect(page, "check-old-runs");
});
