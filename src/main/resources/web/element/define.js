import { PawnQuiz } from "./pawn-quiz.js";

// A page may load this file twice, under two URLs. Node has no elements.
if (globalThis.customElements && !customElements.get("pawn-quiz")) customElements.define("pawn-quiz", PawnQuiz);

export { PawnQuiz };
