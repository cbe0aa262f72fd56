"""The service and the image are not run here, so they are held to what is."""

import re
import tomllib
from configparser import ConfigParser
from pathlib import Path

from cli.terminal import MISCONFIGURED

ROOT = Path(__file__).parents[1]


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_image_installs_as_ci_does():
    [in_ci] = re.findall(r'/bin/pip" (install .*) "\S+"$', read(".ci/run"), re.MULTILINE)
    assert re.findall(r"/bin/pip (install .*) \.$", read("Dockerfile"), re.MULTILINE) == [in_ci]


def test_the_image_is_given_what_the_wheel_needs_and_nothing_else():
    build = tomllib.loads(read("pyproject.toml"))["tool"]["hatch"]["build"]
    needed = {"LICENSE", "README.md", "constraints.txt", "pyproject.toml"}
    needed.update(build["targets"]["wheel"]["only-include"])
    first, *rest = (line for line in read(".dockerignore").splitlines() if line[0] != "#")
    assert first == "*"
    assert {line[1:] for line in rest if line.startswith("!")} == needed


def test_the_service_spares_the_token_and_lets_posts_finish():
    unit = ConfigParser()
    unit.read_string(read("deploy/turnpost.service"))
    service = unit["Service"]
    assert 24 * 60 * 60 / service.getint("RestartSec") < 1000 / 3
    assert service.getint("RestartPreventExitStatus") == MISCONFIGURED
    assert service.getint("TimeoutStopSec") > 15
