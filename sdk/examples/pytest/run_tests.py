"""Runs pytest, with a report even when the work's own conftest.py or pytest.ini keeps it from starting.

Without one, that would count as a broken tool, and the contributor would never learn the cause.
"""

import os
import subprocess
import sys
from xml.etree import ElementTree

USAGE_ERROR = 4


def write_refusal(report: str, reason: str) -> None:
    suite = ElementTree.Element("testsuite")
    case = ElementTree.SubElement(suite, "testcase", name="Starting pytest")
    ElementTree.SubElement(case, "error").text = "".join(c for c in reason if c.isprintable() or c == "\n")
    ElementTree.ElementTree(suite).write(report, encoding="utf-8")


def main(report: str) -> int:
    run = subprocess.run([sys.executable, "-m", "pytest", "-q", "--tb=short", "--continue-on-collection-errors",
                          f"--junitxml={report}", f"--rootdir={os.getcwd()}"], stderr=subprocess.PIPE, errors="replace")
    sys.stderr.write(run.stderr)
    if run.returncode != USAGE_ERROR:
        return run.returncode
    write_refusal(report, run.stderr)
    return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
