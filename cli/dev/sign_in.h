/* The one-time link that signs a browser in to the console. */
#pragma once

#include "cli/dev/listener.h"

/* Asks the runner for a link that stands for `token`. The caller frees it. */
char *sign_in_link_fetch(const struct listener *listener, const char *token, struct error *err);
