import { make, onPress } from "../shared/dom.js";
import { translator } from "../shared/language.js";

// One learner of the marked class: the verdict, the program with its lines, and the teacher's corrections.

/** @typedef {import("./homework.js").Program} Program */

const text = translator("teach");
/** A longer file is no learner's own work. */
const MAX_LINES = 2000;

/**
 * @param {Program} program
 * @param {string} language
 */
function listingOf({ text: source, verdict }, language) {
  const lines = [...(verdict.lines ?? []), ...(verdict.bugs ?? []).flatMap((bug) => bug.lines)];
  const said = new Map(lines.map(({ number, message }) => [number, message]));
  const all = source.trimEnd().split(/\r\n?|\n/, MAX_LINES);
  return make(
    "pre",
    { class: "listing", tabindex: "0", role: "group", "aria-label": text(language, "program") },
    ...all.map((line, i) => {
      const message = said.get(i + 1);
      return message ? make("mark", {}, line, make("em", {}, message)) : make("span", {}, `${line}\n`);
    }),
  );
}

/**
 * @param {string} name
 * @param {Program} program
 * @param {import("./homework.js").Homework} homework
 * @param {string} language
 */
function correctionsOf(name, { file, files }, homework, language) {
  const choice = make("select", {}, ...files.map((value) => make("option", { value }, value)));
  choice.value = file;
  choice.onchange = () => homework.change("choose", { name, file: choice.value });
  const to = make("input", { list: "known-names", maxlength: "100", autocomplete: "off" });
  const buttons = /** @type {const} */ (["giveAll", "giveFile"]).slice(0, files.length > 1 ? 2 : 1).map((key) => {
    const button = make("button", { type: "button" }, text(language, key));
    onPress(button, () =>
      to.value.trim()
        ? homework.change("give", { name, file: key === "giveAll" ? "" : file, to: to.value })
        : to.focus(),
    );
    return button;
  });
  const remove = make("button", { type: "button" }, text(language, "notHomework"));
  onPress(remove, () => homework.change("remove", { name }));
  to.onkeydown = (event) =>
    void (event.key === "Enter" && !event.isComposing && files.length < 2 && buttons[0]?.click());
  return [
    files.length > 1
      ? make("label", { class: "row" }, text(language, "checkedFile"), choice)
      : make("p", { class: "aside" }, file),
    make("div", { class: "row" }, make("label", { class: "row" }, text(language, "belongsTo"), to), ...buttons, remove),
  ];
}

/**
 * @param {string} name
 * @param {Program} program
 * @param {import("./homework.js").Homework} homework
 * @param {string} language
 */
export const programOf = (name, program, homework, language) => [
  ...correctionsOf(name, program, homework, language),
  make("p", {}, program.verdict.message),
  ...program.verdict.mistakes.map(({ message }) => make("p", {}, message)),
  ...(program.text ? [listingOf(program, language)] : []),
];
