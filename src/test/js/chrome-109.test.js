import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { brotliDecompressSync } from "node:zlib";
import { answer, press, see, startSite, TARGET } from "./harness.js";

// The main journey in the last Chrome for Windows 7. This build of it is for Linux on x86-64.

test("a form, a quiz, a lesson and a check in Chrome 109", {
  skip: `${process.platform} ${process.arch}` !== "linux x64",
}, async (t) => {
  const executablePath = `${TARGET}chrome-109`;
  const packed = readFileSync(new URL("node_modules/@sparticuz/chromium/bin/chromium.br", import.meta.url));
  writeFileSync(executablePath, brotliDecompressSync(packed), { mode: 0o755 });
  const site = await startSite({ executablePath, args: ["--disable-gpu", "--use-gl=disabled"] });
  after(site.stop);
  assert.match(site.version, /^109\./);
  const page = await site.open(t);
  const shoot = (name) => page.screenshot({ path: `${TARGET}screenshots/chrome-109-${name}.png` });

  await page.goto(
    site.hostPage(`<script type="module" src="${site.url}/pawn-quiz.js"></script>
      <form><pawn-quiz name="q" seed="alice" required></pawn-quiz></form>`),
  );
  await answer(page, "462");
  await see(page, "with no horse on it");
  await page.reload();
  await see(page, "with no horse on it");
  await answer(page, "142");
  await see(page, "142 is correct");
  assert.equal(await page.evaluate(() => [...new FormData(document.forms[0])].join(" ")), "q,142 q-id,1e56152-orb");
  await shoot("quiz");
  await press(page, "Next question");
  await page.getByText("142 is correct").waitFor({ state: "detached" });

  await page.goto(`${site.url}/?n=6&m=6&lang=en`);
  await page.getByLabel("Row 3, column 3").click();
  await page.locator("#paths").getByText("6", { exact: true }).waitFor();
  await shoot("learn");

  await page.goto(`${site.url}/check`);
  await page.locator("#source").fill('#include <cstdio>\nint main() { puts("6"); }');
  await press(page, "Check it");
  await see(page, "the answer is");
  await shoot("check");
});
