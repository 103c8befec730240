import assert from "node:assert/strict";
import { register } from "node:module";
import { test } from "node:test";
import { seededRandom } from "./random.js";

register("./texts.js", import.meta.url);
const WEB = "../../main/resources/web";
const { pathRequests } = await import(`${WEB}/playground/browsing.js`);
const { copies, filmOf, INITIAL, programRequests, step, toSaved } = await import(`${WEB}/playground/state.js`);
const { explanationOf, requestsOf } = await import(`${WEB}/site/editing.js`);
const { boardQuery } = await import(`${WEB}/site/query.js`);

// Learn's state as a model: seeded, random sequences of what a teacher and a network do.

/** Every count of a board is a number that only that board has. */
function explain(path) {
  const query = new URLSearchParams(path.split("?")[1]);
  const points = (name) => query.getAll(name).map((point) => point.split(",").map(Number));
  const board = {
    n: Number(query.get("n")),
    m: Number(query.get("m")),
    horses: points("horse"),
    blocked: points("blocked"),
  };
  const table = Array.from({ length: board.n + 1 }, () => Array(board.m + 1).fill("1"));
  return {
    board,
    table,
    paths: countOf(board),
    controlled: [...board.horses, ...board.blocked],
    memory: {},
    searchSteps: "9",
  };
}

const countOf = (board) => boardQuery(board).replace(/\D/g, "9");
const piecesOf = ({ horses, blocked }) => [...horses, ...blocked].map(String).sort();

function live(seed) {
  const random = seededRandom(seed);
  const pick = (options) => options[Math.floor(random() * options.length)];
  let state = INITIAL;
  const send = (event) => {
    state = step(state, event);
  };
  const edit = (event) => send({ type: "edit", event });
  const answer = () =>
    requestsOf(state.editing).map(({ token, path }) => edit({ type: "reply", token, reply: explain(path) }));
  const open = (query) => {
    edit({ type: "link", query });
    answer();
  };
  open("n=2&m=2&horse=7,4");
  let point;
  const deeds = {
    line: () =>
      edit({ type: "line", text: pick(["3 3 1 1", "２，３，０，２", "2 2 9 9"]), isFinished: random() < 0.5 }),
    badLine: () =>
      edit({ type: "line", text: pick(["3 3 1", "3 3 1 1 1", "200 2 1 1", "-2 2 1 1", ""]), isFinished: true }),
    size: () => edit({ type: pick(["n", "m"]), text: pick(["1", "3", "", "150"]) }),
    click: () => {
      point = [pick([0, 1]), pick([0, 1])];
      edit({ type: "pick", point });
    },
    piece: () => edit({ type: "piece", piece: pick(["horses", "blocked"]) }),
    reply: answer,
    fail: () => edit({ type: "trouble", token: state.editing.wait?.token ?? -1, trouble: pick(["slow", "failed"]) }),
    retry: () => edit({ type: "retry" }),
    stale: () => edit({ type: "reply", token: -1, reply: explain("?n=1&m=1") }),
    hide: () => send({ type: "hides", value: !state.hides }),
    method: () => send({ type: "method", value: pick(["search", "table", "one-row"]) }),
    move: () => send({ type: pick(["forward", "back", "play", "tick"]), isCalm: random() < 0.5 }),
    end: () => send({ type: "seek", step: filmOf(state)?.steps ?? 0 }),
    browse: () => send({ type: "browse", event: { type: pick(["next", "previous"]) } }),
    path: () => {
      for (const { token, path } of pathRequests(state.browsing, explanationOf(state.editing))) {
        const event =
          random() < 0.3 ? { type: "trouble", trouble: "failed" } : { type: "reply", reply: { moves: path } };
        send({ type: "browse", event: { ...event, token } });
      }
    },
    program: () =>
      programRequests(state).map(({ token, path }) => send({ type: "reply", token, reply: { source: path } })),
    reload: () => {
      const query = boardQuery(state.editing.board);
      state = { ...INITIAL, ...JSON.parse(JSON.stringify(toSaved(state))) };
      open(query);
    },
  };
  const story = [];
  for (let i = 0; i < 100; i++) {
    const before = state;
    const deed = pick([...Object.keys(deeds), "reply", "reply", "click"]);
    story.push(deed);
    deeds[deed]();
    const check = (fact, what) => assert.ok(fact, `seed ${seed}: ${what}, after ${story.slice(-10)}`);
    const { board, wait } = state.editing;
    const was = before.editing;
    const explanation = explanationOf(state.editing);
    check(explanation ? explanation.paths === countOf(board) : wait, "the count is another board's, or never comes");
    if (deed === "click") {
      const seen = was.wait?.board && was.wait.trouble !== "failed" ? was.wait.board : was.board;
      const has = (each) => piecesOf(each).includes(String(point));
      check(has(board) !== has(seen), "a click is lost");
      const others = (each) => String(piecesOf(each).filter((piece) => piece !== String(point)));
      const meant = was.wait?.ifRefused === "badPiece" ? was.wait.board : seen;
      check(others(board) === others(meant), "a click changed another point");
    } else if (!["reply", "fail", "retry"].includes(deed)) {
      check(boardQuery(board) === boardQuery(was.board), "the board changed unasked");
    }
    if (wait?.trouble === "failed") check(explanation, "a lost connection took the counts away");
    if (deed === "size" && wait?.ifRefused === "badSize")
      check(String(piecesOf(wait.board)) === String(piecesOf(was.wait?.board ?? was.board)), "a size moved a piece");
    if (deed !== "hide") check(state.hides === before.hides, "what is hidden changed by itself");
    if (state.hides && explanation) {
      const { value } = filmOf(state).at(state.at.step).lookAt(board.n, board.m);
      check(["", "?"].includes(value) && !copies(state).paths, "a hidden answer shows");
    }
    const { path, typed, wait: nextPath } = state.browsing;
    if (state.hides) check(!path && !typed, "a path gives the answer away");
    if (path) check(path.moves === `v1/path?${boardQuery(board)}&index=${path.number - 1n}`, "the path is another's");
    if (!nextPath || nextPath.trouble)
      check(typed === String(path?.number ?? ""), "the path's number is not the path's");
    if (wait)
      assert.deepEqual(Object.values(copies(state)), [undefined, undefined, undefined], "Copy gives an older board");
    else check(copies(state).link.startsWith(`?${boardQuery(board)}&`), "Copy gives another board");
    if (state.program.reply)
      check(state.program.reply.source.includes(`method=${state.method}&`), "the program is another method's");
  }
}

test("whatever happens, the board, its count and what is hidden stay true", () => {
  for (let seed = 1; seed <= 400; seed++) live(seed * 7919);
});
