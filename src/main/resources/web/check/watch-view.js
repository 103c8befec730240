import { byId, onPress, setSentence, setText } from "../shared/dom.js";
import { translator } from "../shared/language.js";
import { Notice } from "../shared/notice.js";
import { setValue } from "../site/controls.js";
import { drawListing, Player } from "../site/player.js";
import { Tables } from "./tables.js";
import { tableAfter, wrongStep } from "./watching.js";

const text = translator("check");

/** Draws a learner's own program as it fills its table. */
export class WatchView {
  #tables = new Tables(byId("watch-tables"), "watchHelp");
  #notice = new Notice(() => byId("watch-start").focus());
  #player;
  #send;

  /** @param {(event: import("./watching.js").Watch) => void} send */
  constructor(send) {
    this.#send = send;
    this.#player = new Player("watch-", send);
    byId("watch-advice").after(this.#notice.element);
    byId("watch-input").oninput = () => send({ type: "typed", text: byId("watch-input").value });
    byId("watch-form").onsubmit = (event) => {
      event.preventDefault();
      send({ type: "start" });
    };
    onPress(byId("to-wrong"), () => send({ type: "toWrong" }));
  }

  /** @param {import("./state.js").State} state */
  draw({ watching, language, source }) {
    const { typed, asked, run, step, isPlaying, advice } = watching;
    byId("watch").hidden = !source.trim();
    setValue(byId("watch-input"), typed);
    setText(byId("watch-advice"), advice ? text(language, advice) : "");
    const trouble = asked && !run ? (asked.trouble ?? "loading") : null;
    this.#notice.show(language, trouble, "", trouble && asked?.trouble ? () => this.#send({ type: "retry" }) : null);
    this.#notice.element.hidden = !trouble;
    this.#player.draw(watching, run?.writes.length ?? 0, language);
    byId("watch-run").hidden = !run;
    if (!run || !asked) return;
    byId("watch-stale").hidden = source === asked.source;
    const wrong = wrongStep(run);
    const write = run.writes[step - 1];
    for (const id of ["watch-player", "watch-source", "watch-tables"]) byId(id).hidden = run.writes.length === 0;
    byId("to-wrong").hidden = wrong === undefined;
    const isOver = step === (wrong ?? run.writes.length);
    const said = write
      ? text(language, "wrote", write.line, write.element, write.value, ...write.point)
      : text(language, "nothingYet");
    // A screen reader could not keep up with the play, so it hears only single steps.
    byId("watch-said").setAttribute("aria-live", isPlaying ? "off" : "polite");
    byId("watch-said").dataset.verdict = isOver && wrong !== undefined ? "wrong" : "";
    setSentence(byId("watch-said"), isOver ? run.message : said);
    if (run.writes.length === 0) return;
    drawListing(byId("watch-source"), run.source ?? asked.source, write?.line);
    const table = tableAfter(run, step);
    const wrongPoint = wrong !== undefined && step >= wrong ? run.wrongPoint : undefined;
    const yours = { controlled: [], table };
    this.#tables.draw({ ...run, yours, wrongPoint, failing: { input: asked.input } }, language, write?.point ?? [0, 0]);
  }
}
