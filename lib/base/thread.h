/* Threads, and locks that are held for a scope. */
#pragma once

#include "base/error.h"

#include <errno.h>
#include <pthread.h>

static inline bool thread_start(pthread_t *thread, void *(*body)(void *), void *argument, struct error *err)
{
    errno = pthread_create(thread, NULL, body, argument);
    return errno == 0 || error_system(err, "start a thread");
}

/* AUTO_UNLOCK pthread_mutex_t *held = mutex_lock(&lock); */
static inline pthread_mutex_t *mutex_lock(pthread_mutex_t *mutex)
{
    pthread_mutex_lock(mutex);
    return mutex;
}

DEFINE_POINTER_CLEANUP(pthread_mutex_t, pthread_mutex_unlock)
#define AUTO_UNLOCK __attribute__((unused)) AUTO(pthread_mutex_unlock_pointer)
