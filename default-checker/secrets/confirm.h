/* Tells a credential from a text of the same shape. Each test looks at a bounded number of bytes. */
#pragma once

#include "default-checker/secrets/kinds.h"

/* False for repeats, runs such as "abcdef", and words. A random text fails about once in a hundred thousand. */
bool looks_random(struct bytes text);

/* Whether it has a word such as EXAMPLE, or is a key that its issuer publishes for everyone. */
bool is_placeholder(struct bytes token);

/* For 40 characters of base64, which have nothing but their looks to go by. */
bool confirm_aws_secret(struct bytes text);

bool confirm_entra_secret(const struct match *match);
bool confirm_older_azure_key(const struct match *match);
bool confirm_openai_key(const struct match *match);
bool confirm_putty_key(const struct match *match);
bool confirm_refresh_token(const struct match *match);
bool confirm_slack_webhook(const struct match *match);
