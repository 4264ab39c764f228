"""Each role's whole journey through the console, in Chromium."""

import base64
import json
import os
import stat
import zipfile

import pytest
from selenium.webdriver import Keys

from support import ROOT, catalog, webhooks
from support.api import Client
from support.browser import Browser
from support.installation import Installation
from support.podman import docker_engine
from support.project import Project, check, fresh_zip, make_zip, register

SETTINGS = {"retry_delay": "1h", "workers": 1, "reserved_workers": 0}

MARKUP = "<img src=x onerror=alert(1)><b>bold"
HOSTILE_NAME = f"{MARKUP}{'W' * 150}.html"
HOSTILE_CHECK = f"echo '{MARKUP} log' >&2; fail | sed 's|a.txt|{MARKUP} path|; s|The wrong|{MARKUP}|'; exit"
PACKAGE_RULES = json.loads((ROOT / "sdk" / "examples" / "package-rules" / "entry.json").read_text())


@pytest.fixture(scope="module")
def chromium(installation, tmp_path_factory):
    started = Browser(installation.url, tmp_path_factory.mktemp("browser"))
    yield started
    started.driver.quit()


@pytest.fixture
def browser(chromium):
    yield chromium
    assert chromium.errors() == []


def save(path, contents):
    path.write_bytes(contents)
    return path


def zip_with_link(name):
    link = zipfile.ZipInfo(name)
    link.create_system, link.external_attr = 3, (stat.S_IFLNK | 0o777) << 16
    return make_zip({"a.txt": "text", link: "a.txt"})


def hand_in(browser, path):
    browser.see("Hand in your work")
    browser.choose_file(path)
    browser.click("Upload and check")


def test_signing_in_and_out(installation, browser):
    engineer = installation.actor("engineer")
    browser.forget()
    browser.open("/wanted")
    browser.fill("Token", "wrong")
    browser.click("Sign in")
    browser.look("sign-in", "The token is unknown")
    browser.fill("Token", f" {engineer.token} ")
    browser.press(Keys.ENTER)
    browser.see("Wanted capabilities", engineer.name)
    assert browser.run("return [document.cookie, localStorage.length, sessionStorage.length]") == ["", 0, 0]

    browser.open("/actors")
    browser.see("Only an admin may do this.")
    browser.open("/tasks/none")
    browser.look("not-found", "There is no task none")
    browser.click("Sign out")
    browser.see("Sign in")

    link = f"/sign-in/{engineer.post('/v1/sign-in-links')['token']}"
    browser.open(link)
    browser.see("Checkers", engineer.name)
    assert browser.address() == "/"
    browser.forget()
    browser.open(link)
    browser.see("has been used or has expired")

    browser.sign_in(engineer.token)
    tokens = f"/v1/actors/{engineer.name}/tokens"
    installation.admin.delete(f"{tokens}/{installation.admin.items(tokens)[0]['id']}")
    browser.open("/runs")
    browser.see("Your session has ended")


def test_a_link_replaces_a_session_only_when_asked_to(installation, browser):
    reader, maker = installation.actor("engineer"), installation.actor("engineer")
    link = f"/sign-in/{maker.post('/v1/sign-in-links')['token']}"
    browser.sign_in(reader.token)
    browser.open(link)
    browser.look("switch-account", f"You are signed in as {reader.name}.")
    assert browser.address() == "/"
    browser.click("Stay signed in")
    assert maker.name not in browser.see("Register a checker", reader.name)

    browser.open(link)
    browser.click("Use the link")
    assert reader.name not in browser.see("Register a checker", maker.name)
    browser.open(link)
    browser.click("Use the link")
    browser.see("has been used or has expired", maker.name)


def test_the_browser_itself_refuses_markup(installation, browser):
    browser.sign_in(installation.admin.token)
    assert browser.run("try { document.body.innerHTML = '<b>' } catch (error) { return error.name }") == "TypeError"
    assert "TrustedHTML" in browser.errors()[0]


def test_a_contributor_hands_in_work(installation, browser, tmp_path):
    project = Project(installation, pre=["need README.md", check(HOSTILE_CHECK, required=False)])
    task = project.task(title="Rainfall report", description=MARKUP)
    browser.sign_in(project.contributor.token)
    browser.look("tasks", "Your tasks", "Rainfall report")
    browser.click("Rainfall report")
    browser.look("task", MARKUP, "A rule", "(optional)", "Nothing has been uploaded yet.")

    hand_in(browser, save(tmp_path / "empty.zip", b""))
    browser.see("empty.zip is empty")
    hand_in(browser, save(tmp_path / "link.zip", zip_with_link(f"{MARKUP}\u202etxt.exe")))
    page = browser.look("attempt-hostile", "Your work needs changes", MARKUP, "\\u202etxt.exe", "How to fix it")
    assert "Retry" not in page and "\u202e" not in page

    browser.click("Upload a new version")
    hand_in(browser, save(tmp_path / "first.zip", fresh_zip()))
    browser.see("Your work needs changes", "a.txt", "Line 3: The wrong message.", "Must be fixed")

    archive = make_zip({"README.md": "hello", "noise": os.urandom(300_000)})
    browser.click("Upload a new version")
    browser.drop_file(save(tmp_path / "second.zip", archive))
    browser.see("second.zip")
    browser.fill("Summary", MARKUP)
    browser.fill("Attestation", "My own work")
    browser.run("window.sent = []; new MutationObserver(() => sent.push(document.querySelector('progress')?.value))"
                ".observe(document.body, {subtree: true, childList: true})")
    browser.driver.set_network_conditions(latency=0, download_throughput=-1, upload_throughput=150_000)
    browser.click("Upload and check")
    browser.look("attempt-admitted", "Your work passed its checks", f"{MARKUP} path", f"{MARKUP} message.",
                 "does not block", "My own work")
    browser.driver.delete_network_conditions()
    assert any(0 < sent < len(archive) for sent in browser.run("return sent") if sent)

    submission = project.evaluated(project.contributor.items(f"/v1/tasks/{task}/attempts")[0])
    assert (submission["summary"], submission["archive_size"]) == (MARKUP, len(archive))
    project.manager.post(f"/v1/submissions/{submission['id']}/review", {"decision": "needs_revision", "note": MARKUP})
    browser.click("Rainfall report")
    page = browser.look("task-history", f"{project.manager.name}: {MARKUP}", "Admitted", "Hand in your work")
    assert page.count("Needs changes") == 2 and "Rebase" not in page


def test_a_contributor_watches_the_queue_and_retries_a_stall(installation, browser, tmp_path):
    slow, project = Project(installation, pre=["hang"]), Project(installation, pre=["pass", "crash"])
    blocker = slow.running(slow.upload(slow.task()))
    task = project.task()
    browser.sign_in(project.contributor.token, f"/tasks/{task}")
    hand_in(browser, save(tmp_path / "work.zip", fresh_zip()))
    browser.look("attempt-queued", "It is number 1 in the queue.")
    browser.tab_to("A task")
    slow.contributor.post(f"/v1/attempts/{blocker['id']}/cancel")
    page = browser.look("attempt-stalled", "We could not check it, and nothing was spent", "Passed", "Could not run")
    assert "needs changes" not in page.lower()
    assert browser.focus() == "A task"

    browser.click("Retry")
    browser.until(lambda: browser.text().count("Checker crashed") == 2, "a second try")
    browser.click("Cancel attempt")
    browser.confirm("Cancel attempt")
    browser.see("This attempt was cancelled")
    browser.until(lambda: browser.focus() == "MAIN", "the focus to return to the page")
    assert project.show(task)["rounds_spent"] == 0


def test_a_tasks_page_follows_its_attempt(installation, browser):
    slow, project = Project(installation, pre=["hang"]), Project(installation, pre=["crash"])
    blocker = slow.running(slow.upload(slow.task()))
    task = project.task()
    attempt = project.upload(task)
    browser.sign_in(project.contributor.token, f"/tasks/{task}")
    assert "Hand in your work" not in browser.see("It is number 1 in the queue.")
    slow.contributor.post(f"/v1/attempts/{blocker['id']}/cancel")
    browser.look("task-stalled", "We could not check it, and nothing was spent", "Hand in your work")
    browser.click("Retry")
    project.until(attempt, lambda seen: len(seen["runs"]) == 2 and seen["status"] == "stalled", "a second try")

    assert project.show(task)["retries_spent"] == 2
    browser.sign_in(project.manager.token, f"/tasks/{task}")
    browser.click("Reset retries")
    browser.until(lambda: "Reset retries" not in browser.see("Cancel task"), "the button to go")
    assert project.show(task)["retries_spent"] == 0


def test_each_check_shows_as_it_finishes(installation, browser):
    project = Project(installation, pre=["pass", "hang"])
    attempt = project.upload(project.task())
    browser.sign_in(project.contributor.token, f"/attempts/{attempt['id']}")
    browser.look("attempt-checking", "2 of 3 checks finished.", "Passed", "Running")
    project.contributor.post(f"/v1/attempts/{attempt['id']}/cancel")
    browser.see("This attempt was cancelled")


def test_a_stalled_evaluation_can_be_retried_but_not_accepted(installation, browser):
    project = Project(installation, post=["crash"])
    submission = project.evaluated(project.submit(project.task()))
    browser.sign_in(project.manager.token, f"/submissions/{submission['id']}")
    assert "Accept" not in browser.look("submission-stalled", "We could not check it", "Ask for changes")
    browser.click("Retry")
    browser.until(lambda: browser.text().count("Checker crashed") == 2, "a second try")


def test_evaluating_again_keeps_the_earlier_evaluation_in_reach(installation, browser):
    project = Project(installation, post=["fail"])
    submission = project.evaluated(project.submit(project.task()))
    path, first = f"/submissions/{submission['id']}", submission["evaluation"]["id"]
    browser.sign_in(project.manager.token, path)
    assert "Earlier evaluations" not in browser.see("Checks before submission")
    browser.click("Evaluate again")
    browser.look("submission-evaluated-again", "Earlier evaluations", "0 of 1 check", "Record decision")
    browser.follow(f"{path}/evaluations/{first}")
    browser.look("evaluation", "A newer evaluation has replaced this one", "The wrong message.", "Run and log")

    second = project.manager.get(f"/v1{path}")["evaluation"]["id"]
    browser.sign_in(project.contributor.token, f"{path}/evaluations/{second}")
    page = browser.see("Checks after submission", "The wrong message.")
    assert "replaced" not in page and "Run and log" not in page
    browser.open(f"{path}/evaluations/none")
    browser.see("There is no evaluation none of this submission.")


def test_work_that_a_later_check_sends_back_leads_to_the_next_upload(installation, browser):
    project = Project(installation, post=[check("fail", on_failure="needs_revision")])
    submission = project.evaluated(project.submit(project.task()))
    browser.sign_in(project.contributor.token, f"/submissions/{submission['id']}")
    browser.look("submission-returned", "A check failed after submission.", "The wrong message.")
    browser.click("Upload a new version")
    browser.see("A check failed after submission.", "Hand in your work")


def test_work_is_handed_in_and_reviewed_by_keyboard_alone(installation, browser, tmp_path):
    project = Project(installation, pre=["pass"])
    task = project.task(title="Typed work")
    browser.sign_in(project.contributor.token)
    browser.tab_to("Typed work", Keys.ENTER)
    browser.see("Hand in your work")
    assert browser.focus() == "MAIN"
    # The system's file dialog is out of the driver's reach, so the test sees it asked for and answers in its place.
    browser.run("document.querySelector('.drop input').onclick = () => { window.asked = true; return false; }")
    browser.tab_to("Drop a ZIP here", Keys.SPACE)
    assert browser.run("return window.asked")
    browser.choose_file(save(tmp_path / "work.zip", fresh_zip()))
    browser.tab_to("Summary", "No mouse")
    browser.tab_to("Upload and check", Keys.ENTER)
    browser.see("Your work passed its checks")
    browser.tab_to("Open the submission", Keys.ENTER)
    browser.see("Download ZIP", "No mouse")
    submission = project.evaluated(project.contributor.items(f"/v1/tasks/{task}/attempts")[0])

    browser.sign_in(project.manager.token)
    browser.tab_to("Review queue", Keys.ENTER, backwards=True)
    browser.see("Ready for review")
    browser.tab_to("Typed work", Keys.ENTER)
    browser.see("Record decision")
    browser.tab_to("Files", Keys.ENTER)
    browser.see("a.txt")
    assert browser.focus() == "Files"
    browser.tab_to("Accept", Keys.ARROW_DOWN)
    browser.tab_to("Note", "Add a title")
    browser.tab_to("Record decision", Keys.ENTER)
    browser.see("Reviewed by")
    browser.tab_to("Back to the review queue", Keys.ENTER)
    browser.see("Nothing is waiting for a review.")
    review = project.manager.get(f"/v1/submissions/{submission['id']}")["review"]
    assert (review["decision"], review["note"]) == ("needs_revision", "Add a title")


def test_a_page_that_cannot_load_offers_another_try(installation, browser):
    browser.sign_in(Project(installation).contributor.token)
    browser.look("tasks-empty", "Nothing is assigned to you yet.")
    browser.driver.set_network_conditions(offline=True, latency=0, throughput=-1)
    browser.open("/tasks")
    browser.look("unreachable", "Checkpost cannot be reached.")
    browser.driver.delete_network_conditions()
    browser.click("Try again")
    browser.see("Your tasks")


def write_proposal(browser, checker):
    """Adds a requirement after submission that only a new checker could cover, and a bound one before it."""
    browser.click("Policy", "Write a proposal")
    browser.see("It starts as a copy of generation 1.")
    browser.click("Add a requirement")
    browser.fill("Title", "Reads well")
    browser.fill("Wanted capability", "prose-review")
    browser.run("document.getElementById('add-check-pre_submit').click()")
    browser.fill("Checker", checker)
    browser.click("A rule")
    browser.fill("Run", "need LICENSE")
    browser.fill("Top folder", "required")
    browser.click("Add to Required")
    browser.fill("Item", "README.md")
    browser.click("Add to Required")
    browser.fill("Kind of value", "With options")
    browser.fill("Glob", "data/*.csv")
    browser.fill("Min files", "2")


def test_a_manager_changes_the_policy(installation, browser):
    project = Project(installation, pre=["pass"])
    project.evaluated(project.submit(project.task(title="Earlier work")))
    task = project.task(title="Open work")
    schema = PACKAGE_RULES["config_schema"]
    strict = register(installation, "pre_submit", executes_material=True,
                      config_schema={**schema, "properties": {"run": {"type": "string"}, **schema["properties"]}})
    browser.sign_in(project.manager.token, f"/projects/{project.slug}")
    write_proposal(browser, strict["name"])
    browser.driver.refresh()
    browser.look("proposal", "This is your unsent draft", "Uncovered")
    assert browser.value("Glob") == "data/*.csv"
    browser.click("Propose")
    browser.see("Generation 2", "This cannot be activated", "Uncovered", "Needs prose-review")
    assert project.manager.get(f"{project.path}/generations/2")["pre_submit_bindings"][1]["config"] == {
        "run": "need LICENSE", "top_folder": "required",
        "required": ["README.md", {"glob": "data/*.csv", "min_files": 2}]}

    browser.click("Edit as a new proposal", "Remove requirement", "JSON")
    draft = browser.value("The proposal as JSON")
    browser.fill("The proposal as JSON", draft.replace('"min_files": 2', '"min_files": 0'))
    browser.click("Propose")
    browser.look("proposal-json", f"Look at the check {strict['name']}.", "min_files")
    browser.fill("The proposal as JSON", draft)
    browser.click("Propose", "Run a preview")
    browser.confirm("Start preview")
    browser.look("generation", "Generation 3", "Changes from generation 1", "Adds the pre-submit check",
                 "1\nNewly fails", "Completed")
    browser.click("See each result", "1 finding")
    browser.look("preview", "Earlier work", "The wrong message.")

    browser.click("Generation 3", "Approve")
    generation = project.manager.get(f"{project.path}/generations/3")
    assert generation["status"] == "proposed"
    browser.click(generation["findings"][0]["message"], "Approve", "Activate")
    browser.confirm("Activate")
    browser.see("Activated")
    browser.click("Policy")
    browser.look("generations", "Active", "Superseded", "Proposed")

    browser.open(f"/tasks/{task}")
    browser.click("Rebase")
    browser.see("Rebase onto generation 3")
    browser.fill("Reason", "New rules")
    browser.confirm("Rebase")
    browser.see("Generation 3")
    assert project.show(task)["generation"] == 3

    browser.open(f"/projects/{project.slug}/generations/1")
    browser.click("Restore")
    browser.see("Generation 4", "Approve")
    assert project.manager.get(f"{project.path}/generations/4")["restored_from"] == 1


def test_a_manager_cancels_a_preview(installation, browser):
    project = Project(installation)
    project.evaluated(project.submit(project.task()))
    project.activate(pre=["hang"])
    preview = project.manager.post(f"{project.path}/generations/2/previews")
    browser.sign_in(project.manager.token, f"/previews/{preview['id']}")
    browser.click("Cancel preview")
    assert "Cancel preview" not in browser.see("Cancelled")
    assert project.manager.get(f"/v1/previews/{preview['id']}")["status"] == "cancelled"


def test_network_access_stands_out_and_a_refusal_lists_its_problems(installation, browser):
    project = Project(installation)
    checker = register(installation, "post_submit", needs={"egress": ["models.invalid:443"]})
    project.manager.post(f"{project.path}/generations",
                         catalog.binding_policy(checker, grants={"egress": ["models.invalid:443"]}))
    browser.sign_in(project.manager.token, f"/projects/{project.slug}/generations/2")
    browser.look("generation-egress", "Network access is added or changed", "granted egress: models.invalid:443")
    browser.click("Approve", "Activate")
    browser.see("New tasks will use it.")
    browser.click("Activate")
    browser.see("That did not work")
    assert "allowed_egress" in browser.run("return document.querySelector('dialog').innerText")


def test_a_manager_creates_and_assigns_tasks(installation, browser):
    schema = {"type": "object", "required": ["pages"], "properties": {"pages": {"type": "integer"}}}
    project = Project(installation, pre=[check("pass", entry={"input_schema": schema})])
    browser.sign_in(project.manager.token)
    browser.click("Projects", "A project", "Contributors", "Add a contributor")
    browser.fill("Name", "new+one@example.com")
    browser.click("Add")
    newcomer = Client(installation.url, browser.secret())
    browser.look("contributors", "new+one@example.com")

    installation.admin.post(f"/v1/actors/{project.manager.name}/roles",
                            {"role": "manager", "project": Project(installation).slug})
    browser.open("/tasks")
    browser.see("No tasks yet.")
    browser.click("New task", "Continue")
    browser.fill("Title", HOSTILE_NAME)
    browser.fill("Pages", "12")
    browser.look("new-task")
    browser.confirm("Create task")
    browser.click("Assign")
    browser.fill("Assignee", "new+one@example.com")
    browser.confirm("Assign")
    browser.look("task-manager", HOSTILE_NAME, "new+one@example.com")
    [task] = newcomer.items("/v1/tasks")
    assert project.show(task["id"])["input"] == {project.entries[0]["capability"]: {"pages": 12}}

    browser.click("Cancel task")
    browser.confirm("Cancel task")
    browser.see("This task was cancelled")
    browser.click(project.slug)
    browser.look("project", HOSTILE_NAME)
    browser.fill("Status", "Accepted")
    browser.see("No task matches.")


def test_a_manager_works_through_the_review_queue(installation, browser):
    project = Project(installation, pre=["pass"], post=[HOSTILE_CHECK])
    task = project.task(title="Field notes")
    project.review(project.evaluated(project.submit(task, make_zip({"a.txt": "same\nold\n"}))), "needs_revision")
    archive = make_zip({"a.txt": f"same\n{MARKUP}\n", HOSTILE_NAME: "<script>alert(1)</script>", "blob": b"\0\1"})
    submission = project.evaluated(project.submit(task, archive, summary=f"{MARKUP} summary"))
    elsewhere = Project(installation)
    installation.admin.post(f"/v1/actors/{project.manager.name}/roles",
                            {"role": "contributor", "project": elsewhere.slug})
    elsewhere.contributor = project.manager
    elsewhere.evaluated(elsewhere.submit(elsewhere.task(title="Work for another project")))
    browser.sign_in(project.manager.token)
    browser.click("Review queue")
    browser.look("reviews", "Ready for review", "Field notes")
    assert "Work for another project" not in browser.text()
    browser.click("Field notes", "Evidence")
    browser.look("submission", f"{MARKUP} summary", f"{MARKUP} message.", '"request"', "What it requires")
    browser.fill("Note", "Good enough")
    browser.click("Accept")
    assert browser.download("Download ZIP", f"{submission['id']}.zip") == archive

    browser.click("Files")
    browser.look("submission-files", HOSTILE_NAME, "3 files")
    browser.click("Changes")
    browser.look("submission-changes", "-old", f"+{MARKUP}", "+<script>", "This is not a text file.")
    browser.click("Receipt")
    envelope = json.loads(browser.download("Download receipt", "receipt.json"))
    assert json.loads(base64.b64decode(envelope["payload"]))["predicate"]["submission_id"] == submission["id"]
    browser.click("Replay the checks")
    browser.look("submission-receipt", envelope["signatures"][0]["keyid"], "gVisor", "Completed", "Same")

    browser.click("Record decision", "Back to the review queue")
    browser.see("Nothing is waiting for a review.")
    review = project.manager.get(f"/v1/submissions/{submission['id']}")["review"]
    assert (review["decision"], review["note"]) == ("accepted", "Good enough")


def test_an_engineer_registers_and_watches_a_checker(installation, browser, tmp_path):
    project = Project(installation, pre=[check(HOSTILE_CHECK, entry={"description": MARKUP})])
    for _ in range(2):
        attempt = project.submit(project.task())
    project.manager.post(f"{project.path}/generations", {
        "requirements": [catalog.requirement("spelling")],
        "capability_suggestions": [{"requirement_id": "spelling", "stage": "pre_submit", "capability": "speller"}]})
    browser.sign_in(installation.engineer.token)
    browser.click("Wanted")
    browser.look("wanted", "speller", "Title of spelling")
    browser.click("Register one")
    browser.fill("Version", "1.0+a")
    browser.fill("Image", "example.invalid/speller:latest")
    browser.click("Register")
    browser.look("register", "That did not work", "digest")
    browser.fill("Image", installation.images["plain"])
    browser.click("Register")
    browser.see("speller@1.0+a", "Uploaded", "It has not run yet.", "No generation binds it.")
    browser.click("Suspend")
    browser.fill("Reason", MARKUP)
    browser.confirm("Suspend")
    browser.see("Suspended by", MARKUP)
    for verb in ("Resume", "Retire"):
        browser.click(verb)
        browser.see(f"{verb} speller@1.0+a")
        browser.confirm(verb)
        browser.see(f"{verb}d by")
    changed = installation.engineer.get("/v1/checkers/speller@1.0%2Ba")
    assert (changed["suspended"], changed["retired"]) == (False, True)

    entry = {**PACKAGE_RULES, "image": installation.images["plain"]}
    browser.click("Checkers", "Register a checker")
    browser.choose_file(save(tmp_path / "entry.json", json.dumps(entry).encode("utf-16")))
    browser.until(lambda: browser.value("Capability") == "package-rules", "the entry's fields")
    browser.click("Register")
    browser.see("package-rules@1.0.0")
    assert installation.engineer.get("/v1/checkers/package-rules@1.0.0")["config_schema"] == entry["config_schema"]

    browser.click("Checkers")
    browser.look("checkers", "speller@1.0+a", project.checkers[0])
    browser.click(project.checkers[0])
    browser.look("checker", project.slug, "Generation 1", "of the limit", "The latest 2 runs")
    assert browser.run("return [...document.querySelectorAll('.plot')].map((plot) => "
                       "[plot.querySelectorAll('circle').length, plot.querySelector('text.limit').textContent])") == [
        [2, "2 min"], [2, "128 MiB"]]
    browser.click("All runs")
    browser.look("runs", "Outcome", "Failed")
    browser.open(f"/runs/{attempt['runs'][0]['id']}")
    assert "docker-dev" not in browser.look("run", f"{MARKUP} log", f"{MARKUP} path", "gVisor")


@pytest.fixture
def docker_installation(installation, browser):
    with docker_engine() as engine, Installation(isolation="docker-dev", docker_socket=engine.socket) as started:
        browser.url = started.url
        yield started
        browser.url = installation.url


def test_docker_dev_is_a_warning_wherever_its_run_appears(docker_installation, browser):
    installation = docker_installation
    project = Project(installation, pre=["pass"], post=["pass"])
    task = project.task()
    attempt = project.submit(task)
    evaluation = project.evaluated(attempt)["evaluation"]
    preview = project.manager.post(f"{project.path}/generations/1/previews")
    replay = project.manager.post(f"/v1/submissions/{attempt['submission_id']}/replays")
    project.manager.get(f"/v1/previews/{preview['id']}", wait=120)
    project.manager.get(f"/v1/replays/{replay['id']}", wait=120)
    installation.admin.post(f"/v1/actors/{project.manager.name}/roles", {"role": "engineer"})
    browser.sign_in(project.manager.token)
    for address, text in {
        f"/attempts/{attempt['id']}": "Checked without gVisor",
        f"/tasks/{task}": "What it requires",
        f"/submissions/{attempt['submission_id']}": "Checks after submission",
        f"/submissions/{attempt['submission_id']}/receipt": "Replay the checks",
        f"/submissions/{attempt['submission_id']}/evaluations/{evaluation['id']}": "Started",
        f"/replays/{replay['id']}": "Submission\nReplay",
        f"/previews/{preview['id']}": "Results",
        f"/runs?checker={project.checkers[0]}": "Outcome",
        f"/checkers/{project.checkers[0]}": "Time and memory",
        f"/runs/{attempt['runs'][0]['id']}": "Peak memory",
    }.items():
        browser.open(address)
        browser.see(text, "docker-dev")
    browser.look("run-docker-dev")
    browser.open(f"/replays/{replay['id']}")
    browser.look("replay", "Replay", "Same")


@pytest.fixture
def endpoint():
    with webhooks.endpoint() as (url, _):
        yield url


def test_an_admin_manages_access(installation, browser):
    browser.sign_in(installation.admin.token)
    browser.click("New project")
    browser.fill("Title", "Field reports")
    browser.fill("Slug", "Not a slug")
    browser.click("Create project")
    browser.see("must be up to")
    browser.fill("Slug", "field")
    browser.confirm("Create project")
    browser.see("belong to its managers")
    browser.click("Projects")
    browser.look("projects", "Field reports")

    browser.click("Actors", "New actor")
    browser.fill("Name", "reviewer")
    browser.fill("Role", "Manager: runs a project's policy, tasks and reviews")
    browser.fill("Project", "Field reports (field)")
    browser.fill("Token expires", "In 30 days")
    browser.click("Create actor")
    first = Client(installation.url, browser.secret())
    assert installation.admin.items("/v1/actors/reviewer/tokens")[0]["expires_at"]
    browser.click("Grant a role")
    browser.fill("Role", "Engineer: registers checkers and reads runs")
    browser.confirm("Grant")
    browser.see("The whole installation")
    assert first.get("/v1/me")["roles"] == [{"role": "manager", "project": "field"}, {"role": "engineer"}]
    browser.click("Remove")
    browser.confirm("Remove")
    assert first.get("/v1/me")["roles"] == [{"role": "manager", "project": "field"}]

    browser.click("New token")
    browser.fill("Token expires", "In 7 days")
    browser.click("Issue token")
    second = Client(installation.url, browser.secret())
    browser.until(lambda: browser.text().count("Valid") == 2, "both tokens")
    assert second.get("/v1/me") and installation.admin.items("/v1/actors/reviewer/tokens")[1]["expires_at"]
    browser.click("Revoke")
    browser.confirm("Revoke")
    assert second.token not in browser.look("actor", "Revoked")
    second.refused(401, "unauthenticated", "GET", "/v1/me")
    browser.click(installation.admin.items("/v1/actors/reviewer/tokens")[0]["id"])
    browser.look("token", "Valid", "Expires")
    browser.click("Revoke")
    browser.confirm("Revoke")
    browser.see("Revoked")
    first.refused(401, "unauthenticated", "GET", "/v1/me")
    browser.click("reviewer", "History")
    browser.look("audit", "token.revoked", "role.granted")
    browser.click("Actors")
    browser.look("actors", "admin")


def test_an_admin_watches_the_installation(installation, browser, endpoint):
    for _ in range(30):
        installation.actor("engineer")
    browser.sign_in(installation.admin.token, "/audit")
    browser.click("Show more")
    browser.until(lambda: browser.run("return document.querySelectorAll('tbody tr').length") > 50, "a second page")

    browser.click("Webhooks", "New webhook")
    browser.fill("URL", endpoint)
    browser.fill("Event types", "attempt.rejected, attempt.admitted")
    browser.click("Add webhook")
    assert browser.secret().startswith("whsec_")
    browser.look("webhooks", endpoint, "attempt.rejected, attempt.admitted")
    browser.click(endpoint)
    browser.look("webhook", installation.admin.items("/v1/webhooks")[0]["id"], "Nothing delivered yet")
    browser.click("Remove")
    browser.confirm("Remove")
    browser.see("No webhooks yet.")
    assert installation.admin.items("/v1/webhooks") == []

    browser.click("Health")
    node = installation.admin.get("/v1/status")["nodes"][0]
    browser.look("health", "1\nNodes up", "Queue")
    browser.click(node["name"])
    assert "Queue" not in browser.look("node", "API and worker", node["version"])
    browser.open("/nodes/gone")
    browser.see("There is no node gone.")
