"""The logic of the two examples in C. test_sdk_commands.py runs their images."""

import json

import jsonschema
import pytest

from support.sdk import EXAMPLES, PROGRAMS, pick, result_of, run_checker

pytestmark = pytest.mark.main_flow


def check(config, files, **request):
    files = files if isinstance(files, dict) else dict.fromkeys(files, 10)
    return result_of(run_checker([PROGRAMS / "package-rules"], files, config=config, **request))


@pytest.mark.parametrize("required, files", [
    (["README.md"], ["README.md"]),
    (["README.md"], ["work/README.md", "work/a"]),
    (["README.md"], ["work/work/README.md"]),
    (["src/main.c"], ["src/main.c"]),
    (["src/main.c"], ["work/src/main.c"]),
    (["src/"], ["src/deep/a.c"]),
    (["./README.md", "/LICENSE"], ["README.md", "LICENSE"]),
    (["README.{md,rst}", "**/*.py"], ["README.rst", "a/b/c.py"]),
    (["r?sum?.pdf"], ["résumé.pdf"]),
])
def test_required_files_are_found_with_or_without_a_wrapping_folder(required, files):
    assert check({"required": required}, files) == {"verdict": "passed", "findings": []}


@pytest.mark.parametrize("sent, fix", [
    ("readme.MD", "Rename readme.MD to README.md"),
    ("README.md.txt", "Rename README.md.txt to README.md"),
    ("REAMDE.md", "Rename REAMDE.md to README.md"),
    ("README .md", "Rename README .md to README.md"),
    ("README.rst", "Convert or rename README.rst to README.md"),
    ("README (1).md", "Rename README (1).md to README.md"),
    ("README", "Convert or rename README to README.md"),
    ("docs/Readme.md", "Move docs/Readme.md to README.md"),
])
@pytest.mark.parametrize("top", ["", "work/"])
def test_a_near_miss_is_named_with_its_remedy(sent, fix, top):
    result = check({"required": ["README.md"]}, [top + sent, top + "main.c"])
    assert pick(result, "code", "path",
                "fix") == [("package.missing", top + sent, fix + ", then zip the folder again.")]


@pytest.mark.parametrize("required, files", [
    (["a.c"], ["b.c"]),
    (["part1.md", "part2.md"], ["part1.md"]),
    (["README.md"], ["README.md/inner", "other"]),
    (["README.md"], []),
    (["chapter-3.md"], ["chapter-2.md", "chapter-13.md"]),
    (["README.md"], ["a", "node_modules/pad/README.md"]),
    (["src/"], ["a", "Src"]),
])
def test_an_unrelated_or_needed_file_is_no_near_miss(required, files):
    assert pick(check({"required": required}, files), "code", "path") == [("package.missing", None)]


@pytest.mark.parametrize("sent, verb", [("Tests", "Rename"), ("test", "Rename"), ("app/tests", "Move")])
def test_a_near_miss_of_a_folder_names_the_folder(sent, verb):
    assert pick(check({"required": ["tests/"]}, ["w/a", f"w/{sent}/unit/a.py"]), "path", "fix") == [
        (f"w/{sent}", f"{verb} {sent} to tests/, then zip the folder again.")]


@pytest.mark.parametrize("glob, valid", [
    ("*.{pem,key}", True), ("{build,dist}/", True), ("a{,.md}", True), ("{a,b}/notes, old", True),
    ("*.{pem, key}", False), ("*.{pem}", False), ("{build/,dist/}", False), ("!keep", False), ("a\\b", False)])
def test_a_glob_that_would_silently_match_nothing_is_refused(glob, valid):
    entry = json.loads((EXAMPLES / "package-rules" / "entry.json").read_text())
    for schema in (entry["config_schema"], entry["input_schema"]):
        assert jsonschema.Draft202012Validator(schema).is_valid({"forbidden": [glob]}) == valid


def test_a_zip_in_a_zip_is_noticed():
    assert "only another archive, work.zip" in check({"required": ["README.md"]}, ["work.zip"])["findings"][0]["fix"]


def test_required_counts_and_sizes():
    config = {"required": [{"glob": "t/*.py", "min_files": 2, "except": ["__init__.py"]},
                           {"glob": "README.md", "min_file_bytes": 1}]}
    result = check(config, {"README.md": 0, "t/a.py": 5, "t/__init__.py": 0})
    assert pick(result, "code", "path") == [("package.too_few_files", None), ("package.file_too_small", "README.md")]
    assert check(config, {"README.md": 1, "t/a.py": 5, "t/b.py": 0})["verdict"] == "passed"


@pytest.mark.parametrize("glob, files, paths", [
    ("*.pem", ["a", "deep/er/KEY.PEM"], ["deep/er/KEY.PEM"]),
    ("/*.pem", ["a.pem", "deep/b.pem"], ["a.pem"]),
    (".git", ["w/a", "w/.git/HEAD", "w/.git/refs/x", "w/.github/x"], ["w/.git"]),
    ("build/", ["a", "build", "x/build/o"], ["x/build"]),
    ("docs/*.pdf", ["docs/a.pdf", "x/docs/b.pdf"], ["docs/a.pdf"]),
    ("secrets/**", ["secrets/a", "secrets/b"], ["secrets"]),
    ({"glob": "*.C", "match_case": True}, ["a.c", "b.C"], ["b.C"]),
    ({"glob": ".env*", "except": [".env.example"]}, [".env", "x/.env.example"], [".env"]),
    ({"glob": "data/", "except": ["*.md"]}, ["a", "data/a.csv", "data/b.md", "data/c.csv"],
     ["data/a.csv", "data/c.csv"]),
])
def test_forbidden_files(glob, files, paths):
    assert pick(check({"forbidden": [glob]}, files), "code", "path") == [("package.forbidden", path) for path in paths]


def test_a_wrapping_folder_may_have_a_forbidden_name():
    assert check({"required": ["README.md"], "forbidden": ["build/"]}, ["build/README.md"])["verdict"] == "passed"


def test_a_forbidden_folder_gives_one_finding():
    result = check({"forbidden": ["node_modules"]}, ["a"] + [f"node_modules/{i}/index.js" for i in range(3000)])
    assert pick(result, "message") == [
        ("The folder node_modules, with 3000 files, is forbidden by the rule node_modules.",)]


def test_only_allowed_and_required_files_may_come():
    result = check({"required": ["Makefile"], "allowed": ["*.c", "docs/"]},
                   ["Makefile", "src/a.c", "docs/x/y.png", "b.c/run.exe", "A.C"])
    assert pick(result, "code", "path") == [("package.unexpected", "A.C"), ("package.unexpected", "b.c/run.exe")]


@pytest.mark.parametrize("level, codes", [("error", ["forbidden"]), ("warning", ["unexpected", "forbidden"])])
def test_a_forbidden_file_is_not_also_unexpected(level, codes):
    result = check({"allowed": ["*.c"], "forbidden": [{"glob": "build/", "level": level}]}, ["a.c", "build/a.o"])
    assert pick(result, "code") == [(f"package.{code}",) for code in codes]


def test_limits_hold_at_the_exact_number():
    config = {"limits": [{"max_files": 2, "max_total_bytes": 2**20 + 5}, {"glob": "*.csv", "max_file_bytes": 2**20}]}
    assert check(config, {"d/a.csv": 2**20, "b": 5})["verdict"] == "passed"
    result = check(config, {"d/a.csv": 2**20 + 1, "b": 5, "c": 0})
    assert pick(result, "code") == [("package.too_many_files",), ("package.too_large",), ("package.file_too_large",)]
    assert result["findings"][2]["message"] == "d/a.csv has 1048577 bytes, and may have at most 1048576 bytes."


@pytest.mark.parametrize("wanted, files, verdict", [
    ("required", ["a"], "failed"), ("required", ["src/a"], "failed"), ("required", ["w/src/a"], "passed"),
    ("forbidden", ["w/src/a"], "failed"), ("forbidden", ["src/a"], "passed"),
])
def test_the_top_folder_can_be_required_or_forbidden(wanted, files, verdict):
    result = check({"top_folder": wanted, "required": ["{a,src/a}" if files == ["a"] else "src/a"]}, files)
    assert pick(result, "code") == ([("package.top_folder",)] if verdict == "failed" else [])


def test_a_rule_can_warn_and_give_its_own_advice():
    result = check({"forbidden": [{"glob": "*.log", "level": "warning", "fix": "No logs, %s."}]}, ["a.log"])
    assert (result["verdict"], pick(result, "level", "fix")) == ("passed", [("warning", "No logs, %s.")])


def test_a_task_adds_its_own_files():
    result = check({"required": ["README.md"]}, ["README.md"], task_input={"required": ["chapter-3.md"]})
    assert pick(result, "message") == [("chapter-3.md is required and missing.",)]


def test_file_report_counts_by_type_and_never_fails():
    files = {"w/a.PY": "x = 1\n", "w/b.py": "x = 1\n", "w/__init__.py": "", "w/.env": "", "w/c.tar.gz": "12",
             "w/d~": "3"}
    result = result_of(run_checker([PROGRAMS / "file-report"], files))
    assert result["data"]["types"] == {"py": {"files": 3, "bytes": 12}, "gz": {"files": 1, "bytes": 2},
                                       "(none)": {"files": 2, "bytes": 1}}
    assert pick(result, "level", "code", "path") == [
        ("info", "files.duplicate", "w/b.py"), ("info", "files.leftover", "w/d~"), ("info", "files.empty", "w/.env"),
        ("info", "files.summary", None)]


@pytest.mark.parametrize("count", [0, 5000])
def test_file_report_stays_small(count):
    process = run_checker([PROGRAMS / "file-report"], {f"f.e{i}": 0 for i in range(count)})
    assert result_of(process)["data"]["files"] == count and len(process.stdout) < 8000
