import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startSite } from "./harness.js";

const site = await startSite();
after(site.stop);

for (const path of ["", "/", "/quiz", "/quiz/", "/check", "/check/", "/teach", "/teach/"]) {
  test(`the page at /prod${path} finds the function's root, and needs no script beside it`, async (t) => {
    const page = await site.open(t);
    const scripts = [];
    page.on("request", (request) => request.resourceType() === "script" && scripts.push(request.url()));
    await page.goto(`${site.url}${path}?lang=en#a/b`);
    const href = await page.locator("nav a").last().getAttribute("href");
    assert.equal(href.split("?")[0], `${site.url}/teach`);
    assert.deepEqual(scripts, []);
  });
}
