"""What holds for every archive."""

import re
import shlex
import subprocess

import pytest
from conftest import PUZZLES, ROOT


@pytest.fixture(params=["linux", "arm", "windows"])
def download(request):
    return request.getfixturevalue(request.param)


def test_the_fixtures_pass(download, tmp_path):
    for puzzle in PUZZLES:
        starter = tmp_path / puzzle
        starter.write_text(f'#!/bin/sh\nexec {shlex.join(download.command(puzzle))} "$@"\n')
        starter.chmod(0o755)
    subprocess.run(["cargo", "xtask", "verify", "--programs", tmp_path], cwd=ROOT, check=True)


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_it_has_a_sample_and_completions(download, puzzle):
    ran = download.run(puzzle, f"samples/{puzzle}.in", cwd=download.folder)
    assert ran.stdout == (download.folder / f"samples/{puzzle}.out").read_bytes()
    scripts = [path.read_text() for path in download.folder.glob(f"completions/*{puzzle}*")]
    assert ["explain" in script for script in scripts] == [True] * 4


def test_it_has_the_app_and_the_licences(download):
    beginnings = {
        "stumped.html": "<!doctype html>",
        "LICENSE-APACHE.txt": "Apache License",
        "LICENSE-MIT.txt": "Copyright",
        "THIRD-PARTY.txt": "These programs hold",
    }
    for name, beginning in beginnings.items():
        assert (download.folder / name).read_text().lstrip().startswith(beginning)


def test_it_has_the_notices_of_what_is_linked_in(linux, arm, windows):
    lgpl = "GNU LESSER GENERAL PUBLIC LICENSE"
    for download, runtime in [(linux, lgpl), (arm, lgpl), (windows, "License: ZPL-2.1")]:
        notices = (download.folder / "THIRD-PARTY.txt").read_text()
        assert runtime in notices
        assert "Niklas Sorensson (MiniSat)" in notices


def test_it_has_the_manual_with_no_broken_link(download):
    pages = list((download.folder / "manual").rglob("*.md"))
    assert {page.name for page in (ROOT / "docs").glob("*.md")} <= {page.name for page in pages}
    for page in pages:
        for link in re.findall(r"\]\((?!https://)([^)#]+)", page.read_text()):
            assert (page.parent / link).is_file(), f"{page.name}: {link}"


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_the_linux_programs_are_static(linux, arm, puzzle):
    for download in [linux, arm]:
        segments = subprocess.check_output(["readelf", "--segments", download.folder / puzzle])
        assert b"LOAD" in segments
        assert b"INTERP" not in segments


@pytest.mark.parametrize("puzzle", PUZZLES)
@pytest.mark.parametrize(
    "line",
    [
        "generate --seed 1 --count 5",
        "generate --seed 2 --min-cost 20 --unique --tricky --duration 500",
        "generate --seed 3 --suite --duration 500",
    ],
)
def test_a_seed_gives_the_same_bytes_everywhere(linux, arm, windows, puzzle, line):
    made = linux.run(puzzle, line).stdout
    assert made
    assert arm.run(puzzle, line).stdout == made
    assert windows.run(puzzle, line).stdout == made


@pytest.mark.parametrize("metric", ["moves", "placements"])
def test_a_hard_board_has_the_same_route_everywhere(linux, arm, windows, metric):
    line = f"--metric {metric} --format json --case 8 benches/workloads/frontier.txt"
    routes = [it.run("laurel-creek", line, cwd=ROOT).stdout for it in [linux, arm, windows]]
    assert b'"solved"' in routes[0]
    assert routes == [routes[0]] * 3
