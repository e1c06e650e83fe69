"""Real nginx from deploy/nginx.conf, with only its addresses and its folder changed."""

import re
import subprocess
from contextlib import contextmanager

from tests.support.boards import ROOT
from tests.support.outside import program
from tests.support.servers import eventually, free_port, is_listening

CONFIG = (ROOT / "deploy/nginx.conf").read_text()


@contextmanager
def proxying(folder, ports, config=CONFIG):
    """Gives its address. It logs its requests to access.log in the folder."""
    port = free_port()
    for old, new in {
        "/tmp/": f"{folder}/",
        "/dev/stdout": f"{folder}/access.log",
        "listen 8080": f"listen 127.0.0.1:{port}",
        "server hakem:8000": f"server 127.0.0.1:{ports[0]}",
        "server hakem-2:8000": f"server 127.0.0.1:{ports[1]}",
    }.items():
        assert old in config
        config = config.replace(old, new)
    assert all(address.startswith("127.") for address in re.findall(r"\bserver (\S+:\d+)", config))
    (folder / "nginx.conf").write_text(config)
    # Started by root, its workers would become nobody, who cannot enter the folder.
    user = "user root;" if folder.owner() == "root" else ""
    command = [program("nginx"), "-e", "stderr", "-c", folder / "nginx.conf"]
    with (folder / "error.log").open("wb") as log:
        process = subprocess.Popen([*command, "-g", f"daemon off; {user}"], stderr=log)
    try:
        eventually(lambda: process.poll() is not None or is_listening(port))
        assert process.poll() is None, (folder / "error.log").read_text()
        yield f"http://127.0.0.1:{port}"
    finally:
        process.terminate()
        process.wait()
