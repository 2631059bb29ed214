"""Where the harness finds the product and keeps what it makes."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / ".tools" / "bench"
SHARED_SCENES = ROOT.parent / "shared" / "scenes"
SHARED_FILMED = ROOT.parent / "shared" / "filmed"
SENTINEL = ["node", str(ROOT / "packages" / "plugin" / "bin" / "sentinel.js")]
FFMPEG = os.environ.get("SENTINEL_FFMPEG") or "ffmpeg"
