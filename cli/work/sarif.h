/* Findings as SARIF 2.1.0, which editors and CI systems show beside the files. */
#pragma once

#include <jansson.h>

/* Prints an attempt, or a blocked preflight. One without a verdict is an invocation that did not succeed. */
void sarif_print(const json_t *attempt);
