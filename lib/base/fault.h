/*
 * Named points at which a test can make the runner fail or die. They exist only in builds with FAULT_POINTS.
 *
 * Such a build appends the name of each point that it passes to `faults.trace` in the scratch, if that file exists. A
 * file `faults.plan` there, holding "fail NAME N" or "kill NAME N", strikes at the Nth passing from then on, and is
 * removed as it does. Every SQL statement is a point with the name of its function.
 */
#pragma once

#include "base/error.h"

#ifdef FAULT_POINTS
void fault_points_start(int scratch);
bool fault_point(const char *name, struct error *err);
#else
#define fault_points_start(scratch) ((void)(scratch))
#define fault_point(name, err) ((void)(name), (void)(err), true)
#endif
