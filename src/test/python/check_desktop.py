"""check_desktop.py JAVA...: starts the jar as a double click does, on a virtual display, and works its window with the keyboard."""

import contextlib
import json
import socket
import subprocess
import sys
import time
import urllib.request

# Another program has the first port, and never answers.
TAKEN = socket.create_server(("127.0.0.1", 0))
PORT = TAKEN.getsockname()[1] + 1
JAR = [*sys.argv[1:], f"-Dpawnpaths.firstPort={PORT - 1}", "-Duser.language=zh", "-Duser.country=CN", "-jar", "target/pawn-paths.jar"]
PICTURE = "target/screenshots/window-" + ("wine" if "wine" in sys.argv else "linux")


def until(fact):
    deadline = time.time() + 90
    while not (found := fact()):
        assert time.time() < deadline, "waited in vain"
        time.sleep(0.2)
    return found


def windows():
    """Waits for at least one. A search finds none if any other window closes during it."""
    search = ["xdotool", "search", "--onlyvisible", "--name", "^过河卒$"]
    return until(lambda: subprocess.run(search, capture_output=True, text=True).stdout.split())


def press(*keys):
    subprocess.run(["xdotool", "windowactivate", "--sync", windows()[0], "sleep", "0.5", "key", *keys], check=True)


def serves(host, port):
    try:
        return json.load(urllib.request.urlopen(f"http://{host}:{port}/v1/count?n=6&m=6&x=3&y=3", timeout=20))["paths"] == "6"
    except OSError:
        return False


@contextlib.contextmanager
def started(command):
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


with TAKEN, started(["openbox"]), started(JAR) as jar:
    windows()
    assert serves("127.0.0.1", PORT)
    # 127.0.0.2 is this computer too, but is reached only when the server listens on every address.
    assert not serves("127.0.0.2", PORT)
    assert subprocess.run(JAR, timeout=90).returncode == 0 and len(windows()) == 1, "a second double click"

    # The focus starts on the address, and goes on to the button and the switch.
    press("Tab", "Tab", "space")
    until(lambda: serves("127.0.0.2", PORT))
    time.sleep(1)
    subprocess.run(["import", "-window", "root", PICTURE + ".png"], check=True)
    press("space")
    until(lambda: not serves("127.0.0.2", PORT))
    until(lambda: serves("127.0.0.1", PORT))

    press("alt+F4")
    assert jar.wait(30) == 0 and not serves("127.0.0.1", PORT)

headless = subprocess.run([*sys.argv[1:], "-Djava.awt.headless=true", *JAR[-2:]], capture_output=True, timeout=90)
assert headless.returncode == 2 and b"Usage:" in headless.stderr, headless
print("The double click works.")
