import assert from "node:assert/strict";
import { register } from "node:module";
import { test } from "node:test";
import { inputOf } from "../../main/resources/web/check/drafts.js";
import { seededRandom } from "./random.js";

register("./texts.js", import.meta.url);
const { fromSaved, toSaved } = await import("../../main/resources/web/check/saved.js");
const { doubtOnRuns, INITIAL, requests, shown, step } = await import("../../main/resources/web/check/state.js");

// The check page's state as a model: seeded, random sequences of what learners and networks do.

const OPEN = { type: "open", isOpen: true };

/** A server whose next input depends on every run. Any output with a letter in it is a window. */
function serve(wait, language) {
  const source = wait.file?.text ?? wait.source;
  if (!wait.runs) return { message: `${language} ${source}`, mended: `${source}!`, source: wait.file?.text };
  const sum = wait.runs.reduce((total, run) => total + Number(run.input.split(" ")[0]), 0);
  return {
    next: wait.runs.length < 6 ? `${1 + (sum % 20)} 9 3 6` : null,
    message: `${language} ${JSON.stringify(wait.runs)}`,
    failing: wait.runs.length > 1 ? { input: wait.runs[1].input } : null,
    read: wait.runs.map(({ output = "" }) => ({
      shape: /[a-z]/.test(output) ? "window" : "plain",
      answer: output.match(/\d+/)?.[0] ?? null,
      words: output.match(/[a-z.]+/)?.[0],
    })),
  };
}

function live(seed) {
  const random = seededRandom(seed);
  const pick = (options) => options[Math.floor(random() * options.length)];
  let state = step(INITIAL, OPEN);
  const send = (event) => {
    state = step(state, event);
  };
  /** The input that was on show when each number was typed. */
  const typedFor = new Map();
  /** Those that the learner has neither sent, nor typed over, nor cancelled. */
  const unsent = new Set();
  let wasAsked = false;
  const numberIn = (draft) => draft?.output?.match(/\d+/)?.[0];
  const late = [];
  const isAsked = (wait) => requests(state).some(({ token }) => token === wait?.token);
  const deeds = {
    type: () => {
      const draft = shown(state);
      if (!draft) return;
      const number = String(1000 + typedFor.size);
      unsent.delete(numberIn(draft));
      unsent.add(number);
      typedFor.set(number, draft.input);
      send({ type: "output", text: pick([number, `a.exe ${number}`]) });
    },
    send: () => send({ type: "send" }),
    confirm: () => {
      wasAsked ||= state.reading !== null;
      send({ type: pick(["confirm", "exact"]) });
    },
    giveUp: () => {
      unsent.delete(numberIn(shown(state)));
      send(pick([{ type: "cancel" }, { type: "silent" }, { type: "failure", failure: "crash" }]));
    },
    own: () => send({ type: "own", text: pick(["8 6 0 4", "２０，２０，４，０", "25 1 1 1"]) }),
    run: () => send({ type: pick(["correct", "remove"]), index: Math.floor(random() * state.runs.length) }),
    again: () => send({ type: "again" }),
    source: () => send(pick([{ type: "source", text: pick(["", `${random()}`]) }, { type: "check" }, { type: "fix" }])),
    keys: () => send({ type: "source", text: `${state.source}a`, typing: "insert" }),
    file: () => send({ type: "file", file: { size: 9, text: `file ${random()}` } }),
    undo: () => send({ type: pick(["undo", "redo"]), kind: pick(["source", "hand"]) }),
    language: () => send({ type: "language", language: pick(["en", "zh-Hans"]) }),
    reload: () => {
      const { language } = state;
      late.length = 0;
      state = fromSaved(JSON.parse(JSON.stringify(toSaved(state))));
      send({ type: "language", language });
      assert.ok(state.isHandOpen, "a reload closed the form");
    },
    reply: () => {
      const wait = pick(Object.values(state.waits));
      if (!isAsked(wait)) return;
      late.push({ type: "reply", token: wait.token, reply: serve(wait, state.language) });
      if (random() < 0.8) send(late.at(-1));
    },
    trouble: () => {
      const wait = pick(Object.values(state.waits));
      const trouble = pick(["slow", "failed"]);
      if (!isAsked(wait)) return;
      send({ type: "trouble", token: wait.token, trouble });
      assert.equal(isAsked(wait), trouble === "slow");
    },
    retry: () => {
      const kind = pick(["source", "hand"]);
      const wait = state.waits[kind];
      if (!wait?.trouble) return;
      send({ type: "retry", kind });
      assert.ok(isAsked(state.waits[kind]) && !isAsked(wait));
    },
    late: () => late.length > 0 && send(pick(late)),
  };
  const names = [...Object.keys(deeds), "reply", "reply", "reply", "reply", "type", "send", "send"];
  const story = [];
  let recorded = 0;
  /** The source at the time that each run was sent. */
  const ranOn = new Map();
  let sentOn = "";
  for (let i = 0; i < 150; i++) {
    const before = state;
    const deed = pick(names);
    story.push(deed);
    deeds[deed]();
    const check = (fact, what) => assert.ok(fact, `seed ${seed}: ${what}, after ${story.slice(-12)}`);
    for (const entry of [...state.runs, ...state.drafts]) {
      check(!numberIn(entry) || typedFor.get(numberIn(entry)) === entry.input, "typed text has moved to another input");
    }
    for (const run of state.runs) {
      recorded += Number(unsent.delete(numberIn(run)));
      check(!/[a-z]/.test(run.output ?? "") || (run.exact && wasAsked), "a window counts unasked");
    }
    for (const number of unsent)
      check(
        state.drafts.some((draft) => numberIn(draft) === number),
        "typed text is lost",
      );
    const isFile = before.waits.source?.file && ["reply", "late"].includes(deed);
    check(["source", "keys", "undo"].includes(deed) || isFile || state.source === before.source, "the source is lost");
    for (const [kind, part] of [
      ["source", "source"],
      ["hand", "runs"],
    ]) {
      if (JSON.stringify(state[part]) === JSON.stringify(before[part]) || ["keys", "undo"].includes(deed)) continue;
      const back = step(fromSaved(JSON.parse(JSON.stringify(toSaved(state)))), { type: "undo", kind });
      assert.deepEqual(back[part], before[part], `seed ${seed}: ${deed} cannot be undone`);
      assert.deepEqual(step(back, { type: "redo", kind })[part], state[part]);
    }
    for (const run of state.runs) if (!ranOn.has(JSON.stringify(run))) ranOn.set(JSON.stringify(run), sentOn);
    if (state.waits.hand?.recorded !== undefined && state.waits.hand.runs !== before.waits.hand?.runs)
      sentOn = state.source;
    const areOld = state.runs.some((run) => ranOn.get(JSON.stringify(run)) !== state.source);
    check(areOld === (doubtOnRuns(state) === "runsOld"), "old runs look current, or new ones look old");
    const { found, checked, waits, language } = state;
    check(
      !found || found.verdict.message === `${found.language} ${JSON.stringify(state.runs)}`,
      "the finding is stale",
    );
    check(!checked || checked.verdict.message === `${checked.language} ${checked.source}`, "the verdict is stale");
    check(waits.hand || found?.language === language, "the finding is never translated");
    check(waits.source || !checked || checked.language === language, "the verdict is never translated");
    if (deed === "language" && before.waits.source)
      check(waits.source?.source === before.waits.source.source, "a check is dropped");
    if (deed === "again" && before.runs.length > 0 && before.found?.verdict.failing) {
      check(shown(state).input === before.found.verdict.failing.input, "a recheck starts elsewhere");
    }
  }
  return recorded;
}

test("whatever happens, typed text keeps its input and is never lost", () => {
  let recorded = 0;
  for (let seed = 1; seed <= 500; seed++) recorded += live(seed * 7919);
  assert.ok(recorded > 300, `${recorded}`);
});

test("a recheck cannot lose the input that failed", () => {
  const runs = ["8 6 0 4", "20 20 4 0"].map((input) => ({ input, output: "5" }));
  let state = step({ ...INITIAL, runs }, OPEN);
  state = step(state, { type: "reply", token: state.waits.hand.token, reply: serve(state.waits.hand, "en") });
  const offline = [
    { type: "remove", index: 0 },
    { type: "again" },
    { type: "own", text: "6 6 3 3" },
    { type: "cancel" },
  ];
  assert.equal(shown(offline.reduce(step, state)).input, "20 20 4 0");
});

test("what version 1 saved opens whole", () => {
  const runs = [{ input: "6 9 3 6", output: "163" }];
  const open = (rest) => {
    const state = step(fromSaved({ runs, cleared: [], output: "16", own: "", correcting: -1, ...rest }), {
      type: "open",
      isOpen: true,
    });
    return shown(step(state, { type: "reply", token: state.waits.hand.token, reply: { next: "9 6 6 2" } }));
  };
  assert.deepEqual(open({}), { kind: "asked", input: "9 6 6 2", output: "16" });
  assert.deepEqual(open({ own: "8 6 0 4" }), { kind: "own", input: "8 6 0 4", output: "16" });
  assert.deepEqual(open({ correcting: 0 }), { kind: "correction", input: "6 9 3 6", output: "16", replaces: 0 });
});

test("an input of one's own is read as it is typed, within the judge's range", () => {
  for (const typed of ["20 20 4 0", " ２０　２０，４、０ ", "(20,20) (4,0)", "20\t20\n04 0"])
    assert.equal(inputOf(typed), "20 20 4 0");
  for (const typed of ["", "21 20 4 0", "0 1 1 1", "6 6 3", "6 6 3 3 3", "6 6 -3 3", "6.6 3 3", "6 6 3 3x"])
    assert.equal(inputOf(typed), "");
});

test("the runs that version 2 kept behind a button come back by Undo", () => {
  const cleared = [{ input: "6 9 3 6", output: "163" }];
  const state = fromSaved({
    version: 2,
    source: "a",
    checked: null,
    runs: [],
    cleared,
    failed: "",
    ownInput: "",
    drafts: [],
  });
  assert.deepEqual([state.source, state.isHandOpen], ["a", true]);
  assert.deepEqual(step(state, { type: "undo", kind: "hand" }).runs, cleared);
});

test("runs that version 2 saved do not vouch for a program that is changed later", () => {
  const state = fromSaved({ version: 2, source: "a", runs: [{ input: "6 6 3 3", output: "6" }], cleared: [] });
  assert.equal(doubtOnRuns(state), null);
  assert.equal(doubtOnRuns(step(state, { type: "source", text: "b" })), "runsOld");
});
