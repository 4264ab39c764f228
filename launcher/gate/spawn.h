/* Starts a program in a few system calls. posix_spawn makes over a hundred, which under gVisor is milliseconds. */
#pragma once

#include <sys/types.h>

/*
 * The child gets a session of its own, no blocked signal, these three descriptors and the caller's environment. A name
 * without a slash is looked up in PATH. Returns the child, or -1 and errno.
 */
pid_t gate_spawn(char **arguments, const int streams[3]);
