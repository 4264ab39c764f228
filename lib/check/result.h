/* What a checker writes on standard output, read as hostile input. */
#pragma once

#include "formats/document.h"

/*
 * Returns {"verdict", "findings", "data"?} for the caller to release, or NULL and FAILURE_INVALID_OUTPUT.
 * `output_schema` may be NULL. The caller bounds the size.
 */
json_t *check_result_parse(const char *text, size_t size, const json_t *output_schema, struct error *err);
