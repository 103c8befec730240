import createClient from "openapi-fetch";
import type { paths } from "../../../target/client/schema.js";

/** Calls every route through types generated from /openapi.json, and gives one fact from each reply. */
export async function callEveryRoute(baseUrl: string) {
  const { GET, POST } = createClient<paths, "application/json" | "application/problem+json">({ baseUrl });
  const board = { n: 6, m: 6, x: 3, y: 3 };
  const query = { n: 6, m: 6, horse: ["3,3"] };
  const question = (await GET("/v1/quiz/question", { params: { query: { level: "easy", seed: "alice" } } })).data;
  const id = question?.id ?? "";
  const solution = (await GET("/v1/quiz/solution", { params: { query: { id } } })).data;
  const bank = (await GET("/v1/quiz/export", { params: { query: { count: 3 } } })).data;
  const text = { parseAs: "text" } as const;
  return {
    count: (await GET("/v1/count", { params: { query } })).data?.paths,
    posted: (await POST("/v1/count", { body: { ...board, method: "formula" } })).data?.method,
    problem: (await POST("/v1/count", { body: { n: 6, m: 6, x: 3 } })).error,
    batch: (await POST("/v1/batch", { body: { boards: [board, "6 6 3 2"] } })).data?.results.length,
    explain: (await GET("/v1/explain", { params: { query } })).data?.table[1]?.[1],
    explainPosted: (await POST("/v1/explain", { body: board })).data?.memory["one-row"],
    path: (await GET("/v1/path", { params: { query } })).data?.moves,
    pathPosted: (await POST("/v1/path", { body: { ...board, index: "5" } })).data?.moves,
    picture: (await GET("/v1/board.svg", { params: { query: { id } }, ...text })).data?.slice(0, 4),
    grade: (await POST("/v1/quiz/grade", { body: { id, answer: solution?.paths } })).data?.verdict,
    check: (await POST("/v1/check", { body: { runs: [{ input: "6 6 3 3", output: "7" }] } })).data?.failing?.expected,
    run: (await POST("/v1/run", { body: { source: "int main() {}", input: "6 6 3 3" } })).data?.expected,
    bank: bank?.questions.map((each) => each.paths),
    files: [
      await GET("/", text),
      await GET("/quiz", text),
      await GET("/pawn-quiz.js", text),
      await GET("/pawn-quiz.d.ts", text),
      await GET("/openapi.json", text),
    ].map(({ response }) => response.status),
  };
}
