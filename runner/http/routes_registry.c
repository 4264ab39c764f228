/* Images, checker entries and generations. */
#include "http/router.h"

const struct route registry_routes[] = {
    {0},
};
