import assert from "node:assert/strict";
import { test } from "node:test";
import { readSaved } from "../../main/resources/web/element/saved.js";
import { readSettings } from "../../main/resources/web/element/settings.js";
import { INITIAL, requests, shown, step, toSaved } from "../../main/resources/web/element/state.js";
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
  state = INITIAL;
  tab = new Map();
  reports = [];
  /** The tokens of the answers whose verdicts have arrived. */
  marked = [];
  attributes = { seed: "a" };
  language = "en";

  send(event) {
    this.state = step(this.state, event);
    this.tab.set(this.state.settings.asked, JSON.stringify(this.state));
    this.reports.push(...this.state.news.filter(({ name }) => name === "graded").map(({ detail }) => detail));
  }

  follow() {
    const settings = settingsOf(this.attributes, this.language);
    this.send({ type: "settings", settings, kept: JSON.parse(this.tab.get(settings.asked) ?? "null") });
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
const marking = ({ waits }) => waits.filter((wait) => wait.kind === "grade" && wait.counts && wait.typed.answer !== "");

function live(seed) {
  const random = seededRandom(seed);
  const pick = (options) => options[Math.floor(random() * options.length)];
  const world = new World();
  const hostSaves = [];
  const submitted = [];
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
    if (deed === "check" && marking(state).length > marking(before).length)
      submitted.push(`${state.question.id} ${state.work.answer}`);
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
    check(state.solved >= before.solved, "the score fell");
    if (shown(state)) {
      const ids = [...state.left, state.question].map(({ id }) => id);
      check(String(ids) === String(series(world.attributes.seed).slice(0, ids.length)), "it left the link's series");
    }
    if (state.grade) {
      check(
        state.grade.message ===
          JSON.stringify([state.question.id, state.work.answer, state.scratch ? state.work.table : null]),
        "a verdict is stale",
      );
    }
  }
  world.settle();
  assert.deepEqual(
    world.reports.map(({ id, read }) => `${id} ${read}`).sort(),
    submitted.sort(),
    `seed ${seed}: each answer is reported once`,
  );
  return submitted.length;
}

test("whatever happens, work, scores and the series are kept", () => {
  let answers = 0;
  for (let seed = 1; seed <= 500; seed++) answers += live(seed * 7919);
  assert.ok(answers > 600);
});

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
