/*
 * Allocation and scope-bound cleanup.
 *
 * Every input has a bound, so a failed allocation is the machine's fault and ends the process. Whoever supervises it
 * sees an infrastructure failure, and no caller needs a path for it.
 */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#define AUTO(destructor) __attribute__((cleanup(destructor)))
#define AUTO_FREE AUTO(free_pointer)

/* Defines `destructor_pointer`, so that AUTO(destructor_pointer) can guard a `type *` variable. */
#define DEFINE_POINTER_CLEANUP(type, destructor)                        \
    static inline void destructor##_pointer(__typeof__(type) **pointer) \
    {                                                                   \
        if (*pointer)                                                   \
            destructor(*pointer);                                       \
    }

/* Moves a pointer out of a guarded variable. */
#define TAKE(pointer)                           \
    __extension__({                             \
        __typeof__(pointer) taken_ = (pointer); \
        (pointer) = NULL;                       \
        taken_;                                 \
    })

#define NEVER_NULL __attribute__((returns_nonnull, warn_unused_result))

NEVER_NULL void *xmalloc(size_t size);
NEVER_NULL void *xcalloc(size_t count, size_t size);
NEVER_NULL void *xreallocarray(void *pointer, size_t count, size_t size);
NEVER_NULL char *xstrdup(const char *text);
NEVER_NULL char *xstrndup(const char *text, size_t max);
NEVER_NULL char *xasprintf(const char *format, ...) PRINTF_LIKE(1);

void free_pointer(void *pointer_to_pointer);
