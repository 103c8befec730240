import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const TARGET = fileURLToPath(new URL("../../../target/", import.meta.url));

/** Starts the packaged jar under a named stage. Its URL has no slash at the end. */
export async function startFunction() {
  const server = spawn("java", ["-jar", `${TARGET}pawn-paths.jar`, "serve", "--port", "0", "--stage", "prod"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [line] = await once(server.stdout, "data", { signal: AbortSignal.timeout(30_000) });
  return { url: String(line).match(/http\S+(?=\/)/)[0], stop: () => server.kill() };
}

/** The function, a host site on a second origin, and Chromium. */
export async function startSite(launch = {}) {
  const api = await startFunction();
  const host = createServer((request, response) => {
    const query = new URL(request.url, api.url).searchParams;
    response.setHeader("content-type", `text/html; charset=${query.get("charset") ?? "utf-8"}`);
    response.end(`<!doctype html><html lang="en"><title>Course</title><meta name="viewport" content="width=device-width">
      <link rel="icon" href="data:,"><main><h1>Course</h1>${query.get("body")}</main>`);
  }).listen(0, "127.0.0.1");
  await once(host, "listening");
  const browser = await chromium.launch({
    executablePath:
      process.env.CHROMIUM ??
      String(execFileSync("sh", ["-c", "command -v chromium || command -v google-chrome"])).trim(),
    ...launch,
  });
  return {
    url: api.url,
    version: browser.version(),
    hostPage: (body) => `http://127.0.0.1:${host.address().port}/?${new URLSearchParams({ body })}`,
    /** A page that fails its test on any script error or breach of its security policy. */
    async open(test, options = {}) {
      const context = await browser.newContext({ viewport: { width: 1200, height: 900 }, locale: "en", ...options });
      const page = await context.newPage();
      page.setDefaultTimeout(15_000);
      const errors = [];
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (message) => /Content Security/.test(message.text()) && errors.push(message.text()));
      test.after(async () => {
        await context.close();
        assert.deepEqual(errors, []);
      });
      return page;
    },
    async stop() {
      await browser.close();
      host.close();
      api.stop();
    },
  };
}

/** Saves a screenshot in target/screenshots, and checks that axe finds nothing and the page fits its width. */
export async function inspect(page, name) {
  await page.screenshot({ path: `${TARGET}screenshots/${name}.png`, fullPage: true });
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.html}`)),
    [],
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "the page scrolls sideways");
}

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

export const see = (scope, text) => scope.getByText(text).first().waitFor();

export async function answer(scope, typed) {
  await scope.getByLabel("Your answer").fill(typed);
  await press(scope, "Check");
}

/** Holds back the next request that matches. The promise gives a function that lets it go. */
export async function holdNext(page, pattern) {
  const ignoreAbandoned = (error) => assert.match(error.message, /already handled/);
  let held;
  const arrived = new Promise((resolve) => {
    held = resolve;
  });
  await page.route(
    pattern,
    (route) =>
      held(() =>
        route
          .continue()
          .catch(ignoreAbandoned)
          .then(() => page.waitForTimeout(400)),
      ),
    { times: 1 },
  );
  return { arrived };
}
