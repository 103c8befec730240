"""Usage: record.py JAR FILE. Fills in what a released jar replies to each case in FILE, for ReleaseTest."""

import base64
import io
import json
import pathlib
import re
import subprocess
import sys
import zipfile

jar, file = sys.argv[1], pathlib.Path(sys.argv[2])


def run(args, text):
    return subprocess.run(["java", "-jar", jar, *args], input=text, capture_output=True, encoding="utf-8")


def drawn(reply):
    """What a seed has drawn: the tests in a judge's pack, or the ids on worksheets. ReleaseTest reads them alike."""
    if not reply["isBase64Encoded"]:
        return re.findall("<code>(.*?)</code>", reply["body"])
    with zipfile.ZipFile(io.BytesIO(base64.b64decode(reply["body"]))) as pack:
        return [pack.read(name).decode() for name in pack.namelist() if name.endswith((".in", ".out", ".ans"))]


def record(case):
    if "args" in case:
        done = run(case["args"], case["input"])
        return {**case, "exit": done.returncode, "output": None if "--help" in case["args"] else done.stdout}
    reply = json.loads(run(["invoke", "-"], json.dumps(case["event"])).stdout)
    if "drawn" in case:
        case = {**case, "drawn": drawn(reply)}
    if "body" in reply:
        reply["headers"].pop("etag", None)
        if "json" in reply["headers"].get("content-type", "") and reply["body"] and not case.get("headOnly"):
            reply["body"] = json.loads(reply["body"])
        elif "text/plain" not in reply["headers"].get("content-type", ""):
            del reply["body"]
    return {**case, "reply": reply}


cases = [record(json.loads(line)) for line in file.read_text(encoding="utf-8").splitlines()]
file.write_text("".join(json.dumps(case, ensure_ascii=False, separators=(",", ":")) + "\n" for case in cases), "utf-8")
