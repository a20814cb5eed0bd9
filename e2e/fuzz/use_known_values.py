"""A random id is never found, and random text is never a time. This puts in values that get past those checks."""

import json
import os
import random

import schemathesis

KNOWN = json.loads(os.environ["KNOWN_VALUES"])
SHARE = 0.85

KIND_OF_FIELD = {
    **{kind: kind for kind in KNOWN},
    **dict.fromkeys(["groupIds", "notInGroupId"], "groupId"),
    **dict.fromkeys(["attachmentIds", "logoId"], "fileId"),
    **dict.fromkeys(["dueDate", "scheduledSendDate", "at"], "time"),
    **dict.fromkeys(["startDate", "endDate", "skippedWeeks", "week", "from", "to"], "day"),
    "memberIds": "personId",
}
KIND_OF_ID = {
    "assignments": "assignmentId",
    "auditor-links": "linkId",
    "files": "fileId",
    "groups": "groupId",
    "instances": "instanceId",
    "people": "personId",
    "plans": "planId",
    "rubrics": "rubricId",
    "runs": "runId",
    "saved-comments": "commentId",
}
# The document can say only in words that these exclude each other.
EITHER = [["personId", "personIds", "groupId", "groupIds"], ["assignmentId", "quick"], ["dueDate", "days"]]
# Each operation that ends a thing gets one of each kind to itself, so that the rest are left for the others.
ENDINGS = ["/erase", "/members/{personId}", "/{id}", "/{id}/cancel", "/{id}/mark-done"]
ROSTER = b"Name,Email,Groups,Notes\nAna Ruiz,ana@school.example,7B,"

chance = random.Random(1)


@schemathesis.hook
def before_call(context, case, kwargs):
    ends = case.method.upper() in ("POST", "DELETE")
    own = [place for place, ending in enumerate(ENDINGS) if ends and case.path.endswith(ending)]
    kinds = {**KIND_OF_FIELD, "id": KIND_OF_ID.get(case.path.split("/")[3])}

    def known(value, name=None):
        if isinstance(value, list):
            return [known(item, name) for item in value]
        if hasattr(value, "items"):
            return {key: known(item, key) for key, item in value.items()}
        if isinstance(value, str) and kinds.get(name) and chance.random() < SHARE:
            values = KNOWN[kinds[name]]
            return values[own[0]] if own else chance.choice(values[chance.choice([0, len(values) // 2]) :])
        return value

    case.path_parameters = known(case.path_parameters)
    case.query = known(case.query)
    if isinstance(case.body, dict):
        case.body = known(without_rivals(case.body) if chance.random() < SHARE else case.body)
    elif case.path.endswith("/import") and chance.random() < SHARE:
        case.body = ROSTER + bytes(getattr(case.body, "data", b""))


def without_rivals(body):
    left_out = []
    for rivals in EITHER:
        given = [name for name in rivals if name in body]
        left_out += chance.sample(given, max(len(given) - 1, 0))
    return {name: value for name, value in body.items() if name not in left_out}
