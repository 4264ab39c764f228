"""Holds real requests and replies against the OpenAPI document, and more strictly than that holds its readers."""

import functools
import json
import re
import threading
from urllib.parse import parse_qsl, urlsplit

import requests
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

INJECTED_FAULT = "unavailable"  # the code of lib/base/fault.c, which is not in a release


def fetch(url):
    with requests.Session() as session:
        session.trust_env = False
        return session.get(f"{url}/v1/openapi.json", timeout=60)


def inlined(value, document):
    """The value, with what each $ref names in its place. Nothing in the document refers to itself."""
    if isinstance(value, list):
        return [inlined(each, document) for each in value]
    if not isinstance(value, dict):
        return value
    own = {key: inlined(each, document) for key, each in value.items() if key != "$ref"}
    if "$ref" not in value:
        return own
    return {**inlined(functools.reduce(dict.__getitem__, value["$ref"].split("/")[1:], document), document), **own}


def operations(document):
    """{"METHOD PATH": operation}, without references."""
    return {f"{method.upper()} {path}": inlined(operation, document)
            for path, item in document["paths"].items() for method, operation in item.items()}


def closed(schema):
    """The schema, but without room for members or values that it does not name."""
    schema = {key: value for key, value in schema.items() if key != "description"}
    if "anyOf" in schema:  # always "this or null", and one schema is quicker and gives a better message
        inner = closed(schema.pop("anyOf")[0])
        return {**inner, **schema, "type": [inner["type"], "null"],
                **({"enum": [*inner["enum"], None]} if "enum" in inner else {})}
    if "x-extensible-enum" in schema:  # tests plant records of their own under "test."
        schema["pattern"] = f"^({'|'.join(map(re.escape, schema.pop('x-extensible-enum')))}|test\\..+)$"
    if "properties" in schema:
        schema["properties"] = {name: closed(member) for name, member in schema["properties"].items()}
        if "type" in schema:
            schema["additionalProperties"] = False
    for keyword in {"items", "then"} & set(schema):
        schema[keyword] = closed(schema[keyword])
    if "allOf" in schema:
        schema["allOf"] = [closed(each) for each in schema["allOf"]]
    return schema


class Contract:
    """Its checks raise AssertionError."""

    def __init__(self, document):
        self.operations = operations(document)
        self.patterns = {route: re.compile(re.sub(r"\\\{\w+\\\}", "[^/]+", re.escape(route)))
                         for route in self.operations}
        self.problem = inlined(document["components"]["responses"]["problem"], document)
        self.delivery = inlined(document["webhooks"]["event"]["post"], document)
        self.failure_codes = document["components"]["schemas"]["FailureCode"]["x-extensible-enum"]
        self.validators = {}
        self.passed = set()  # so that a reply that is polled for is validated only when it changes

    def check_body(self, what, described, media_type, body):
        assert media_type in described["content"], f"{what}: {media_type} is not documented"
        schema = described["content"][media_type].get("schema")
        if not schema or (id(schema), hash(body)) in self.passed:
            return
        if id(schema) not in self.validators:
            self.validators[id(schema)] = Draft202012Validator(closed(schema))
        error = best_match(self.validators[id(schema)].iter_errors(json.loads(body)))
        assert not error, f"{what} differs from runner/http/openapi, at {error.json_path}: {error.message}"
        self.passed.add((id(schema), hash(body)))

    def check_request(self, route, request):
        operation = self.operations[route]
        known = {each["name"] for each in operation["parameters"] if each["in"] == "query"}
        for name, _ in parse_qsl(urlsplit(request.url).query):
            assert name in known, f"{route}: the parameter {name} is not documented"
        described = operation.get("requestBody")
        if described and "application/json" not in described["content"]:
            return
        if not request.body or not request.body.strip():
            assert not (described and described["required"]), f"{route} took no body, but one is required"
        elif described:
            self.check_body(f"The body of {route}", described, "application/json", request.body)
        else:
            assert json.loads(request.body) == {}, f"{route} took a body, but none is documented"

    def check(self, reply):
        request, status = reply.request, str(reply.status_code)
        asked = f"{'GET' if request.method == 'HEAD' else request.method} {urlsplit(request.url).path}"
        route = next((route for route, pattern in self.patterns.items() if pattern.fullmatch(asked)), None)
        if not route and reply.ok:
            assert re.fullmatch("GET /(console/.*)?", asked), f"{asked} is not documented"
            return

        described = self.operations[route]["responses"].get(status) if route else None
        media_type = reply.headers["Content-Type"].split(";")[0]
        what = f"The reply {status} to {route or asked}"
        is_problem = media_type == "application/problem+json"
        assert described or is_problem, f"{what} is not documented"
        if reply.ok:
            self.check_request(route, request)
        if request.method == "HEAD":
            return
        self.check_body(what, self.problem if is_problem else described, media_type, reply.content)
        if is_problem:
            codes = [*(described or {}).get("x-codes", ()), *self.problem["x-codes"].get(status, ()),
                     *([*self.failure_codes, INJECTED_FAULT] if status == "503" else ())]
            assert reply.json()["code"] in codes, f"{what}: the code {reply.json()['code']} is not documented"

    def check_delivery(self, headers, body):
        """For what a webhook's endpoint received."""
        for header in self.delivery["parameters"]:
            assert Draft202012Validator(header["schema"]).is_valid(headers.get(header["name"])), header["name"]
        self.check_body("A delivery", self.delivery["requestBody"], headers["Content-Type"], body)


_lock = threading.Lock()
_contract = None
_unchecked = []


def witness(url, reply):
    """Checks an exchange. While only workers or busy nodes have been asked for the document, it keeps it for later."""
    global _contract
    with _lock:
        _unchecked.append(reply)
        if not _contract:
            served = fetch(url)
            if served.status_code in (404, 503) and served.json()["detail"] != "There is no such route.":
                return
            served.raise_for_status()
            _contract = Contract(served.json())
        due, _unchecked[:] = list(_unchecked), []
    for each in due:
        _contract.check(each)
