"""Entries and proposals for the registry's tests."""

import json
import secrets
from pathlib import Path

from support import images


def tiny_layout(folder, *layers, config=None):
    """An image that can be registered, though not run. Its last layer is one that no other image has."""
    own = [images.file("own", secrets.token_hex(16))]
    return images.build_layout(folder, [*layers, own], {"Entrypoint": ["/own"]} if config is None else config)


def upload(engineer, folder):
    for path in (Path(folder) / "blobs" / "sha256").iterdir():
        engineer.put(f"/v1/blobs/sha256:{path.name}", path.read_bytes())


def entry(image=None, **fields):
    """An entry of a new capability."""
    return {"capability": f"check-{secrets.token_hex(4)}", "version": "1", "phase": "pre_submit",
            **({"image": image} if image else {}), **fields}


def save(path, document):
    path.write_text(json.dumps(document))
    return path


def stored_file(installation, digest):
    """Where the file store keeps an image's blob."""
    key = installation.sql("SELECT blob_key FROM image_blobs WHERE digest = %s", digest)[0]["blob_key"]
    return next(installation.dir.glob(f"**/{key[:2]}/{key}"))


def requirement(name, stage="pre_submit", **fields):
    return {"id": name, "stage": stage, "title": f"Title of {name}", **fields}


def binding(checker, *requirement_ids, **fields):
    return {"requirement_ids": list(requirement_ids), "checker": checker["name"], **fields}


def binding_policy(checker, **fields):
    """A proposal with one requirement, "rule", and this checker bound to it."""
    return {"requirements": [requirement("rule", checker["phase"])],
            f"{checker['phase']}_bindings": [binding(checker, "rule", **fields)]}


class BareProject:
    """A new project with its manager, and no policy yet."""

    def __init__(self, installation):
        self.slug = installation.unique("project")
        installation.admin.post("/v1/projects", {"slug": self.slug, "title": "A project"})
        self.manager = installation.actor("manager", self.slug)
        self.path = f"/v1/projects/{self.slug}/generations"

    def route(self, generation, action=None):
        return f"{self.path}/{generation['number']}" + (f"/{action}" if action else "")

    def propose(self, proposal):
        return self.manager.post(self.path, proposal)

    def approve(self, generation):
        return self.manager.post(self.route(generation, "approve"),
                                 {"digest": generation["digest"], "acknowledge": generation["must_acknowledge"]})

    def activate(self, generation):
        return self.manager.post(self.route(generation, "activate"), {"digest": generation["digest"]})

    def enact(self, proposal):
        return self.activate(self.approve(self.propose(proposal)))

    def problems(self, generation):
        """Insists that activation is refused, and gives the problems."""
        return self.manager.refused(409, "activation_refused", "POST", self.route(generation, "activate"),
                                    {"digest": generation["digest"]})["problems"]

    def statuses(self):
        return [generation["status"] for generation in self.manager.items(self.path)]
