#!/usr/bin/env python3
"""Asks g++ which header declares which name. cpp/syntax/Headers.java reads the answer.

Usage: src/headers/ask.py write USUAL OLD NEW   makes the table from these three compilers
       src/headers/ask.py check COMPILER        fails if this compiler contradicts the table

The table in the repository is from Debian's g++ 12, and from conda-forge's 9 and 15:
  micromamba create -p old -c conda-forge gxx_impl_linux-64=9 sysroot_linux-64=2.28
  micromamba create -p new -c conda-forge gxx_impl_linux-64=15 sysroot_linux-64=2.39
"""

import collections
import concurrent.futures
import os
import pathlib
import re
import subprocess
import sys

TABLE = pathlib.Path(__file__).parent.parent / "main/resources/dev/pawnpaths/cpp/syntax/headers.txt"

# A learner who lacks a name is told of the first header here that has it.
HEADERS = """climits cfloat cassert cctype cstring cstdio cstdlib cmath ctime cstdint cinttypes algorithm
iostream iomanip fstream sstream numeric functional limits utility iterator memory random chrono string vector
array queue stack deque list set map unordered_set unordered_map bitset tuple complex valarray cstddef ios
iosfwd istream ostream strstream assert.h ctype.h float.h inttypes.h limits.h malloc.h math.h memory.h stdbool.h stddef.h
stdint.h stdio.h stdlib.h string.h time.h unistd.h bits/stdc++.h""".split()

# Other names that start with two underscores, or with one and a capital, are the library's own business.
RESERVED = {"__gcd", "__lg", "__int64", "__int64_t"}

# A header may name one of these classes and not define it. It counts only if an object can be made.
CLASSES = {
    **dict.fromkeys("string ifstream ofstream fstream stringstream istringstream ostringstream".split(), ""),
    **dict.fromkeys("vector queue priority_queue stack deque list set multiset unordered_set tuple".split(), "<int>"),
    **dict.fromkeys("map multimap unordered_map pair".split(), "<int, int>"),
    "array": "<int, 1>",
    "bitset": "<1>",
    "function": "<int()>",
}

# The first of these that compiles tells what a name is. A variable may have the name of a struct, and of no other type.
KINDS = {
    "namespace": "namespace n = {0};",
    "type": "typedef {0} t; using {0}; extern int {1}[1][2];",
    "alias": "typedef {0} t;",
    "function": "using {0}; void {1}(struct Own);",
    "variable": "decltype({0}) *p;",
    "template": "using {0};",
}


def compile_text(compiler, standard, text, *flags):
    command = [compiler, f"-std=c++{standard}", "-O2", "-w", "-x", "c++", *flags, "-"]
    return subprocess.run(command, input=text, capture_output=True, text=True, env={**os.environ, "LC_ALL": "C"})


def accepted(compiler, standard, includes, probes):
    """The keys of the probes that compile after the includes. Each is one line, in a namespace of its own."""
    lines = "".join(f"namespace probe{i} {{ {code} }}\n" for i, code in enumerate(probes.values()))
    text = f'{includes}#line 1 "probe"\n{lines}'
    said = compile_text(compiler, standard, text, "-fsyntax-only", "-fno-diagnostics-show-caret").stderr
    refused = {int(line) for line in re.findall(r"(?m)^probe:(\d+):\d+: +(?:error|required from)", said)}
    return {key for line, key in enumerate(probes, 1) if line not in refused}


def is_public(name):
    return name in RESERVED or not re.match("_[_A-Z]", name)


def declared(compiler, standard, header):
    """Names such as ::printf, std::sort, #EOF and #assert()."""
    include = f"#include <{header}>\n"
    defined = re.findall(r"(?m)^#define (\w+)(\(?)(.*)", compile_text(compiler, standard, include, "-E", "-dM").stdout)
    macros = {name: bracket for name, bracket, body in defined if is_public(name) and body.strip() != name}
    text = compile_text(compiler, standard, include, "-E", "-P").stdout
    words = set(re.findall(r"\b[A-Za-z_]\w*", text))
    names = [word for word in sorted(words) if is_public(word) and macros.get(word, "(") == "("]
    probes = {scope + name: f"using {scope}{name};" for name in names for scope in ("::", "std::")}
    spaces = set(re.findall(r"namespace (\w+)", text)).intersection(names)
    probes.update({f"std::{name} ": f"namespace n = std::{name};" for name in spaces})
    for name in CLASSES.keys() & words:
        probes[f"std::{name}"] = f"using std::{name}; char c[sizeof({name}{CLASSES[name]})];"
    found = {key.strip() for key in accepted(compiler, standard, include, probes)}
    return found | {f"#{name}{'()' if bracket else ''}" for name, bracket in macros.items()}


def masks(compiler, standard):
    """For each name, a bit for each header that declares it."""
    found = collections.defaultdict(int)
    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        for bit, names in enumerate(pool.map(lambda header: declared(compiler, standard, header), HEADERS)):
            for name in names:
                found[name] |= 1 << bit
    return found


def kinds(compiler, standard, names):
    includes = "".join(f"#include <{header}>\n" for header in HEADERS)
    found = {}
    for kind, code in KINDS.items():
        probes = {name: code.format(name, name.split("::")[-1]) for name in names if name not in found}
        found.update(dict.fromkeys(accepted(compiler, standard, includes, probes), kind))
    return found


def other_headers(compiler):
    """Those of the C++ library, of glibc and of the compiler itself, and not what else this machine has."""
    said = compile_text(compiler, 14, "", "-E", "-v").stderr
    folders = said.split("<...> search starts here:\n")[1].split("End of search")[0].split()
    files = {str(file.relative_to(folder)) for folder in folders for file in pathlib.Path(folder).rglob("*") if file.is_file()}
    return {re.sub(r"^(?!bits/)([^/]+/).*", r"\1", file) for file in files if not file.startswith(("c++/", "x86_64"))}


def write(usual, old, new):
    asked = [(usual, 14), (usual, 17), (usual, 20), (old, 14), (new, 14), (new, 20)]
    answers = [masks(*each) for each in asked]
    kind_of = {}
    for each, answer in zip(asked, answers):
        kind_of.update(kinds(*each, [name for name in answer if name[0] != "#" and name not in kind_of]))
    groups = collections.defaultdict(list)
    for name in sorted({"::" + name for name in RESERVED}.union(*answers)):
        bits = [answer.get(name, 0) for answer in answers]
        always, ever = -1, 0
        for each in bits:
            always, ever = always & each, ever | each
        kind = "macro" if name[0] == "#" else kind_of.get(name, "variable")
        groups[kind, always, bits[0], bits[0] or bits[1] or bits[2], ever].append(name)
    lines = [
        "Made by src/headers/ask.py. Headers.java says what the columns mean.",
        " ".join(HEADERS),
        " ".join(sorted((other_headers(old) | other_headers(new)) - set(HEADERS))),
        *(" ".join([kind, *(f"{each:x}" for each in bits), *names]) for (kind, *bits), names in sorted(groups.items())),
    ]
    TABLE.write_text("\n".join(lines) + "\n")


def check(compiler):
    _, headers, _, *rows = TABLE.read_text().splitlines()
    table = {name: (int(row.split()[1], 16), int(row.split()[4], 16)) for row in rows for name in row.split()[5:]}
    answer = masks(compiler, 14)
    wrong = [
        name
        for name in sorted({*table, *answer})
        for always, ever in [table.get(name, (0, 0))]
        if always & ~answer[name] or answer[name] & ~ever
    ]
    if wrong or headers.split() != HEADERS:
        sys.exit(f"{TABLE.name} is out of date for {compiler}: {' '.join(wrong[:50])}")
    print(f"{compiler} agrees on {len(table)} names in {len(HEADERS)} headers.")


if __name__ == "__main__":
    task = {("write", 5): write, ("check", 3): check}.get(("".join(sys.argv[1:2]), len(sys.argv)))
    sys.exit(task(*sys.argv[2:]) if task else __doc__)
