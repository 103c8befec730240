import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { startFunction } from "./harness.js";

test("a TypeScript client generated from /openapi.json compiles, and calls every route", async (t) => {
  const api = await startFunction();
  t.after(api.stop);
  const run = (command) => execFileSync("npx", ["--no", "--", ...command.split(" ")], { stdio: "inherit" });
  run(`openapi-typescript ${api.url}/openapi.json --default-non-nullable=false -o ../../../target/client/schema.d.ts`);
  // Under node_modules, so that the compiled file finds its import.
  run(
    "tsc --strict --skipLibCheck --module es2022 --moduleResolution bundler --target es2022 --outDir node_modules/.client client.ts",
  );
  const { callEveryRoute } = await import("./node_modules/.client/client.js");
  const { problem, bank, ...facts } = await callEveryRoute(api.url);
  assert.equal(problem.code, "missing_field");
  assert.equal(bank.length, 3);
  assert.deepEqual(facts, {
    count: "6",
    posted: "formula",
    batch: 2,
    explain: "2",
    explainPosted: 7,
    path: "DDDDDDRRRRRR",
    pathPosted: "RRRRRRDDDDDD",
    picture: "<svg",
    grade: "correct",
    check: "6",
    run: "6",
    files: [200, 200, 200, 200, 200],
  });
});
