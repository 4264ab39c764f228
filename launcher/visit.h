/* One connection from the runner, from the greeting to the settlement. protocol.h shows its course. */
#pragma once

#include "launcher/backend.h"

void visit_serve(const struct backend *backend, const struct site *site, const struct caller *caller);

/* Tells a caller that will not be served why not. */
void visit_refuse(int socket, const struct error *reason);
