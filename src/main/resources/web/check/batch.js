// Many runs with one paste. A few lines run the learner's program on every input, and print one line for each.

/** @typedef {"python" | "java"} Tongue */

/** A run that takes longer is stopped, and so is the batch after two of them. */
const SECONDS = 5;

/**
 * The lines start the same program again, with a variable set that makes it pass them by.
 * @param {Tongue} tongue
 * @param {string[]} inputs
 */
export function harnessFor(tongue, inputs) {
  const list = `"${inputs.join(",")}".split(",")`;
  return tongue === "python"
    ? String.raw`import os, subprocess, sys
if "PAWN" not in os.environ:
    os.environ["PAWN"], late = "1", 0
    for t in ${list}:
        try:
            r = subprocess.run([sys.executable, __file__], input=t.encode() + b"\n", stdout=-1, stderr=-1, timeout=${SECONDS})
            end, out = "crash" if r.returncode else "ok", r.stdout[-200:]
            if r.returncode: print(*r.stderr.splitlines()[-1:])
        except subprocess.TimeoutExpired:
            end, out, late = "timeout", b"", late + 1
        print("@", t, end, out.hex(), "@", flush=True)
        if late == 2: break
    sys.exit()
`
    : String.raw`if (System.getenv("PAWN") == null) try {
  int pLate = 0;
  String pMain = System.getProperty("sun.java.command").replaceFirst("^jdk.compiler\\S+ ", "");
  for (String pT : ${list}) {
    java.io.File pOut = java.io.File.createTempFile("pawn", null);
    ProcessBuilder pB = new ProcessBuilder(System.getProperty("java.home") + "/bin/java", "-cp", System.getProperty("java.class.path"), pMain);
    pB.redirectOutput(pOut).environment().put("PAWN", "1");
    Process pP = pB.start();
    pP.getOutputStream().write((pT + "\n").getBytes());
    pP.getOutputStream().close();
    boolean pDone = pP.waitFor(${SECONDS}, java.util.concurrent.TimeUnit.SECONDS);
    System.out.print("@ " + pT + (!pDone ? " timeout " : pP.exitValue() == 0 ? " ok " : " crash "));
    pP.destroyForcibly().waitFor();
    byte[] pBytes = pDone ? java.nio.file.Files.readAllBytes(pOut.toPath()) : new byte[0];
    for (int pI = Math.max(0, pBytes.length - 200); pI < pBytes.length; pI++) System.out.printf("%02x", pBytes[pI]);
    System.out.println(" @");
    pOut.delete();
    if (!pDone && ++pLate == 2) break;
  }
  return;
} catch (Exception pE) { throw new RuntimeException(pE); }
`;
}

/**
 * The runs in what those lines have printed. An output is in hex, so that no console can change it, and a console
 * may wrap it. Of two runs on one input, the later counts.
 * @param {string} pasted
 * @returns {import("./drafts.js").Run[]}
 */
export function runsIn(pasted) {
  const lines = pasted.matchAll(/@ (\d\d? \d\d? \d\d? \d\d?) (ok|crash|timeout)([\da-f\s]*)@/g);
  const runs = [...lines].map(([, input = "", end, hex = ""]) => {
    if (end === "crash" || end === "timeout") return { input, failure: /** @type {"crash" | "timeout"} */ (end) };
    const bytes = (hex.replace(/\s/g, "").match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));
    return { input, output: new TextDecoder().decode(new Uint8Array(bytes)), exact: true };
  });
  return [...new Map(runs.map((run) => [run.input, run])).values()];
}
