/*
 * JSON Schema with shorthands, in which the files of openapi/ are written.
 *
 * A string stands for a whole schema, as "TYPE" or "TYPE: its description". TYPE is a type of JSON Schema, `any`, the
 * `Name` of a schema, or `one|of|these`. After it, `[]` makes a list of that, and `?` also allows null.
 *
 * An object is a schema that may have three more keywords:
 *
 *     "is": STRING                  starts from that shorthand
 *     "extends": NAME               starts from a copy of that schema
 *     "members": {NAME: SCHEMA}     adds properties, each of them required unless its name ends with `?`
 */
#pragma once

#include <jansson.h>

/* Gives plain JSON Schema. `named` has the source of each schema that can be extended. */
json_t *openapi_schema(json_t *source, const json_t *named);

/* {"$ref": …} to one of the document's components. */
json_t *openapi_reference(const char *section, const char *name);
