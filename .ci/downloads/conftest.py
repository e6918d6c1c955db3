"""Unpacks the archives of `cargo xtask dist`, and starts their programs."""

import os
import shlex
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
ARCHIVES = ROOT / "target/dist"
PUZZLES = subprocess.check_output([ROOT / ".ci/puzzles"], text=True).split()
# Spaces, and scripts that share no code page.
AWKWARD = "мои задачи 课"
# With random addresses, Wine now and then finds one that it needs taken, and does not start.
WINE = ["setarch", "--addr-no-randomize", "wine"]


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


@dataclass
class Download:
    folder: Path
    emulator: list[str]

    def command(self, puzzle):
        return [*self.emulator, str(self.folder / puzzle)]

    def run(self, puzzle, line, status=0, **options):
        ran = subprocess.run(
            [*self.command(puzzle), *shlex.split(line)],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=600,
            **options,
        )
        assert ran.returncode == status, ran.stderr.decode()
        return ran


class WindowsDownload(Download):
    def command(self, puzzle):
        return [*self.emulator, on_windows(self.folder / f"{puzzle}.exe")]


def unpack(target, folders):
    """Gives the folder that then holds the read-me."""
    (checksum,) = ARCHIVES.glob(f"*-{target}.*.sha256")
    subprocess.run(["sha256sum", "--check", checksum], cwd=ARCHIVES, check=True)
    folder = folders.mktemp(target) / AWKWARD
    shutil.unpack_archive(checksum.with_suffix(""), folder)
    (read_me,) = folder.rglob("README.txt")
    return read_me.parent


@pytest.fixture(scope="session")
def linux(tmp_path_factory):
    return Download(unpack("x86_64-unknown-linux-gnu", tmp_path_factory), [])


@pytest.fixture(scope="session")
def arm(tmp_path_factory):
    return Download(unpack("aarch64-unknown-linux-gnu", tmp_path_factory), ["qemu-aarch64"])


@pytest.fixture(scope="session")
def windows(tmp_path_factory):
    prefix = tmp_path_factory.mktemp("wine")
    os.environ["LC_ALL"] = "C.UTF-8"
    os.environ["WINEPREFIX"] = str(prefix)
    os.environ["WINEDEBUG"] = "-all"
    # Wine would offer to download the first two, and start the last after a crash.
    os.environ["WINEDLLOVERRIDES"] = "mscoree,mshtml,winedbg.exe="
    # Wine's services would otherwise start with each program, and hold its pipes open.
    subprocess.run(["wineserver", "--persistent"], check=True)
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run([*WINE, "wineboot", "--init"], check=True, **quiet)
    add_the_random_number_library(prefix / "drive_c/windows/system32")
    # Wine now and then kills a program that has threads as it exits. Only a parent inside Wine is
    # then told its true status.
    emulator = [*WINE, "start", "/exec"]
    yield WindowsDownload(unpack("x86_64-pc-windows-gnu", tmp_path_factory), emulator)
    subprocess.run(["wineserver", "--kill"], check=True)


def add_the_random_number_library(folder):
    """Windows has had it since version 10, but Wine 8 has only an older function."""
    exports = folder / "bcryptprimitives.def"
    exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
    link = ["x86_64-w64-mingw32-gcc", "-shared", exports, "-o", exports.with_suffix(".dll")]
    subprocess.run(link, check=True)
