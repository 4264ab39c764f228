/* An image's reference, taken apart. */
#include "formats/oci.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

static bool is_host(const char *text)
{
    const char *bracket = text[0] == '[' ? strchr(text, ']') : NULL;
    const char *colon = strchr(bracket ? bracket : text, ':');
    size_t length = colon ? (size_t)(colon - text) : strlen(text);
    int64_t port;

    if (colon && (colon[1] == '0' || !text_parse_number(colon + 1, &port) || port > 65535))
        return false;
    if (bracket)
        return length > 2 && bracket == text + length - 1 && strspn(text + 1, ALPHABET_HEX ":.") == length - 2;
    return length > 0 && strspn(text, ALPHABET_LOWER ALPHABET_DIGITS ".-") == length && !strchr(".-", text[0]);
}

/* Each component starts and ends with a letter or digit, so none can be "..". */
static bool is_repository(const char *text)
{
    for (;;) {
        size_t length = strspn(text, ALPHABET_LOWER ALPHABET_DIGITS "._-");

        if (length == 0 || strchr("._-", text[0]) || strchr("._-", text[length - 1]))
            return false;
        if (text[length] != '/')
            return text[length] == '\0';
        text += length + 1;
    }
}

static bool take_digest(char *name, struct oci_reference *reference)
{
    char *at = strchr(name, '@');

    if (!at)
        return true;
    *at = '\0';
    return digest_parse(at + 1, &reference->digest);
}

static bool take_tag(char *name, struct oci_reference *reference)
{
    char *colon = strrchr(name, ':');

    if (!colon || strchr(colon, '/'))
        return true;
    *colon = '\0';
    return text_is_made_of(colon + 1, ALPHABET_ALPHANUMERIC "._-", sizeof(reference->tag) - 1)
           && !strchr(".-", colon[1])
           && TEXT_COPY(reference->tag, colon + 1);
}

/* As with Docker, the first component is a host only if it looks like one. */
static bool take_host_and_repository(char *name, struct oci_reference *reference)
{
    char *slash = strchr(name, '/');
    bool has_host = slash && (strcspn(name, ".:") < (size_t)(slash - name) || text_has_prefix(name, "localhost/"));
    const char *path = has_host ? slash + 1 : name;

    if (has_host)
        *slash = '\0';

    const char *host = !has_host || text_equal(name, "index.docker.io") ? "docker.io" : name;
    bool is_official = text_equal(host, "docker.io") && !strchr(path, '/');
    AUTO_FREE char *repository = xasprintf("%s%s", is_official ? "library/" : "", path);

    return is_host(host)
           && is_repository(repository)
           && TEXT_COPY(reference->host, host)
           && TEXT_COPY(reference->repository, repository);
}

bool oci_reference_parse(const char *text, struct oci_reference *reference, struct error *err)
{
    AUTO_FREE char *name = xstrdup(text);
    struct oci_reference parsed = {0};

    if (digest_parse(text, &parsed.digest)
        || (!text_has_prefix(text, "sha256:")
            && take_digest(name, &parsed)
            && take_tag(name, &parsed)
            && take_host_and_repository(name, &parsed))) {
        *reference = parsed;
        return true;
    }
    return error_raise(err, ERROR_INVALID, "invalid_image",
                       "\"%.300s\" is not an image reference. Write one in lower case and without a scheme, as in "
                       "registry.example.com/checks/lint@sha256:… with 64 hex digits.",
                       text);
}
