import assert from "node:assert/strict";
import { test } from "node:test";
import { readNames } from "../../main/resources/web/teach/names.js";
import { fromSaved, learnersOf, requests, step, toSaved } from "../../main/resources/web/teach/state.js";
import { seededRandom } from "./random.js";

for (const [pasted, expected] of [
  ["张三\r\n李四\r\n", "张三|李四"],
  ["\ufeff姓名\n张三\n\n张三", "-姓名|张三|张三 (2)"],
  ["学号\t姓名\t性别\n1\t张三\t男", "-学号 姓名 性别|1 张三 男"],
  ["20260101\t张三", "20260101 张三"],
  ["No.,Name\n1,Ann Lee", "-No.,Name|1,Ann Lee"],
  ["张三、李四，王五;赵六", "张三|李四|王五|赵六"],
  ["张三、李四\n王五、赵六", "张三|李四|王五|赵六"],
  ["张三 李四　欧阳小明", "张三|李四|欧阳小明"],
  ["张　三\n李四", "张 三|李四"],
  ["Ann Lee, Bo Chen", "Ann Lee|Bo Chen"],
  ["Lee, Ann\nChen, Bo", "Lee, Ann|Chen, Bo"],
  ["#接龙\n1. 张三\n2、李四\n（3）王五", "-#接龙|张三|李四|王五"],
  ["1.张三 2.李四", "张三|李四"],
  ["@张三 @李四", "张三|李四"],
  ["张三\t李四\t王五", "张三|李四|王五"],
  ["张三\t男", "张三 男"],
  ["1、张三，男\n2、李四，女", "张三，男|李四，女"],
  ["张三 李四 王 五\n赵六,孙七。", "张三|李四|王 五|赵六|孙七"],
  ["1 张三 2 李四 3 王五", "张三|李四|王五"],
  ["阿依古丽·买买提 张三", "阿依古丽·买买提|张三"],
  ["7.1班 张三", "7.1班 张三"],
  ['1\t"张\n三"\n2\t李四', "1 张 三|2 李四"],
  ["1,2,3", "1|2|3"],
]) {
  test(`a class list: ${JSON.stringify(pasted)}`, () => {
    assert.equal(
      readNames(pasted)
        .map(({ name, isHeading }) => (isHeading ? "-" : "") + name)
        .join("|"),
      expected,
    );
  });
}

test("the names that version 1 saved give the links that they gave", () => {
  assert.equal(
    learnersOf(fromSaved(null, "1. 张三\nbo"))[0].path,
    "quiz?level=easy&seed=1.+%E5%BC%A0%E4%B8%89&lang=en",
  );
});

test("whatever happens, what is typed is kept, and all that is shown or saved is true of it", () => {
  let files = 0;
  for (let seed = 1; seed <= 300; seed++) {
    const random = seededRandom(seed * 7919);
    const pick = (options) => options[Math.floor(random() * options.length)];
    let state = fromSaved(null, null);
    const typed = structuredClone(state.forms);
    const send = (event) => {
      state = step(state, event);
    };
    const type = (form, name, value) => {
      typed[form][name] = value;
      send({ type: "field", form, name, value });
    };
    const deeds = [
      () => type(pick(Object.keys(typed)), "seed", pick(["", "a", "七班"])),
      () => type(pick(["sheets", "bank"]), "count", pick(["３", "0", "40"])),
      () => type("links", "names", pick(["姓名\n张三", "张三\n张三"])),
      () => send({ type: "tick", name: pick(["姓名", "张三"]), isLearner: random() < 0.5 }),
      () => send({ type: "catches", isOpen: random() < 0.7 }),
      () => send({ type: "ask", job: pick(["tests", "bank"]) }),
      () => send({ type: "trouble", token: pick(requests(state))?.token, trouble: "failed" }),
      () => {
        const { token, path } = pick(requests(state)) ?? {};
        send({ type: "reply", token, reply: { path, tests: path } });
      },
      () => {
        send({ type: "print", chance: "picked" });
        assert.equal(state.effect === null, typed.sheets.count === "0");
        if (state.effect) typed.sheets.seed ||= "picked";
      },
      () => {
        const links = learnersOf(state);
        state = fromSaved(JSON.parse(JSON.stringify(toSaved(state))), null);
        assert.deepEqual(learnersOf(state), links, "a reload changed the links");
      },
    ];
    for (let i = 0; i < 60; i++) {
      pick(deeds)();
      assert.deepEqual(state.forms, typed);
      const shown = [state.catches?.tests, state.effect?.open, state.effect?.save?.path].filter(Boolean);
      for (const path of shown) {
        const form = path.startsWith("worksheet") ? "sheets" : path.includes("judge") ? "tests" : "bank";
        assert.equal(new URLSearchParams(path.split("?")[1]).get("seed"), typed[form].seed, `seed ${seed}`);
      }
      if (state.effect?.save) files++;
    }
  }
  assert.ok(files > 100);
});
