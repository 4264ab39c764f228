/* JSON Schema 2020-12, with local references only and bounded work. */
#pragma once

#include "formats/document.h"

/* Refuses a schema that is malformed, or that uses anything which validation would pass over unchecked. */
bool schema_check(const json_t *schema, const char *pointer, struct error *err);

/*
 * Validates against a schema that schema_check accepted. `pointer` is where `value` sits in its own document, and the
 * refusal gives the full pointer and the reason, without quoting the value. Safe to call from several threads.
 */
bool schema_validate(const json_t *schema, const json_t *value, const char *pointer, struct error *err);
