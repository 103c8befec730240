import { PawnQuiz } from "../element/define.js";
import { isWorkedOn, NO_WORK } from "../element/saved.js";
import { readSettings } from "../element/settings.js";
import { byId, make, setText } from "../shared/dom.js";
import { chooseLanguage, translator } from "../shared/language.js";
import { keep, recall } from "../shared/storage.js";
import { Site } from "../site/site.js";
import sheet from "./frame.css" with { type: "css" };
import { connectHost } from "./host.js";
import { linkInUtf8, readLink, SETTINGS, writeLink } from "./link.js";
import { Visit } from "./visit.js";

// The quiz as a page: the element, set up from the URL. Alone it is part of the site, and in a frame it has a host.

const text = translator("frame");
linkInUtf8();
const link = new URLSearchParams(location.search);
const { attributes, place } = readLink(link);
const quiz = new PawnQuiz();
for (const [name, value] of Object.entries(attributes)) if (value) quiz.setAttribute(name, value);
// Frames of one page share the tab's storage.
quiz.place = `frame ${Array.from({ length: parent.length }, (_, i) => parent[i]).indexOf(window)}`;

if (parent === window) showSite();
else showFrame();
document.querySelector("main")?.append(quiz);

quiz.addEventListener("pawn-quiz-question", () => {
  if (quiz.state) writeLink(quiz.state);
  byId("level").value = ["easy", "medium", "hard", "expert"]["emhx".indexOf(quiz.state?.id[1] ?? "")] ?? "";
});

// The element has now taken up what the tab kept. The URL counts only if it names another question. A frame is
// reloaded from its host's link, which does not say how far the learner has come.
queueMicrotask(() => {
  if (!place || quiz.state?.id === place.id || (quiz.state && parent !== window)) return;
  const { asked } = readSettings((name) => quiz.getAttribute(name), "");
  if (quiz.state) {
    // Back may return to the link of this work.
    keep(`left ${asked} ${quiz.state.id}`, quiz.state);
    quiz.reset();
  }
  const series = { asked, round: place.round, seen: [] };
  quiz.restore(recall(`left ${asked} ${place.id}`) ?? { version: 1, id: place.id, solved: 0, ...NO_WORK, series });
});

function showSite() {
  const site = new Site("practise", sheet, text);
  site.addEventListener("language", () => quiz.setAttribute("lang", site.language));
  byId("levels").hidden = false;
  byId("level").onchange = () => {
    const other = new URLSearchParams(location.search);
    for (const name of [...other.keys()]) if (![...SETTINGS, "lang"].includes(name)) other.delete(name);
    other.set("level", byId("level").value);
    history.replaceState(null, "", `${location.pathname}?${other}`);
    site.carry("");
    site.draw();
    for (const name of ["board", "question-id"]) quiz.removeAttribute(name);
    quiz.setAttribute("level", byId("level").value);
  };
}

function showFrame() {
  const language = chooseLanguage(link.get("lang"));
  document.adoptedStyleSheets = [sheet];
  document.documentElement.lang = language;
  document.documentElement.className = "framed";
  document.title = text(language, "title");
  setText(byId("title"), document.title);
  document.querySelector("main")?.removeAttribute("hidden");
  const key = attributes["storage-key"] || keyByVisit(language);
  quiz.setAttribute("storage-key", key);
  connectHost(quiz, key, () => document.querySelector("#resume")?.remove());
}

/**
 * Offers the work of an earlier visit, until there is work of this one.
 * @param {string} language
 */
function keyByVisit(language) {
  const hasWork = () => isWorkedOn(quiz.state);
  const visit = new Visit(`${quiz.place} ${location.search}`, hasWork);
  const key = () => `${quiz.place} ${visit.name}`;
  const button = make("button", { id: "resume", hidden: "" }, text(language, "resume"));
  document.querySelector("main")?.append(button);
  for (const name of ["pawn-quiz-question", "pawn-quiz-state"]) {
    quiz.addEventListener(name, () => {
      button.hidden = !visit.former || hasWork() || attributes.storage === "off";
    });
  }
  button.onclick = () => {
    visit.resume();
    quiz.setAttribute("storage-key", key());
    quiz.focus();
  };
  return key();
}
