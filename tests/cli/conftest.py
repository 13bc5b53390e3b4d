import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from tests.cli.loopback import Server


@pytest.fixture
def server():
    with Server() as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield server
        server.shutdown()


class Shell:
    """Runs `town` as a process in a scratch folder, by default with no model."""

    def __init__(self, folder, server):
        self.folder = folder
        self.home = folder / "home"
        self.started = []
        self.env = {
            "PYTHONPATH": str(Path(__file__).parents[2]),
            "PYTHONUTF8": "1",
            "TOWN_HOME": str(self.home),
            "TOWN_MODEL": "none",
            "OPENAI_BASE_URL": server.url,
            "OPENAI_API_KEY": "dummy-key",
            "ANTHROPIC_BASE_URL": server.url,
        }
        self._discord = server.url

    def start(self, line, *, module="tests.cli.loopback", terminal=None, **env):
        env = {**os.environ, **self.env, **env}
        if line.startswith(("run", "doctor")) or "DISCORD_TOKEN" in env:
            env["LOOPBACK_DISCORD"] = self._discord
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), terminal or subprocess.PIPE)
        command = [sys.executable, "-m", module, *line.split()]
        self.started.append(subprocess.Popen(command, cwd=self.folder, env=env, encoding="utf-8", **pipes))
        return self.started[-1]

    def __call__(self, line, typed="", **options):
        process = self.start(line, **options)
        out, err = process.communicate(typed, timeout=180)
        assert "Traceback" not in err, err
        return subprocess.CompletedProcess(line, process.returncode, out, err)


@pytest.fixture
def shell(tmp_path, server):
    shell = Shell(tmp_path, server)
    yield shell
    for process in shell.started:
        with process:
            process.kill()
