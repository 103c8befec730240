import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { inspect, press, see, startSite } from "./harness.js";

const site = await startSite();
const folder = mkdtempSync(join(tmpdir(), "pawn 批量-"));
after(site.stop);
after(() => rmSync(folder, { recursive: true }));

const python = (marks, table, sum = "f[i][j] = (f[i - 1][j] if i else 0) + (f[i][j - 1] if j else 0)") => `
n, m, x, y = map(int, input().split())
closed = ${marks}
f = ${table}
for a, b in [(0, 0), (1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]:
    if 0 <= x + a <= n and 0 <= y + b <= m:
        closed[x + a][y + b] = 1
f[0][0] = 1
for i in range(n + 1):
    for j in range(m + 1):
        if closed[i][j]:
            f[i][j] = 0
        elif i or j:
            ${sum}
print(f[n][m])
`;
const ROWS = "[[0] * (m + 1) for _ in range(n + 1)]";
const SHARED = "[[0] * (m + 1)] * (n + 1)";
const ADDING = "f[i][j] += (f[i - 1][j] if i else 0) + (f[i][j - 1] if j else 0)";

/** Does what the page says. The learner's actions are: open, copy, paste, run, select, copy, paste and send. */
async function checkAtOnce(t, tongue, withLines) {
  const page = await site.open(t, { viewport: { width: 360, height: 740 } });
  await page.goto(`${site.url}/check`);
  await page.locator("#hand-title").click();
  await page.locator("#tongue label", { hasText: tongue }).click();
  await inspect(page, `batch-${tongue}`);
  const file = join(folder, tongue === "Java" ? "Main.java" : "a.py");
  writeFileSync(file, withLines(await page.locator("#harness").textContent()));
  const [command, ...words] = tongue === "Java" ? ["java", "Main.java"] : ["python3", "a.py"];
  const printed = execFileSync(command, words, { cwd: folder, encoding: "utf8", timeout: 120_000 });
  await page.locator("#output").fill(`D:\\oi>run\n${printed}\nProcess finished with exit code 0`);
  await press(page, "Send");
  await see(page, "The check has finished");
  return page;
}

for (const [name, program, words] of [
  ["a right program", python(ROWS, ROWS), "No bug was found"],
  ["marks whose rows are one list", python(SHARED, SHARED), "one and the same list"],
  ["a table whose rows are one list", python(ROWS, SHARED, ADDING), "one and the same list"],
  ["a prompt", python(ROWS, ROWS).replace("input()", 'input("请输入：")'), "prints more than the answer"],
])
  test(`Python, with one paste: ${name}`, async (t) => {
    await see(await checkAtOnce(t, "Python", (lines) => lines + program), words);
  });

test("Java, with one paste", async (t) => {
  const program = readFileSync(new URL("../resources/programs/pupil.java.txt", import.meta.url), "utf8");
  const withLines = (lines) =>
    program.replaceAll('"BUGS"', '"int32"').replace(/void main\(.*\{/, (head) => head + lines);
  await see(await checkAtOnce(t, "Java", withLines), "too big for int");
});
