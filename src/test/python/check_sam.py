"""Runs the built function under sam local, and checks its replies: sam exits 0 even when it throws."""

import io
import json
import os
import pathlib
import signal
import socket
import subprocess
import time
import urllib.error
import urllib.request
import zipfile
from unittest import mock

from samtranslator.translator.transform import transform
from samtranslator.yaml_helper import yaml_parse

EXPECTED = json.loads(pathlib.Path("src/test/resources/sample-replies.json").read_text())
OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def at(value, pointer):
    for key in pointer.split("/")[1:]:
        value = value[int(key) if isinstance(value, list) else key]
    return value


def check_transform():
    """What CloudFormation would be given. sam validate passes a CORS setting that SAM then mangles."""
    template = yaml_parse(pathlib.Path("template.yaml").read_text())
    template["Resources"]["Function"]["Properties"]["CodeUri"] = "s3://bucket/key"
    with mock.patch.dict(os.environ, AWS_DEFAULT_REGION="us-east-1"):
        api = transform(template, {}, mock.Mock())["Resources"]["Api"]["Properties"]["Body"]
    cors = api["x-amazon-apigateway-cors"]
    assert cors["allowOrigins"] == ["*"] and "POST" in cors["allowMethods"], cors
    assert list(api["paths"]) == ["$default"]


def check_invoke():
    for event in sorted(pathlib.Path("events").iterdir()):
        run = subprocess.run(["sam", "local", "invoke", "-e", event], capture_output=True, timeout=600)
        assert run.returncode == 0, run.stderr.decode()
        reply = json.loads(run.stdout)
        body = json.loads(reply["body"]) if "statusCode" in reply else reply
        for pointer, expected in EXPECTED[event.name].items():
            assert at(body, pointer) == expected, (event.name, reply)
        assert run.stderr.count(b'{"level":"INFO","route":') == 1, run.stderr.decode()
        print("sam local invoke:", event.name, flush=True)


def call(url, body=None, **headers):
    try:
        reply = OPENER.open(urllib.request.Request(url, body, headers), timeout=120)
    except urllib.error.HTTPError as error:
        reply = error
    return reply.status, reply.headers, reply.read()


def check_api(url):
    status, headers, body = call(f"{url}/v1/count?n=6&m=6&horse=3,3&horse=3,2", Origin="https://school.example")
    assert (status, json.loads(body)["paths"], headers["Access-Control-Allow-Origin"]) == (200, "2", "*")
    assert call(f"{url}/v1/count", "（8，6）（0，4）".encode(), Accept="text/plain")[2] == b"1617\n"
    status, _, body = call(f"{url}/v1/count?n=6")
    assert (status, json.loads(body)["field"]) == (400, "m")
    assert "卒从" in json.loads(call(f"{url}/v1/quiz/question?lang=zh")[2])["prompt"]
    assert b"playground.js" in call(f"{url}/")[2]
    bank = zipfile.ZipFile(io.BytesIO(call(f"{url}/v1/quiz/export?format=qti&count=200")[2]))
    assert bank.testzip() is None and "imsmanifest.xml" in bank.namelist()
    print("sam local start-api: counts, a refusal, a question, a page and a zip")


def with_api(check):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with open("target/sam-api.log", "w") as log:
        api = subprocess.Popen(["sam", "local", "start-api", "--port", str(port)], stdout=log, stderr=log)
    try:
        for _ in range(120):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.5)
        check(f"http://127.0.0.1:{port}")
    finally:
        api.send_signal(signal.SIGTERM)
        api.wait(60)


size = sum(file.stat().st_size for file in pathlib.Path(".aws-sam/build/Function").rglob("*") if file.is_file())
print(f"The package has {size:,} bytes, unzipped.")
assert size < 2_000_000
check_transform()
check_invoke()
with_api(check_api)
