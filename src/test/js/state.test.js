import assert from "node:assert/strict";
import { test } from "node:test";
import { INITIAL, toSaved } from "../../main/resources/web/element/ownership.js";
import { readSaved } from "../../main/resources/web/element/saved.js";
import { shown } from "../../main/resources/web/element/series.js";
import { readSettings } from "../../main/resources/web/element/settings.js";
import { step } from "../../main/resources/web/element/state.js";
import { requests } from "../../main/resources/web/element/waits.js";
import { seededRandom } from "./random.js";

// The element's state as a model: seeded, random sequences of what learners, hosts and networks do.

/** A server with so few questions that series repeat. A question's answer is the number in its id. */
function serve({ path, body }) {
  if (body) {
    const verdict =
      body.answer === "" ? "unreadable" : body.answer === body.id.match(/e(\d+)-/)[1] ? "correct" : "wrong";
    return { verdict, read: body.answer, message: JSON.stringify([body.id, body.answer, body.table]), mistakes: [] };
  }
  const query = new URLSearchParams(path.split("?")[1]);
  const number =
    [...(query.get("seed") ?? "")].reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 100003, 1) % 40;
  return { id: query.get("id") ?? `1e${number}-abc`, level: "easy", lang: query.get("lang"), steps: [{}] };
}

/** What the first release gave an undisturbed learner, less its repeats. */
function series(seed) {
  const ids = [serve({ path: `?seed=${seed}` }).id];
  for (let round = 1; round < 60; round++) ids.push(serve({ path: `?seed=${seed} ${round} ${ids.at(-1)}` }).id);
  return [...new Set(ids)];
}

const settingsOf = (attributes, language = "en") => readSettings((name) => attributes[name] ?? null, language);

class World {
  static steps = 0;
  state = INITIAL;
  tab = new Map();
  reports = [];
  attributes = { seed: "a" };
  language = "en";

  send(event) {
    this.state = step(this.state, event, `owner ${++World.steps}`);
    this.tab.set(this.state.settings.key + this.state.settings.asked, JSON.stringify(this.state));
    this.reports.push(...this.state.news.filter(({ name }) => name === "graded").map(({ detail }) => detail));
  }

  follow() {
    const settings = settingsOf(this.attributes, this.language);
    this.send({ type: "settings", settings, kept: JSON.parse(this.tab.get(settings.key + settings.asked) ?? "null") });
  }

  reload() {
    this.state = INITIAL;
    this.follow();
  }

  settle() {
    for (let limit = 200; this.state.waits.length > 0; limit--) {
      assert.ok(limit > 0, "it never stops asking");
      const [request] = requests(this.state);
      this.send(
        request
          ? { type: "reply", token: request.token, reply: serve(request) }
          : { type: "retry", token: this.state.waits[0].token },
      );
    }
  }
}

const typedIn = ({ work }) => JSON.stringify([work.answer, work.table]);
const hasFailed = (wait) => wait.trouble && wait.trouble !== "slow";
const checksIn = ({ waits }) => waits.filter((wait) => wait.kind === "grade");
const marking = (state) => checksIn(state).filter((wait) => wait.counts && wait.typed.answer !== "");
const named = (wait) => `${wait.id} ${wait.typed.answer}`;

/** Whether `part` is `whole` with some left out. */
const isInOrder = (part, whole) => whole.reduce((at, each) => at + (each === part[at] ? 1 : 0), 0) === part.length;

function live(seed) {
  const random = seededRandom(seed);
  const pick = (options) => options[Math.floor(random() * options.length)];
  const world = new World();
  const hostSaves = [];
  const submitted = [];
  const failed = new Set();
  let pressedNext = false;
  world.follow();
  const deeds = {
    answer: () =>
      world.send({ type: "answer", text: pick(["", "7", world.state.question?.id.match(/e(\d+)/)[1] ?? ""]) }),
    cell: () =>
      world.state.scratch && world.send({ type: "cell", x: pick([0, 2]), y: pick([0, 1]), text: pick(["1", "2"]) }),
    press: () => world.send({ type: pick(["scratch", "solution", "forward"]) }),
    check: () => world.send({ type: "check" }),
    next: () => world.send({ type: "next" }),
    reload: () => world.reload(),
    save: () => hostSaves.push(JSON.stringify(toSaved(world.state))),
    restore: () =>
      readSaved(pick(hostSaves)) &&
      world.send({ type: "restore", saved: readSaved(hostSaves.findLast(readSaved)), polite: true }),
    language: () => {
      world.language = pick(["en", "zh-Hans"]);
      world.follow();
    },
    seed: () => {
      world.attributes = { seed: pick(["a", "b"]) };
      world.follow();
    },
    reply: () => {
      const request = pick(requests(world.state));
      if (request) world.send({ type: "reply", token: request.token, reply: serve(request) });
    },
    stale: () => world.send({ type: "reply", token: -1, reply: {} }),
    fail: () =>
      world.send({
        type: "trouble",
        token: pick(requests(world.state))?.token,
        trouble: pick(["slow", "busy", "failed"]),
        detail: "",
      }),
    retry: () => world.send({ type: "retry", token: pick(world.state.waits)?.token }),
  };
  const names = [...Object.keys(deeds), "reply", "reply", "reply", "reply", "answer", "check"];
  const story = [];
  for (let i = 0; i < 120; i++) {
    const before = world.state;
    const deed = pick(names);
    story.push(deed);
    deeds[deed]();
    const { state } = world;
    const check = (fact, what) => assert.ok(fact, `seed ${seed}: ${what}, after ${story.slice(-12)}`);
    if (deed === "check" && state.tokens > before.tokens && !before.grade) {
      const isRetry = state.waits.length === before.waits.length && checksIn(before).at(-1)?.trouble;
      const [last, was] = [marking(state).at(-1), marking(before).at(-1)];
      if (last?.token === state.tokens && !(isRetry && was && named(was) === named(last))) submitted.push(named(last));
    }
    if (deed === "fail") for (const wait of marking(before)) failed.add(named(wait));
    for (const wait of checksIn(state).filter(hasFailed))
      check(named(wait) === `${state.question?.id} ${state.work.answer}`, "a failed check outlived its answer");
    if (deed === "next") pressedNext = true;

    const sameLink = state.settings.asked === before.settings.asked;
    const movedOn = pressedNext && deed === "reply" && state.left.length > before.left.length;
    if (
      sameLink &&
      !movedOn &&
      !["answer", "cell"].includes(deed) &&
      /"[^"]/.test(typedIn(before).replaceAll('""', ""))
    ) {
      check(typedIn(state) === typedIn(before) && shown(state)?.id === before.question.id, "what was typed is lost");
    }
    if (["answer", "cell"].includes(deed) && state.work !== before.work) pressedNext = false;
    check(!sameLink || state.solved >= before.solved, "the score fell");
    const here = series(world.attributes.seed);
    const earned = world.reports.filter(({ id, verdict }) => verdict === "correct" && here.includes(id));
    check(state.solved <= earned.length, "the score was not earned here");
    if (shown(state)) {
      const ids = [...state.left, state.question].map(({ id }) => id);
      check(String(ids) === String(series(world.attributes.seed).slice(0, ids.length)), "it left the link's series");
    }
    if (state.grade) {
      const [id, answer, table] = JSON.parse(state.grade.message);
      const isTableTrue = table ? String(table) === String(state.work.table) : !state.scratch || !state.work.table[0];
      check(id === state.question.id && answer === state.work.answer && isTableTrue, "a verdict is stale");
    }
  }
  world.settle();
  const reported = world.reports.map(({ id, read }) => `${id} ${read}`);
  assert.ok(isInOrder(reported, submitted), `seed ${seed}: ${reported} is not in the order of ${submitted}`);
  const unharmed = submitted.filter((each) => !failed.has(each));
  assert.ok(isInOrder(unharmed, reported), `seed ${seed}: an answer was never reported`);
  return submitted.length;
}

test("whatever happens, work, scores and the series are kept", () => {
  let answers = 0;
  for (let seed = 1; seed <= 500; seed++) answers += live(seed * 7919);
  assert.ok(answers > 600);
});

/**
 * Learners take turns at one tab. A host tells them apart either by `storage-key`, or only by the state that it
 * restores. All that a learner types is their own name.
 */
function share(seed, byKey) {
  const random = seededRandom(seed);
  const pick = (options) => options[Math.floor(random() * options.length)];
  const world = new World();
  const host = new Map();
  const tried = new Map();
  const arrive = (learner, link) => {
    world.attributes = { seed: link, "storage-key": byKey ? learner : "" };
    if (byKey && random() < 0.5) world.follow();
    else world.reload();
    if (random() < 0.5) world.settle();
    if (!byKey) world.send({ type: "restore", saved: readSaved(host.get(learner + link)), polite: true });
    world.settle();
  };
  for (const learner of ["ann", "bo"]) {
    for (const link of ["a", "b"]) {
      const atHome = new World();
      atHome.attributes = { seed: link };
      atHome.follow();
      atHome.settle();
      atHome.send({ type: "answer", text: learner });
      host.set(learner + link, JSON.stringify(toSaved(atHome.state)));
    }
  }
  for (let turn = 0; turn < 12; turn++) {
    const [learner, link] = [pick(["ann", "bo"]), pick(["a", "b"])];
    arrive(learner, link);
    const { work } = world.state;
    const where = `seed ${seed}, turn ${turn}`;
    assert.match(work.answer, new RegExp(`^(${learner}\\d*)?$`), `${where}: it shows another's work`);
    if (tried.has(learner + link))
      assert.equal(JSON.stringify([work.answer, work.attempts]), tried.get(learner + link), `${where}: work is lost`);
    for (let deeds = 0; deeds < 4; deeds++) {
      world.send(pick([{ type: "answer", text: `${learner}${turn}` }, { type: "check" }, { type: "next" }]));
      world.settle();
    }
    world.send({ type: "answer", text: `${learner}${turn}` });
    host.set(learner + link, JSON.stringify(toSaved(world.state)));
    tried.set(learner + link, JSON.stringify([world.state.work.answer, world.state.work.attempts]));
  }
}

for (const byKey of [true, false]) {
  test(`learners who share a tab keep their own work, ${byKey ? "by their keys" : "by the host's states"}`, () => {
    for (let seed = 1; seed <= 200; seed++) share(seed * 7919, byKey);
  });
}

test("a state from the first release finds its place in the series", () => {
  const world = new World();
  world.follow();
  const saved = {
    version: 1,
    id: series("a")[3],
    solved: 2,
    answer: "5",
    table: [],
    attempts: 1,
    correct: false,
    solutionSeen: false,
  };
  world.send({ type: "restore", saved: readSaved(saved), polite: true });
  world.settle();
  assert.deepEqual(toSaved(world.state), saved);
  world.send({ type: "next" });
  world.settle();
  assert.equal(world.state.question.id, series("a")[4]);
});

/** A learner at the seed's first question, who has checked these answers. */
function afterChecking(...answers) {
  const world = new World();
  world.follow();
  world.settle();
  for (const text of answers) {
    world.send({ type: "answer", text });
    world.send({ type: "check" });
    world.settle();
  }
  return world;
}

for (const reloads of [true, false]) {
  test(`a learner who made the same mistake does not get another's point, ${reloads ? "after" : "without"} a reload`, () => {
    const theirs = readSaved(toSaved(afterChecking("924").state));
    const world = afterChecking("924", series("a")[0].match(/e(\d+)/)[1]);
    assert.equal(world.state.solved, 1);
    if (reloads) world.reload();
    world.send({ type: "restore", saved: theirs, polite: reloads });
    world.settle();
    world.send({ type: "check" });
    world.settle();
    const { solved, work, grade } = world.state;
    assert.deepEqual([solved, work.answer, work.attempts, grade.verdict], [0, "924", 1, "wrong"]);
  });
}
