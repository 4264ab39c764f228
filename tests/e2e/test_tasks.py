"""A task's life: what each status allows, rebases, reviews, and what a contributor is shown."""

import pytest

from support.api import wait_for
from support.project import Project, check, codes, fresh_zip, make_zip

SETTINGS = {"retry_delay": "1h", "workers": 16, "launcher_slots": 16}

# The manual's table. "stalled" is evaluation_pending once the evaluation has stalled.
ALLOWS = {
    "in_progress": {"attempt", "rebase", "assign", "cancel"},
    "needs_revision": {"attempt", "rebase", "assign", "cancel"},
    "evaluation_pending": {"reevaluate", "cancel"},
    "stalled": {"reevaluate", "cancel", "needs_revision", "rejected"},
    "review_pending": {"reevaluate", "cancel", "accepted", "needs_revision", "rejected"},
    "accepted": set(),
    "rejected": set(),
    "cancelled": set(),
}
DECISIONS = ("accepted", "needs_revision", "rejected")


@pytest.fixture(scope="module")
def projects(installation):
    return {"evaluation_pending": Project(installation, post=["hang"]),
            "stalled": Project(installation, post=["crash"]),
            "plain": Project(installation)}


def task_in(project, status):
    task = project.task()
    if status == "in_progress":
        return task, None
    attempt = project.submit(task)
    if status != "evaluation_pending":
        submission = project.evaluated(attempt)
    if status in DECISIONS:
        project.review(submission, status)
    if status == "cancelled":
        project.manager.post(f"/v1/tasks/{task}/cancel")
    assert project.show(task)["status"] == status.replace("stalled", "evaluation_pending")
    return task, attempt["submission_id"]


def act(project, action, task, submission):
    client, path, body = {
        "attempt": (project.contributor, f"/v1/tasks/{task}/attempts", {}),
        "rebase": (project.manager, f"/v1/tasks/{task}/rebase", {"reason": "A better policy."}),
        "assign": (project.manager, f"/v1/tasks/{task}/assign", {"assignee": None}),
        "cancel": (project.manager, f"/v1/tasks/{task}/cancel", {}),
        "reevaluate": (project.manager, f"/v1/submissions/{submission}/evaluations", {}),
    }.get(action, (project.manager, f"/v1/submissions/{submission}/review", {"decision": action}))
    return client.send("POST", path, body)


@pytest.mark.parametrize("status", ALLOWS)
def test_each_status_allows_exactly_its_row(projects, status):
    project = projects.get(status, projects["plain"])
    task, submission = task_in(project, status)
    actions = {"attempt", "rebase", "assign", "cancel"} | ({"reevaluate", *DECISIONS} if submission else set())
    for action in sorted(actions - ALLOWS[status]):
        before = project.show(task)
        reply = act(project, action, task, submission)
        assert (reply.status_code, reply.json()["code"]) == (409, "task_status"), action
        assert project.show(task) == before
    for action in sorted(ALLOWS[status]):
        task, submission = task_in(project, status)
        assert act(project, action, task, submission).ok, action
        if action in (*DECISIONS, "cancel"):
            assert project.show(task)["status"] == action.replace("cancel", "cancelled")


def test_a_task_needs_an_active_generation_and_a_contributor(installation, projects):
    installation.admin.post("/v1/projects", {"slug": "bare", "title": "No policy"})
    installation.actor("manager", "bare").refused(409, "no_active_generation", "POST", "/v1/projects/bare/tasks",
                                                  {"title": "t"})
    project, outsider = projects["plain"], projects["stalled"].contributor.name
    for path in (f"{project.path}/tasks", f"/v1/tasks/{project.task()}/assign"):
        body = {"assignee": outsider, **({"title": "t"} if path.endswith("tasks") else {})}
        assert project.manager.refused(422, "invalid_field", "POST", path, body)["pointer"] == "/assignee"


def test_an_external_id_makes_creation_repeatable_and_lists_filter(installation):
    project = Project(installation)
    path, body = f"{project.path}/tasks", {"title": "Robert'); DROP TABLE tasks; --", "external_id": "E-1"}
    first = project.manager.send("POST", path, body)
    project.manager.post(f"/v1/tasks/{first.json()['id']}/assign", {"assignee": project.contributor.name})
    again = project.manager.send("POST", path, body)
    assert (first.status_code, again.status_code, again.json()["id"]) == (201, 200, first.json()["id"])
    assert again.json()["title"] == body["title"]
    project.manager.refused(409, "external_id_taken", "POST", path, {**body, "title": "Another"})

    project.activate()
    ids = [first.json()["id"], project.task(assignee=None), project.task()]
    project.manager.post(f"/v1/tasks/{ids[2]}/cancel")
    for query, expected in [({}, ids), ({"generation": 2}, ids[1:]), ({"status": "cancelled"}, ids[2:]),
                            ({"external_id": "E-1"}, ids[:1]), ({"assignee": project.contributor.name}, ids[::2])]:
        assert [task["id"] for task in project.manager.items(path, limit=2, **query)] == expected, query
    assert [task["id"] for task in project.contributor.items(path)] == ids[::2]


def test_input_is_validated_at_creation_and_rebase_and_hidden_from_the_contributor(installation):
    def needing(kind):
        schema = {"type": "object", "required": ["n"], "properties": {"n": {"type": kind}}}
        return [check("pass", entry={"capability": "sized", "version": kind, "input_schema": schema})]

    project = Project(installation, pre=needing("integer"))
    path = f"{project.path}/tasks"
    assert project.manager.refused(422, "invalid_field", "POST", path,
                                   {"title": "t"})["pointer"].startswith("/input/sized")
    assert project.manager.refused(422, "invalid_field", "POST", path,
                                   {"title": "t", "input": {"sized": {"n": "x"}}})["pointer"] == "/input/sized/n"
    task = project.task(input={"sized": {"n": 1}, "szied": {}})
    assert project.show(task)["unused_input"] == ["szied"]
    assert not {"input", "unused_input"} & set(project.contributor.get(f"/v1/tasks/{task}"))

    project.activate(pre=needing("string"))
    rebase, fitting = f"/v1/tasks/{task}/rebase", {"reason": "r", "input": {"sized": {"n": "x"}}}
    project.manager.refused(422, "invalid_field", "POST", rebase, {"reason": "r"})
    assert project.manager.post(rebase, {**fitting, "dry_run": True})["generation"] == 1
    rebased = project.manager.post(rebase, fitting)
    assert (rebased["generation"], rebased["input"]) == (2, fitting["input"])


def test_after_a_rebase_the_same_files_may_be_submitted_again(installation):
    project = Project(installation, pre=["fail"])
    task, archive = project.task(), fresh_zip()
    assert codes(project.submit(task, archive)) == ["test.wrong"]
    project.activate(pre=["pass"])
    assert codes(project.submit(task, archive)) == ["resubmission.unchanged"]

    waiting = project.open(task)
    project.manager.post(f"/v1/tasks/{task}/rebase", {"reason": "The rule was wrong."})
    assert "rebased" in project.verdict(waiting)["cancel_reason"]
    attempt = project.submit(task, archive)
    assert (attempt["status"], attempt["generation"]) == ("admitted", 2)
    [row] = [row for row in project.manager.items("/v1/audit", subject=task) if row["action"] == "task.rebased"]
    assert (row["actor"], row["detail"]["reason"]) == (project.manager.name, "The rule was wrong.")


def test_a_revision_links_to_its_predecessor(projects):
    project = projects["plain"]
    task, archive = project.task(), fresh_zip()
    first = project.evaluated(project.submit(task, archive))
    project.review(first, "needs_revision")
    assert codes(project.submit(task, archive)) == ["resubmission.unchanged"]
    assert project.show(task)["status"] == "needs_revision"
    second = project.evaluated(project.submit(task))
    assert [(each["id"], each["predecessor_id"])
            for each in project.contributor.items(f"/v1/tasks/{task}/submissions")] == [
        (second["id"], first["id"]), (first["id"], None)]
    project.manager.refused(409, "submission_superseded", "POST", f"/v1/submissions/{first['id']}/review",
                            {"decision": "accepted"})


def test_nobody_reviews_their_own_submission(installation):
    project = Project(installation)
    installation.admin.post(f"/v1/actors/{project.contributor.name}/roles",
                            {"role": "manager", "project": project.slug})
    submission = project.evaluated(project.submit(project.task()))
    project.contributor.refused(403, "own_submission", "POST", f"/v1/submissions/{submission['id']}/review",
                                {"decision": "accepted"})


def test_post_submit_results_route_but_never_accept(installation):
    project = Project(installation, post=["fail", check("need good", on_failure="needs_revision")])
    task = project.task()
    evaluation = project.evaluated(project.submit(task))["evaluation"]
    assert [finding["blocking"] for finding in evaluation["findings"]] == [False, True]
    assert (project.show(task)["status"], project.show(task)["rounds_spent"]) == ("needs_revision", 0)

    submission = project.evaluated(project.submit(task, make_zip({"good": ""})))
    assert (project.show(task)["status"], submission["review"]) == ("review_pending", None)

    again = project.manager.post(f"/v1/submissions/{submission['id']}/evaluations")
    assert project.manager.get(f"/v1/submissions/{submission['id']}", wait=120)["evaluation"]["id"] == again["id"]
    assert [(each["id"], each["status"])
            for each in project.manager.items(f"/v1/submissions/{submission['id']}/evaluations")] == [
        (again["id"], "completed"), (submission["evaluation"]["id"], "completed")]
    assert project.show(task)["status"] == "review_pending"


def test_only_the_current_evaluation_routes(installation):
    project = Project(installation, post=["pass"])
    checker, task = f"/v1/checkers/{project.checkers[0]}", project.task()
    installation.engineer.post(f"{checker}/suspend", {"reason": "Hold both evaluations."})
    submission = project.evaluated(project.submit(task))
    path = f"/v1/submissions/{submission['id']}"
    current = project.manager.post(f"{path}/evaluations")
    assert project.manager.get(path, wait=120)["evaluation"]["status"] == "stalled"
    installation.sql("UPDATE jobs SET waits_for = NULL WHERE subject = %s", current["id"])

    installation.engineer.post(f"{checker}/resume")
    wait_for(lambda: project.manager.items(f"{path}/evaluations")[1]["status"] == "completed", "the old evaluation")
    assert project.show(task)["status"] == "evaluation_pending"
    project.manager.post(f"{path}/retry")
    assert project.manager.get(path, wait=120)["evaluation"]["status"] == "completed"
    assert project.show(task)["status"] == "review_pending"


@pytest.mark.parametrize("phase", ["pre", "post"])
def test_feedback_holds_in_every_reply(installation, phase):
    project = Project(installation, **{phase: [check("fail", feedback=level) for level in ("codes", "verdict")]})
    task, archive = project.task(), fresh_zip()
    attempt = project.submit(task, archive)
    paths = [f"/v1/attempts/{attempt['id']}", f"/v1/tasks/{task}", f"/v1/tasks/{task}/attempts", "/v1/tasks",
             f"/v1/tasks/{task}/submissions"]
    if phase == "post":
        path = f"/v1/submissions/{project.evaluated(attempt)['id']}"
        paths = [path, f"{path}/evaluations", *paths]
    replies = [project.contributor.get(path) for path in paths]
    replies.append(project.contributor.put(f"/v1/attempts/{attempt['id']}/archive", archive))
    for hidden in ("The wrong message", "a.txt", "evidence", "'run'"):
        assert hidden not in str(replies)

    for client, expected in ((project.contributor, ["test.wrong", "check.failed"]),
                             (project.manager, ["test.wrong"] * 2)):
        seen = client.get(paths[0])
        assert codes(seen.get("evaluation", seen)) == expected
    assert "The wrong message" in str(seen) and "evidence" in str(seen)
