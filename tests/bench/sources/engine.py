"""A data folder with stored rules, free of the developer's own settings."""

import os
import re
import subprocess
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from ..paths import SENTINEL
from ..suite import BenchError


@contextmanager
def with_rules(rules: Sequence[Sequence[str]], settings: Mapping[str, str]) -> Iterator[dict[str, str]]:
    """Each rule is the arguments of `sentinel rules add`. Gives the environment for that folder."""
    own = re.compile("^SENTINEL_(?!FFMPEG$|CACHE$)|_API_KEY$")
    kept = {name: value for name, value in os.environ.items() if not own.search(name)}
    with tempfile.TemporaryDirectory() as home:
        env = {**kept, "SENTINEL_HOME": home, **settings}
        for rule in rules:
            added = subprocess.run(
                [*SENTINEL, "rules", "add", *rule], env=env, capture_output=True, text=True
            )
            if added.returncode:
                raise BenchError(f"A rule was refused: {added.stderr}")
        yield env
