"""Times each promised size in Java and in its peers, and checks that all give the same answer."""

import json
import math
import multiprocessing
import random
import subprocess
import sys
import time

import gmpy2

JAVA, CLASSPATH, CPP = sys.argv[1:]
PEER_SECONDS = 20
PRIME = 1_000_000_007
sys.set_int_max_str_digits(0)


def board(side, horses=0, blocked=0, modulus=0, chain=False):
    """Horses stand evenly on the diagonal. In a chain, each point can reach all later ones."""
    rng = random.Random(1)
    xs, ys = ([rng.randrange(1, side) for _ in range(blocked)] for _ in "xy")
    points = zip(sorted(xs), sorted(ys)) if chain else zip(xs, ys)
    return {
        "side": side,
        "horses": [[side * i // (horses + 1)] * 2 for i in range(1, horses + 1)],
        "blocked": sorted(set(points)),
        "modulus": modulus,
    }


# The name, the board, and the board with sides ten times as long (or else ten times the points).
ROWS = [
    ("exact, 1 horse, 100,000", board(10**5, 1), board(10**6, 1)),
    ("exact, 5 horses, 100,000", board(10**5, 5), board(10**6, 5)),
    ("exact, 1,000 points, 1,000", board(1000, 0, 1000), board(10**4, 0, 10**4)),
    ("exact, 100,000 points, 1,000", board(1000, 0, 10**5), None),
    ("DP Y: 3,000 points, 100,000", board(10**5, 0, 3000, PRIME), None),
    ("DP Y, points in a chain", board(10**5, 0, 3000, PRIME, True), None),
    ("prime, 3,000 points, 1,000,000", board(10**6, 0, 3000, PRIME, True), board(10**7, 0, 3000, PRIME, True)),
    ("mod 223092870, 5 horses, 1,000,000", board(10**6, 5, 0, 223092870), board(10**7, 5, 0, 223092870)),
    ("mod 2147483642, 5 horses, 1,000,000", board(10**6, 5, 0, 2147483642), board(10**7, 5, 0, 2147483642)),
    ("mod 999983, 100 points, 10^9", board(10**9, 0, 100, 999983, True), board(10**9, 0, 1000, 999983, True)),
]


def formula(task, comb, to_text):
    """The same sum as the Java, by the first controlled point, on a library's binomials."""
    modulus, side = task["modulus"], task["side"]
    jumps = [(a, b) for a in range(-2, 3) for b in range(-2, 3) if a * a + b * b in (0, 5)]
    points = {(x + a, y + b) for x, y in task["horses"] for a, b in jumps} | set(task["blocked"])

    def ways(down, right):
        if modulus != 999983:
            return comb(down + right, down)
        result, steps = 1, down + right  # Lucas's theorem
        while steps:
            result = result * comb(steps % modulus, down % modulus) % modulus
            steps, down = steps // modulus, down // modulus
        return result

    first = []
    for x, y in [*sorted(points), (side, side)]:
        paths = ways(x, y) - sum(count * ways(x - a, y - b) for a, b, count in first if b <= y)
        first.append((x, y, paths % modulus if modulus else paths))
    return to_text(first[-1][2])


def best_time(task, comb, to_text):
    times = []
    while sum(times) < 1:
        start = time.perf_counter()
        answer = formula(task, comb, to_text)
        times.append(time.perf_counter() - start)
    return min(times) * 1000, answer


def peer(task, answer, comb, to_text):
    with multiprocessing.Pool(1) as pool:
        try:
            millis, theirs = pool.apply_async(best_time, (task, comb, to_text)).get(PEER_SECONDS)
        except multiprocessing.TimeoutError:
            return f"over {PEER_SECONDS} s"
    assert theirs == answer, "a peer disagrees"
    return f"{millis:.1f} ms"


def java(task, *flags):
    command = [JAVA, "-XX:+UseSerialGC", "-Xmx512m", *flags, "-cp", CLASSPATH, "dev.pawnpaths.bench.Timed"]
    return json.loads(subprocess.run(command, input=json.dumps(task), text=True, stdout=subprocess.PIPE, check=True).stdout)


def describe(run):
    return f"{run['best']:.1f} ms (first {run['first']:.0f} ms, {run['megabytes']} MB allocated, {run['method']})"


def main():
    for name, task, larger in ROWS:
        c1, full = java(task, "-XX:TieredStopAtLevel=1"), java(task)
        assert c1["paths"] == full["paths"]
        print(name)
        print("  Java, C1      ", describe(c1))
        print("  Java, full JIT", describe(full))
        print("  math.comb     ", peer(task, c1["paths"], math.comb, str))
        print("  gmpy2         ", peer(task, c1["paths"], gmpy2.comb, gmpy2.digits))
        if task["modulus"] == PRIME:
            points = " ".join(f"{x} {y}" for x, y in task["blocked"])
            text = f"{task['side']} {task['side']} {len(task['blocked'])} {points}"
            millis, answer = subprocess.run([CPP], input=text, text=True, capture_output=True, check=True).stdout.split()
            assert answer == c1["paths"], "C++ disagrees"
            print(f"  g++ -O2        {float(millis):.1f} ms")
        if larger:
            print("  ten times, C1 ", describe(java(larger, "-XX:TieredStopAtLevel=1")))
        sys.stdout.flush()


if __name__ == "__main__":
    main()
