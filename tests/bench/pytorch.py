"""Installs PyTorch for the peers that need it, about 2 GB, the first time that one of them is run."""

import os
import shutil
import sys
from pathlib import Path

from .paths import CACHE
from .suite import BenchError, output_of

# From conda-forge, since PyPI's PyTorch for Linux brings several gigabytes of GPU libraries.
PACKAGES = ["python=3.11", "pytorch-cpu=2.13.0", "transformers=5.17.0", "timm=1.0.27"]


def provide_python() -> Path:
    folder, wanted = CACHE / "detector-environment", " ".join(PACKAGES)
    stamp = folder / "installed.txt"
    if not stamp.exists() or stamp.read_text() != wanted:
        if not shutil.which("micromamba"):
            raise BenchError(
                "PyTorch is installed with micromamba, which is not on the PATH. "
                "Install it. The filmed suite can also leave the detector out of --rows."
            )
        print(f"Installing PyTorch in {folder}", file=sys.stderr)
        shutil.rmtree(folder, ignore_errors=True)
        flags = ["--yes", "--no-pyc", "--override-channels", "--channel", "conda-forge"]
        output_of(["micromamba", "create", *flags, "--prefix", str(folder), *PACKAGES])
        stamp.write_text(wanted)
    return folder / ("python.exe" if os.name == "nt" else "bin/python")
