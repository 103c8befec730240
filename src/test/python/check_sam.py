"""Runs the built function under sam local, and checks its replies: sam exits 0 even when it throws."""

import base64
import html
import json
import os
import pathlib
import re
import shutil
import signal
import socket
import subprocess
import time
import zipfile
from unittest import mock

from samtranslator.translator.transform import transform
from samtranslator.yaml_helper import yaml_parse

EXPECTED = json.loads(pathlib.Path("src/test/resources/sample-replies.json").read_text())


def at(value, pointer):
    for key in pointer.split("/")[1:]:
        value = value[int(key) if isinstance(value, list) else key]
    return value


def check_contents():
    [jar] = pathlib.Path(".aws-sam/build/Function/lib").iterdir()
    assert not [name for name in zipfile.ZipFile(jar).namelist() if re.search("jetty|picocli|pawnpaths", name)]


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


def post(path, body):
    """An event, because start-api takes no body but UTF-8."""
    event = json.loads(pathlib.Path("events/http-api.json").read_text())
    event.update(rawPath=path, rawQueryString="", queryStringParameters={}, body=base64.b64encode(body).decode(), isBase64Encoded=True)
    event["requestContext"]["http"].update(method="POST", path=path)
    run = subprocess.run(["sam", "local", "invoke", "-e", "-"], input=json.dumps(event).encode(), capture_output=True, timeout=600, check=True)
    return json.loads(json.loads(run.stdout)["body"])


def check_hutool():
    """The package keeps only some of Hutool's classes, and no sample event loads them."""
    counted = post("/v1/count", "（8，6）（0，4）".encode("gbk"))
    assert counted["paths"] == "1617", counted
    source = html.escape(pathlib.Path("src/main/resources/programs/table.cpp").read_text())
    checked = post("/v1/check", json.dumps({"source": source}).encode())
    assert checked["verdict"] == "passing", checked


def check_api(url):
    subprocess.run(["java", "src/test/smoke/Smoke.java", url], check=True, timeout=300)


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
zipped = pathlib.Path(shutil.make_archive("target/package", "zip", ".aws-sam/build/Function")).stat().st_size
print(f"The package has {zipped:,} bytes as it is uploaded, and {size:,} unzipped.")
assert zipped < 3_500_000 and size < 4_500_000
check_contents()
check_transform()
check_invoke()
check_hutool()
with_api(check_api)
