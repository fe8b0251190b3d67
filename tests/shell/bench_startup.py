"""Compares the game's first frame, memory and idle CPU use with an empty libadwaita window's.

Usage: bench_startup.py PROBE EMPTY-WINDOW OCEANO MAKE-RECORD [ROUNDS]

The programs take turns, and each figure is a median. The first frame is timed from just before the
program is started; memory is the resident size once it has come to rest, pictures and all.
The last row is the start page with 10,000 matches on record and as many saved.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

IDLE_SECONDS = 3


def cpu_seconds(pid: int) -> float:
    """The time that the threads of a process have spent running."""
    total = 0
    for task in Path(f"/proc/{pid}/task").iterdir():
        try:
            total += int((task / "schedstat").read_text().split()[0])
        except OSError:
            continue  # the thread has just ended
    return total / 1e9


def cpu_during(pid: int, seconds: float) -> float:
    before = cpu_seconds(pid)
    time.sleep(seconds)
    return max(0.0, cpu_seconds(pid) - before)


def resident_megabytes(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def measure(probe: str, command: list[str], data_home: str,
            watch_idle: bool) -> dict[str, float]:
    started = time.monotonic()
    with subprocess.Popen(command,
                          env=os.environ | {"LD_PRELOAD": probe, "XDG_DATA_HOME": data_home},
                          stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            drawn, cpu = map(float, process.stdout.readline().split())
            for _ in range(40):
                if cpu_during(process.pid, 0.5) < 0.002:
                    break
            figures = {"frame": (drawn - started) * 1000, "cpu": cpu * 1000,
                       "memory": resident_megabytes(process.pid)}
            if watch_idle:
                figures["idle"] = cpu_during(process.pid, IDLE_SECONDS) / IDLE_SECONDS * 100
            return figures
        finally:
            process.terminate()


def main() -> None:
    probe, empty, oceano, make_record = (os.path.abspath(path) for path in sys.argv[1:5])
    rounds = int(sys.argv[5]) if len(sys.argv) > 5 else 9
    match = [oceano, "--seed", "1", "--first", "0", "--map"]
    commands = {
        "empty window": [empty],
        "start page": [oceano],
        "duel": match + ["crossing"],
        "world": match + ["world"],
        "long record": [oceano],
    }
    runs: dict[str, list[dict[str, float]]] = {name: [] for name in commands}
    with tempfile.TemporaryDirectory() as long_record:
        subprocess.run([make_record], env=os.environ | {"XDG_DATA_HOME": long_record}, check=True)
        for number in range(rounds):
            for name, command in commands.items():
                data_home = long_record if name == "long record" else os.environ["XDG_DATA_HOME"]
                runs[name].append(measure(probe, command, data_home, number == rounds - 1))

    def cell(name: str, key: str, unit: str) -> str:
        value, base = (statistics.median(run[key] for run in runs[n])
                       for n in (name, "empty window"))
        return f"{value:6.0f} {unit} {value / base:5.2f}x"

    print(f"{'':14}{'first frame':>17}{'its CPU time':>19}{'memory':>19}{'idle CPU':>11}")
    for name in commands:
        print(f"{name:14} {cell(name, 'frame', 'ms')}   {cell(name, 'cpu', 'ms')}   "
              f"{cell(name, 'memory', 'MB')}{runs[name][-1]['idle']:10.2f}%")


if __name__ == "__main__":
    main()
