/*
 * The OpenAPI document, which is put together from the route tables and from the files in openapi/.
 *
 * common.json has the `document` to start from, and the `parameters` of paths. Any file can have `schemas`, in the
 * shorthand of openapi_schema.h, and `routes`, which are tagged with its name. A route is keyed "METHOD PATH", and is
 * an OpenAPI operation with these shorthands:
 *
 *     "query": {NAME: SCHEMA}
 *     "body": SCHEMA                 or "body?", where it may be left out
 *     "replies": {STATUS: SCHEMA}    or a whole OpenAPI response, where that is not JSON
 *     "page": SCHEMA                 a list of these, with its cursor and its limit
 *     "problems": {STATUS: [CODE]}   beyond those that any route can give
 *
 * Who may call it, its path's parameters, an upload and the Idempotency-Key follow from its row in the route table.
 */
#pragma once

#include "base/embedded.h"
#include "base/error.h"

extern const struct embedded_file openapi_parts[];

/* Lends the document's text, which is made once. */
const char *openapi_text(struct error *err);
