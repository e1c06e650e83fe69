"""`make check-deploy`: Compose and a real Kubernetes API server judge the files of deploy/."""

import secrets
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.support.boards import ROOT
from tests.support.outside import require
from tests.support.servers import eventually, free_port


def _started(running, folder, *command):
    log = running.enter_context((folder / f"{command[0]}.log").open("wb"))
    process = running.enter_context(subprocess.Popen(command, cwd=folder, stderr=log))
    running.callback(process.kill)


def _cluster(running, folder):
    """An API server on loopback, with no node to run anything. Gives the command that asks it."""
    clients, peers = (f"http://127.0.0.1:{free_port()}" for _ in range(2))
    port, token = free_port(), secrets.token_hex()
    (folder / "tokens.csv").write_text(f"{token},checker,1,system:masters\n")
    subprocess.run(["openssl", "genrsa", "-out", folder / "accounts.key"], check=True)
    _started(
        *(running, folder, "etcd", f"--listen-peer-urls={peers}"),
        *(f"--listen-client-urls={clients}", f"--advertise-client-urls={clients}"),
    )
    _started(
        *(running, folder, "kube-apiserver", f"--etcd-servers={clients}", "--cert-dir=."),
        *("--bind-address=127.0.0.1", "--advertise-address=127.0.0.1", f"--secure-port={port}"),
        *("--endpoint-reconciler-type=none", "--token-auth-file=tokens.csv"),
        *("--service-account-issuer=checker", "--service-account-key-file=accounts.key"),
        "--service-account-signing-key-file=accounts.key",
    )
    kubectl = [
        *("kubectl", "--kubeconfig=/dev/null", f"--cache-dir={folder}", f"--token={token}"),
        *(f"--server=https://127.0.0.1:{port}", f"--certificate-authority={folder}/apiserver.crt"),
    ]
    ready = [*kubectl, "get", "namespace", "default"]
    eventually(lambda: subprocess.run(ready, capture_output=True).returncode == 0, seconds=90)
    return kubectl


def main():
    require("docker-compose", "etcd", "kube-apiserver", "kubectl", "openssl")
    compose = ["docker-compose", "-f", ROOT / "deploy/compose.yaml", "config", "--quiet"]
    subprocess.run(compose, check=True)
    print("compose.yaml is valid.", flush=True)
    with tempfile.TemporaryDirectory() as folder, ExitStack() as running:
        kubectl = _cluster(running, Path(folder))
        strictest = "pod-security.kubernetes.io/warn=restricted"
        subprocess.run([*kubectl, "label", "namespace", "default", strictest], check=True)
        apply = ["apply", "--validate=strict", "--warnings-as-errors", "-k"]
        subprocess.run([*kubectl, *apply, ROOT / "deploy/kubernetes"], check=True)
    print("The manifests are valid, and meet the restricted Pod Security Standard.")


if __name__ == "__main__":
    main()
