import assert from "node:assert/strict";
import { after, test } from "node:test";
import { answer, holdNext, inspect, press, see, startSite } from "./harness.js";

const site = await startSite();
after(site.stop);

async function embed(t, tags, options) {
  const page = await site.open(t, options);
  await page.addInitScript(() => {
    window.graded = [];
    addEventListener("pawn-quiz-graded", (event) => window.graded.push(event.detail));
  });
  await page.goto(site.hostPage(`<script type="module" src="${site.url}/pawn-quiz.js"></script>${tags}`));
  return page;
}

test("a learner's whole journey, from another origin", async (t) => {
  const page = await embed(t, '<pawn-quiz level="easy" seed="alice"></pawn-quiz>');
  await see(page, "A horse stands on (5, 2)");
  assert.equal(await page.evaluate(() => performance.getEntriesByType("resource").length), 2);
  await page.getByRole("cell", { name: "Row 5, column 2, horse" }).waitFor();
  await inspect(page, "quiz-question");

  await answer(page, "6²");
  await see(page, "could not be read");
  await press(page, "Fill in the table");
  for (const [y, count] of ["1", "2", "4"].entries()) await page.getByLabel(`Row 1, column ${y}`).fill(count);
  await answer(page, "４６２");
  await see(page, "with no horse on it");
  await see(page, "first goes wrong at (1, 2)");
  await inspect(page, "quiz-wrong");

  await press(page, "Solution");
  await see(page, "First mark the controlled points");
  for (let step = 0; step < 5; step++) await press(page, "Next step");
  await inspect(page, "quiz-solution");
  for (let step = 0; step < 3; step++) await press(page, "Next step");
  await see(page, "The goal, (5, 6), holds 142.");
  await see(page, "long long f[21][21];");
  await press(page, "Fill in the table");
  assert.equal(await page.getByLabel("Row 1, column 2").inputValue(), "4");

  await answer(page, "142");
  await see(page, "142 is correct.");
  const events = await page.evaluate(() => window.graded);
  assert.deepEqual(
    events.map((event) => [event.id, event.verdict, event.attempts, event.mistakes[0]?.code, event.solutionSeen]),
    [
      ["1e56152-orb", "wrong", 1, "no_horse", false],
      ["1e56152-orb", "correct", 2, undefined, true],
    ],
  );
  await press(page, "Next question");
  await page.getByText("142 is correct.").waitFor({ state: "detached" });
  assert.equal(await page.getByLabel("Your answer").inputValue(), "");
  assert.notEqual(await page.locator("pawn-quiz").evaluate((quiz) => quiz.state.id), "1e56152-orb");
});

test("several on a page, each with its own attributes and theme", async (t) => {
  const page = await embed(
    t,
    `<script type="module" src="${site.url}/pawn-quiz.js?again"></script>
     <pawn-quiz id="a" board="6 6 3 3" hints="off" solution="off" style="--pawn-accent: #004488; --pawn-board: #dde8f5"></pawn-quiz>
     <pawn-quiz id="b" board="n=4&amp;m=5&amp;horse=0,4&amp;blocked=3,1" lang="zh-TW"></pawn-quiz>
     <pawn-quiz id="c" board="6 6 3 <b>x</b>"></pawn-quiz>`,
  );
  const [a, b, c] = ["#a", "#b", "#c"].map((id) => page.locator(id));
  await answer(a, "924");
  await see(a, "924 is not the answer.");
  assert.equal(await a.getByText("matches").count(), 0);
  assert.deepEqual(await a.getByRole("button").allInnerTexts(), ["Check", "Fill in the table"]);
  assert.equal(
    await a.getByText("Check").evaluate((button) => getComputedStyle(button).backgroundColor),
    "rgb(0, 68, 136)",
  );
  await see(b, "這些點是障礙，也算控制點：(3, 1)");
  await see(c, "y must be a whole number in plain digits, not '<b>x</b>'");
  await inspect(page, "quiz-several");

  await b.getByLabel("你的答案").fill("12");
  await b.evaluate((quiz) => quiz.setAttribute("lang", "en"));
  assert.equal(await b.getByLabel("Your answer").inputValue(), "12");
  await see(b, "These points are blocked");
});

test("by keyboard alone", async (t) => {
  const page = await embed(t, '<pawn-quiz seed="alice"></pawn-quiz>');
  await see(page, "A horse stands");
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const focused = () =>
    page.locator("pawn-quiz :focus").evaluate((element) => element.ariaLabel ?? element.textContent);
  await keys("Tab", "Tab", "Tab", "Tab", "Space", "Shift+Tab", "Shift+Tab", "Shift+Tab");
  assert.equal(await focused(), "Row 0, column 0, start");
  await keys("ArrowUp", "ArrowLeft", "1", "Enter", "1", "2", "ArrowLeft", "3");
  assert.equal(await page.getByLabel("Row 0, column 1").inputValue(), "132");
  await keys("ArrowDown", "End");
  assert.equal(await focused(), "Row 1, column 6");
  await keys("Control+End", "Tab", "7", "Enter");
  await see(page, "first goes wrong at (0, 1)");
  await keys("Tab", "Tab", "Tab", "Enter");
  await see(page, "Step 1 of 9");
  await keys("Enter");
  await see(page, "Step 2 of 9");
  await keys("Tab", "Tab", "Tab", "Tab", "Tab", "Enter");
  await page.getByText("Step 2 of 9").waitFor({ state: "hidden" });
  assert.match(await focused(), /^A pawn walks/);
});

test("a throttled request is tried again by itself, and then by one notice that says what it retries", async (t) => {
  const page = await site.open(t);
  const throttled = {
    status: 429,
    headers: { "access-control-allow-origin": "*" },
    json: { message: "Too Many Requests" },
  };
  await page.route("**/question*", (route) => route.fulfill(throttled), { times: 2 });
  await page.goto(
    site.hostPage(
      `<script type="module" src="${site.url}/pawn-quiz.js"></script><pawn-quiz seed="alice">See page 12.</pawn-quiz>`,
    ),
  );
  await see(page, "A horse stands");
  assert.ok(await page.locator("slot").evaluate((slot) => slot.hidden));

  await page.context().setOffline(true);
  await press(page, "Next question");
  await see(page, "The next question has not loaded. The server could not be reached.");
  await answer(page, "142");
  await see(page, "Your answer has not been checked. The server could not be reached.");
  assert.equal(await page.getByRole("button", { name: "Try again" }).count(), 1);
  await inspect(page, "quiz-offline");
  await page.context().setOffline(false);
  await press(page, "Try again");
  await see(page, "142 is correct.");
});

test("an answer is reported once, even after a double click or a move to the next question", async (t) => {
  const page = await embed(t, '<pawn-quiz seed="alice"></pawn-quiz>');
  await page.getByLabel("Your answer").fill("1");
  await page.getByRole("button", { name: "Check" }).dblclick({ delay: 100 });
  await see(page, "1 is not the answer.");
  assert.equal(await page.getByText("matches").count(), 0, "a weak match is shown");
  const held = await holdNext(page, "**/grade");
  await answer(page, "142");
  const release = await held.arrived;
  await press(page, "Next question");
  await release();
  await page.getByText("A horse stands on (5, 2)").waitFor({ state: "detached" });
  assert.equal(await page.locator(".feedback").textContent(), "");
  assert.deepEqual(await page.evaluate(() => window.graded.map((event) => event.verdict)), ["wrong", "correct"]);
});

test("a reload keeps a random question and its work, and the words fit what is typed", async (t) => {
  const page = await embed(t, '<pawn-quiz></pawn-quiz><pawn-quiz board="n=1&amp;m=1"></pawn-quiz>');
  const [random, tiny] = [page.locator("pawn-quiz").first(), page.locator("pawn-quiz").last()];
  await random.getByLabel("Your answer").fill("77");
  const prompt = await random.locator(".prompt").textContent();
  await press(tiny, "Fill in the table");
  await tiny.getByLabel("Row 0, column 1").fill("1");
  await press(tiny, "Check");
  await see(tiny, "right so far");
  await page.reload();
  await see(random, prompt);
  assert.equal(await random.getByLabel("Your answer").inputValue(), "77");
  await tiny.getByLabel("Row 1, column 1").fill("2");
  assert.equal(await tiny.locator(".feedback").textContent(), "");
  await answer(tiny, "5");
  await see(tiny, "Your table is right. Copy");
});

test("a state that is damaged, or another board's, changes nothing; and storage may be blocked", async (t) => {
  const page = await site.open(t);
  await page.addInitScript(() => Object.defineProperty(window, "sessionStorage", { get: () => null.blocked }));
  await page.goto(
    site.hostPage(
      `<script type="module" src="${site.url}/pawn-quiz.js"></script><pawn-quiz></pawn-quiz><pawn-quiz board="6 6 3 3"></pawn-quiz>`,
    ),
  );
  const state = { version: 1, id: "1e56153-orb", solved: 0, answer: "9", table: [] };
  for (const [i, accepted] of [true, false].entries()) {
    const quiz = page.locator("pawn-quiz").nth(i);
    await quiz.getByLabel("Your answer").fill("5");
    assert.equal(await quiz.evaluate((element, saved) => element.restore(saved), state), accepted);
    await quiz.getByLabel("Your answer").waitFor();
    assert.equal(await quiz.getByLabel("Your answer").inputValue(), "5");
  }
});

test("it fits a centred flex column with small root type, and keeps its arrow keys", async (t) => {
  const page = await embed(
    t,
    `<style>html { font-size: 62.5% } main { display: flex; flex-direction: column; align-items: center }</style>
     <script>keys = 0; onkeydown = () => keys++</script><pawn-quiz level="expert" seed="bob"></pawn-quiz>`,
    { viewport: { width: 390, height: 740 } },
  );
  await press(page, "Fill in the table");
  await page.getByLabel("Row 0, column 0,").press("ArrowDown");
  const { x, width } = await page.locator(".card").boundingBox();
  assert.ok(x >= 0 && x + width <= 390 && width > 350);
  assert.equal(await page.locator(".prompt").evaluate((prompt) => getComputedStyle(prompt).fontSize), "16px");
  assert.equal(await page.evaluate(() => window.keys), 0);
});

for (const level of ["easy", "hard", "expert"]) {
  test(`${level} on a 360 px screen`, async (t) => {
    const page = await embed(t, `<pawn-quiz level="${level}" seed="bob" lang="zh-CN"></pawn-quiz>`, {
      viewport: { width: 360, height: 740 },
    });
    await press(page, "看题解");
    for (let step = 0; step < 4; step++) await press(page, "下一步");
    await inspect(page, `quiz-phone-${level}`);
  });
}
