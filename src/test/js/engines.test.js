import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { startFunction, TARGET } from "./harness.js";

// The main journey in Firefox and WebKit. Playwright drives only its own builds of those, so this speaks WebDriver.

const api = await startFunction();
after(api.stop);

const ENGINES = {
  firefox: {
    command: (port) => [process.env.GECKODRIVER ?? "geckodriver", `--port=${port}`],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"], binary: process.env.FIREFOX } },
  },
  webkit: {
    command: (port) => ["xvfb-run", "-a", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
  },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function until(attempt) {
  for (let tries = 100; ; tries--) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === 0) throw error;
      await setTimeout(200);
    }
  }
}

async function startBrowser(t, { command, capabilities }) {
  const port = await freePort();
  const [program, ...args] = command(port);
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn(program, args, { stdio: "ignore", detached: true, env });
  let base = `http://127.0.0.1:${port}`;
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const { value } = await (
      await fetch(base + path, { method, body: JSON.stringify(body), headers: { "content-type": "application/json" } })
    ).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  t.after(() => send("", undefined, "DELETE").finally(() => process.kill(-driver.pid)));
  await until(() => send("/status"));
  const session = await send("/session", { capabilities: { alwaysMatch: capabilities } });
  base += `/session/${session.sessionId}`;
  t.diagnostic(`${session.capabilities.browserName} ${session.capabilities.browserVersion}`);

  const finder = `(document.querySelector("pawn-quiz")?.shadowRoot ?? document).querySelector(arguments[0])`;
  const run = (script, ...values) => send("/execute/sync", { script, args: values });
  const on = (selector, action, body) =>
    until(async () => send(`/element/${Object.values(await run(`return ${finder}`, selector))[0]}/${action}`, body));
  return {
    go: (path) => send("/url", { url: api.url + path }),
    reload: () => send("/refresh", {}),
    click: async (selector) => {
      await until(() => run(`${finder}.scrollIntoView({ block: "end" })`, selector));
      await on(selector, "click", {});
    },
    type: (selector, text) => on(selector, "value", { text }),
    clear: (selector) => on(selector, "clear", {}),
    see: (selector, pattern) =>
      until(async () =>
        assert.match(await run(`const e = ${finder}; return e.value ?? e.textContent`, selector), pattern),
      ),
    shoot: async (name) => writeFile(`${TARGET}screenshots/${name}.png`, await send("/screenshot"), "base64"),
  };
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`learn, practise and check in ${name}`, async (t) => {
    const browser = await startBrowser(t, engine);
    await browser.go("/?n=6&m=6&lang=en");
    await browser.see("#paths", /^924$/);
    await browser.click('[aria-label^="Row 3, column 3"]');
    await browser.see("#paths", /^6$/);
    await browser.shoot(`${name}-learn`);

    await browser.go("/quiz?seed=alice&lang=en");
    await browser.see(".prompt", /A horse stands on \(5, 2\)/);
    await browser.type(".answer input", "14");
    await browser.reload();
    await browser.see(".answer input", /^14$/);
    await browser.clear(".answer input");
    await browser.type(".answer input", "142");
    await browser.click(".primary");
    await browser.see(".feedback", /142 is correct/);
    await browser.shoot(`${name}-practise`);
    await browser.click(".next");
    await browser.see(".answer input", /^$/);

    await browser.go("/check?lang=zh#by-hand");
    await browser.see("#input", /6 9 3 6/);
    await browser.type("#output", "5005");
    await browser.click("#send");
    await browser.see("#finding", /没有马时/);
    await browser.shoot(`${name}-check`);
  });
}
