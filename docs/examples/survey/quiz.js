import { CustomWidgetCollection, Model, Serializer } from "survey-core";
import "survey-core/survey-core.min.css";
import { renderSurvey } from "survey-js-ui";

// A question of type "pawn". The survey owns its value, as it owns every other.
Serializer.addClass("pawn", ["board"], undefined, "empty");
CustomWidgetCollection.Instance.addCustomWidget(
  {
    name: "pawn",
    isFit: (/** @type {import("survey-core").Question} */ question) => question.getType() === "pawn",
    htmlTemplate: '<pawn-quiz check="off" next="off" solution="off" storage="off"></pawn-quiz>',
    /**
     * @param {import("survey-core").Question} question
     * @param {HTMLElement} holder
     */
    afterRender(question, holder) {
      const element = holder.querySelector("pawn-quiz");
      if (!element) return;
      element.board = question.board;
      // The survey makes a new element each time that it shows the page.
      element.restore(question.work);
      element.addEventListener("pawn-quiz-state", (event) => {
        question.work = event.detail;
      });
      element.addEventListener("input", () => {
        question.value = element.value;
      });
    },
  },
  "customtype",
);

const survey = new Model({
  title: "Paths",
  pages: [
    {
      elements: [
        { type: "radiogroup", name: "moves", title: "How many jumps has a horse?", choices: [4, 8], correctAnswer: 8 },
        { type: "pawn", name: "first", title: "Count the paths.", board: "6 6 3 3", isRequired: true },
      ],
    },
    {
      elements: [
        { type: "pawn", name: "second", title: "Count them again.", board: "8 6 0 4", isRequired: true },
        { type: "comment", name: "how", title: "How did you count?" },
      ],
    },
  ],
});

// The elements of earlier pages are gone by now, so the API grades what the survey has kept.
survey.onComplete.add(async (_, options) => {
  options.showSaveInProgress("Marking…");
  try {
    let score = survey.getCorrectAnswerCount();
    for (const { board, value } of survey.getAllQuestions().filter((each) => each.getType() === "pawn")) {
      const body = JSON.stringify({ board, answer: value });
      const response = await fetch("http://127.0.0.1:3000/v1/quiz/grade", { method: "POST", body });
      if (!response.ok) throw new Error(response.statusText);
      if ((await response.json()).verdict === "correct") score++;
    }
    options.showSaveSuccess(`Your score is ${score} of 3.`);
  } catch {
    options.showSaveError("Your answers could not be marked.");
  }
});

renderSurvey(survey, /** @type {HTMLElement} */ (document.querySelector("#quiz")));
