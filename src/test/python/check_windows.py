"""check_windows.py FOLDER JAVA...: runs serve, one check and a class on Windows, in a new folder inside FOLDER."""

import json
import pathlib
import re
import shutil
import subprocess
import sys
import tempfile
import urllib.request
import zipfile

PROGRAMS = pathlib.Path("src/test/resources/programs")
RIGHT = (PROGRAMS / "right.cpp").read_text("utf-8")
JAVA = [*sys.argv[2:], "-jar", "pawn-paths.jar"]


def check(folder, *arguments):
    run = subprocess.run([*JAVA, "check", "--native", "--lang=en", "--json", *arguments], cwd=folder, capture_output=True, timeout=900)
    assert run.stdout, run.stderr
    return run.returncode, json.loads(run.stdout)


def codes(verdict):
    return [mistake["code"] for mistake in verdict["mistakes"]]


def serves(folder):
    with subprocess.Popen([*JAVA, "serve", "--port", "0"], cwd=folder, stdout=subprocess.PIPE) as server:
        try:
            url = re.search(rb"http://[\d.:]+", server.stdout.readline())[0].decode()
            assert json.load(urllib.request.urlopen(url + "/v1/count?n=6&m=6&x=3&y=3", timeout=60))["paths"] == "6"
            source = json.dumps({"source": RIGHT}).encode()
            assert json.load(urllib.request.urlopen(url + "/v1/check", source, 60))["verdict"] == "passing"
        finally:
            server.kill()


def checks_one(folder):
    (folder / "one.cpp").write_bytes(("// 过河卒\n" + RIGHT.replace("long long", "int")).encode("gbk"))
    code, verdict = check(folder, "one.cpp")
    assert (code, codes(verdict), verdict["lines"][0]["number"]) == (1, ["int32"], 5), verdict


def gives_files(folder):
    shutil.copy(PROGRAMS / "unusual/count.h", folder)
    for name in ["chinese-files.cpp", "beside.py"]:
        shutil.copy(PROGRAMS / "unusual" / name, folder)
        code, verdict = check(folder, "--judge", "files", name)
        assert code == 0, verdict


def checks_a_class(folder):
    built = RIGHT.replace("using namespace std;", "using namespace std; struct SoThatItIsBuilt { ~SoThatItIsBuilt() {} } it;")
    with zipfile.ZipFile(folder / "class.zip", "w") as homework:
        for name in ["count.h", "data.cpp", "stack.cpp", "chinese.java.txt"]:
            homework.write(PROGRAMS / "unusual" / name, "七班/" + name)
        homework.writestr("七班/张三.cpp", RIGHT.replace("int i = x + dx[k]", "auto i = x + dx[k]"))
        homework.writestr("七班/李四.cpp", built.replace("if (i > 0) f", "f"))
        homework.writestr("七班/王五.cpp", "#include <conio.h>\n" + built.replace("return 0;", "getch();"))
    code, reply = check(folder, "--report", "class.html", "class.zip")
    failed = {row["name"]: row for row in reply["learners"] if row["verdict"] != "passing"}
    assert (code, len(reply["learners"]), list(failed)) == (1, 6, ["李四", "王五"]), {name: row["message"] for name, row in failed.items()}
    assert codes(failed["李四"]) == ["out_of_bounds"], failed
    assert codes(failed["王五"]) == ["does_not_compile"], failed
    assert "张三" in (folder / "class.html").read_text("utf-8")


with tempfile.TemporaryDirectory(dir=sys.argv[1], ignore_cleanup_errors=True) as name:
    shutil.copy("target/pawn-paths.jar", name)
    for journey in [checks_one, gives_files, checks_a_class, serves]:
        journey(pathlib.Path(name))
        print(journey.__name__, "passed")
