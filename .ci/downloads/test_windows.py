"""Students' programs on Windows, with a Python and a GCC that were built for it."""

import json
import os
import pty
import select
import shutil
import subprocess
import tty

import pytest
from conftest import AWKWARD, ROOT, WINE, on_windows

PUZZLE = "dungeon-arcade"
PROBLEM = ROOT / "crates" / PUZZLE / "problem"
RIGHT_PYTHON = (PROBLEM / "solution.py").read_text()
TOOLS = ROOT / "target/windows-tools"
GCC = TOOLS / "Library/mingw-w64/bin"
# Runs side by side may be cut short, and Wine can hang a process whose parent ends as it starts.
STRESS = "stress --jobs 1 --seed 1 --duration 2 --program-timeout 60"


def with_path(*folders):
    return {**os.environ, "WINEPATH": ";".join(map(on_windows, folders))}


@pytest.fixture
def home(tmp_path):
    (tmp_path / AWKWARD).mkdir()
    return tmp_path / AWKWARD


@pytest.fixture
def stress(windows, home):
    """Saves a program and tests it, and gives the report."""

    def run(name, source, flags="", status=0, path=(TOOLS, GCC)):
        (home / name).write_text(source)
        line = f"{STRESS} {flags} -- '{name}'"
        ran = windows.run(PUZZLE, line, status, cwd=home, env=with_path(*path))
        return ran.stderr.decode()

    return run


def test_python_is_found_past_the_stores_stub(stress, tmp_path):
    for name in ["python3.bat", "python.bat"]:
        (tmp_path / name).write_text("@echo Python was not found; install it.\r\n@exit 9009\r\n")
    assert "Covered" in stress("моё решение.py", RIGHT_PYTHON, path=[tmp_path, TOOLS])
    assert "install Python 3" in stress("моё решение.py", RIGHT_PYTHON, status=2, path=[tmp_path])


def test_python_is_found_through_its_launcher(stress, tmp_path):
    (tmp_path / "py.bat").write_text(f'@"{on_windows(TOOLS / "python.exe")}" %*\r\n')
    assert "Covered" in stress("solution.py", RIGHT_PYTHON, path=[tmp_path])


def test_cpp_has_a_judges_stack(stress):
    # It takes about 100 MB of stack, and then gives a wrong answer.
    source = """
        #include <cstdio>
        int down(int depth) {
            volatile char frame[1000] = {1};
            return depth == 0 ? 0 : down(depth - 1) + frame[0];
        }
        int main() { std::printf("%d\\n", down(100000)); }
    """
    report = stress("глубоко 深.cpp", source, status=1)
    assert "found `100000`" in report
    assert '-- "глубоко 深.cpp"' in report
    small_stack = "--compile-flags=-Wl,--stack,1000000"
    assert "found `100000`" not in stress("a.cpp", source, small_stack, status=1)


def test_a_crash_is_named(stress):
    report = stress("$a.c", "int main() { return *(volatile int *)0; }", status=1)
    assert "an access violation" in report
    assert "-- '$a.c'" in report


def test_an_old_compiler_names_the_real_error(stress):
    assert "undeclared_name" in stress("a.cpp", "int main() { undeclared_name; }", status=2)


def test_an_old_compiler_builds_modern_c(stress):
    source = '#include <stdio.h>\nint main() { for (int i = 7; i < 8; i++) printf("%d", i); }'
    report = stress("a.c", source, status=1)
    assert "found `7`" in report
    assert "does not compile" not in report


def test_wildcards_are_expanded(windows):
    ran = windows.run(PUZZLE, "samples/dung*.in", cwd=windows.folder)
    assert ran.stdout == (ROOT / "fixtures" / PUZZLE / "sample.out").read_bytes()


def test_memory_is_limited(stress):
    limit = "--program-memory 100MiB"
    # Unlike Windows, Wine forgets a process's peak when it ends, so the program must keep running.
    hoard = "import time; hoard = b'x' * (200 << 20); time.sleep(600)"
    assert "Covered" in stress("modest.py", RIGHT_PYTHON, limit)
    assert "it took over 100" in stress("hoard.py", hoard, limit, status=1)
    parent = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {hoard!r}])"
    assert "it took over 100" in stress("parent.py", parent, limit, status=1)


def test_a_programs_children_are_ended(stress, home):
    mark = f"orphan-of-{os.getpid()}"
    source = f"""
import subprocess, sys
child = [sys.executable, "-c", "import time; time.sleep(600)", "{mark}"]
subprocess.Popen(child, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
print("spawned")
"""
    assert "spawned" in stress("parent.py", source, status=1)
    # The status is 1 if none is left, and 0 if the last has only now gone.
    assert subprocess.run(["pidwait", "--full", mark], timeout=120).returncode in [0, 1]


def test_a_class_is_marked(windows, home):
    shutil.copytree(PROBLEM / "solution", home / "Иван П")
    (home / "课 1.py").write_text("print('no route')")
    line = "grade --format json --program-timeout 60 -o оценки.csv ."
    refused = windows.run(PUZZLE, line, 2, cwd=home, env=with_path(TOOLS, GCC))
    assert b"WSL" in refused.stderr
    ran = windows.run(PUZZLE, f"{line} --no-sandbox", cwd=home, env=with_path(TOOLS, GCC))
    assert [json.loads(row)["score"] for row in ran.stdout.splitlines()] == [100, 0]
    gradebook = (home / "оценки.csv").read_text()
    assert gradebook.startswith("\N{BYTE ORDER MARK}")
    assert "Иван П" in gradebook


@pytest.mark.parametrize(
    ("dropped", "expected"), [([], "stumped.html"), (["samples/dice-maze.in"], "DICEMAZE1")]
)
def test_a_double_click_keeps_its_window(windows, tmp_path, dropped, expected):
    explorer = shutil.copy(TOOLS / "python.exe", tmp_path / "explorer.exe")
    start = "import subprocess, sys; sys.exit(subprocess.call(sys.argv[1:]))"
    keyboard, window = pty.openpty()
    tty.setraw(window)
    shell = subprocess.Popen(
        [*WINE, explorer, "-c", start, windows.command("dice-maze")[-1], *dropped],
        stdin=window,
        stdout=window,
        stderr=window,
        cwd=windows.folder,
        env={**with_path(TOOLS), "PYTHONHOME": on_windows(TOOLS)},
    )
    shown = b""
    while b"window." not in shown:
        assert select.select([keyboard], [], [], 120)[0], shown
        shown += os.read(keyboard, 4096)
    assert expected.encode() in shown
    with pytest.raises(subprocess.TimeoutExpired):
        shell.wait(timeout=2)
    os.write(keyboard, b"\r")
    assert shell.wait(timeout=120) == 0
