"""Gets the engine from where the user says. Hermes installs this folder alone, and builds nothing."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

from .engine_client import GET_NODE, INSTALL, EngineError, data_folder, launch_command

_MIN_NODE = (20, 17)
_SCRIPT = Path("packages", "plugin", "bin", "sentinel.js")
_SETUP = "scripts/setup/main.js"
_GIT_URL = re.compile(r"(https?|ssh|git|file)://|\w[\w.-]*@[\w.-]+:")


def _output(*command: str) -> str | None:
    try:
        return subprocess.run(command, capture_output=True, text=True, check=True, timeout=60).stdout
    except (OSError, subprocess.SubprocessError):
        return None


def _nodes() -> list[str]:
    """The usable Node programs. The one on the PATH is first, since a checkout was built with it."""
    import hermes_constants

    managed = getattr(hermes_constants, "find_node_executable", shutil.which)("node")
    found = dict.fromkeys(str(node) for node in (shutil.which("node"), managed) if node)
    versions = {node: (_output(node, "--version") or "v0").strip() for node in found}
    usable = [node for node, said in versions.items() if (*map(int, re.findall(r"\d+", said)),) >= _MIN_NODE]
    if usable:
        return usable
    cause = "; ".join(f"{node} is {said}" for node, said in versions.items()) or "none was found"
    raise EngineError(f"Sentinel needs a newer Node.js: {cause}. {GET_NODE}, then run this again.")


def _fetch(url: str, into: Path) -> None:
    """Fetches the repository. A later run updates it in place, so that little is built again."""
    git = shutil.which("git")
    if not git:
        raise EngineError("git is not installed. Install it, or give the folder of a checkout instead.")
    into.mkdir(0o700, parents=True, exist_ok=True)
    for step in (["init"], ["fetch", "--depth=1", url, "HEAD"], ["checkout", "--force", "FETCH_HEAD"]):
        if subprocess.run([git, step[0], "--quiet", *step[1:]], cwd=into, check=False).returncode != 0:
            raise EngineError("Sentinel could not be fetched. See git's message above, and check the URL.")


def _checkout(hermes_home: Path, source: str) -> Path:
    if _GIT_URL.match(source):
        checkout = data_folder(hermes_home).parent / "program"
        _fetch(source.partition("#")[0], checkout)
    else:
        checkout = Path(source).expanduser().resolve() if source else Path(__file__).resolve().parents[3]
    if (checkout / _SCRIPT).is_file():
        return checkout
    cause = f"{checkout} is not a checkout of Sentinel." if source else "Say where Sentinel is to come from."
    raise EngineError(f"{cause} Run: {INSTALL}")


def _environment_for(node: str) -> dict[str, str]:
    """npm runs other people's code, and Hermes has put its keys in the environment."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if not re.search("KEY|TOKEN|SECRET|PASS|STREAM_URL", name)
    }
    return {**kept, "PATH": os.pathsep.join([str(Path(node).parent), os.environ.get("PATH", "")])}


def fetch_model(hermes_home: Path) -> None:
    """Fetches perception's model, unless it is there or the profile's settings switch it off."""
    command = launch_command(hermes_home, "download")
    env = {**_environment_for(command[0]), "SENTINEL_HOME": str(data_folder(hermes_home))}
    if subprocess.run(command, env=env, check=False).returncode != 0:
        print(
            "Perception's model was not fetched (see above). Sentinel works without it, but misses more. "
            "To resume, run: hermes sentinel setup",
            flush=True,
        )


def install(hermes_home: Path, source: str) -> None:
    nodes = _nodes()
    checkout = _checkout(hermes_home, source)
    script = str(checkout / _SCRIPT)

    def runs(node: str) -> bool:
        return _output(node, script, "hermes-engine", "--check") is not None

    node = None if _GIT_URL.match(source) else next(filter(runs, nodes), None)
    if node is None:
        node = nodes[0]
        if not (checkout / _SETUP).is_file():
            # An installed package has nothing to build with, and says itself what it lacks.
            subprocess.run([node, script, "hermes-engine", "--check"], check=False)
            raise EngineError("The engine does not run. Mend what is said above, then run this again.")
        print(f"Building the engine in {checkout}. The first time takes some minutes.", flush=True)
        built = subprocess.run(
            [node, _SETUP, "--leave-system"], cwd=checkout, env=_environment_for(node), check=False
        )
        if built.returncode != 0 or not runs(node):
            raise EngineError("The engine was not built. Mend what is said above, then run this again.")
    folder = data_folder(hermes_home)
    folder.mkdir(0o700, parents=True, exist_ok=True)
    (folder / "program.json").write_text(json.dumps({"node": node, "script": script}), "utf-8")
    print(f"The engine in {checkout} is installed. Restart any Hermes that is running.", flush=True)
