import { StrictMode, useRef, useState } from "react";
import { createRoot } from "react-dom/client";

const BOARDS = ["4 4 1 2", "6 6 3 3"];

/** One point a question. The buttons are the host's, and the element only asks and grades. */
function Quiz() {
  const question = useRef<HTMLElementTagNameMap["pawn-quiz"]>(null);
  const [index, setIndex] = useState(0);
  const [points, setPoints] = useState<Record<number, boolean>>({});
  const [trouble, setTrouble] = useState("");
  const score = Object.values(points).filter(Boolean).length;

  async function submit() {
    setTrouble("");
    try {
      const graded = await question.current?.check();
      if (graded) setPoints((before) => ({ ...before, [index]: graded.verdict === "correct" }));
    } catch {
      setTrouble("Your answer could not be sent. Submit it again.");
    }
  }

  return (
    <>
      <h1>
        Question {index + 1} of {BOARDS.length}
      </h1>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        {/* The points are in memory, so the work must not outlast a reload either. */}
        <pawn-quiz
          key={index}
          ref={question}
          board={BOARDS[index]}
          check="off"
          solution="off"
          storage="off"
          attempts={2}
          required
        />
        <button type="submit">Submit</button>
        <button type="button" disabled={index === BOARDS.length - 1} onClick={() => setIndex(index + 1)}>
          Go on
        </button>
      </form>
      <p role="status">{trouble || `Score: ${score} of ${BOARDS.length}`}</p>
    </>
  );
}

createRoot(document.querySelector("#quiz") as HTMLElement).render(
  <StrictMode>
    <Quiz />
  </StrictMode>,
);
