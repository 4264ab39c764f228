#include "cli/dev/sign_in.h"

#include "base/buffer.h"
#include "formats/document.h"

#include <curl/curl.h>

enum { TIMEOUT_MS = 30000,
       MAX_REPLY = 4096 };

DEFINE_POINTER_CLEANUP(CURL, curl_easy_cleanup)

static size_t collect(char *bytes, size_t size, size_t count, void *reply)
{
    return buffer_append(reply, bytes, size * count) ? size * count : 0;
}

/* Not through cli/client.h, which would send the admin's token to any proxy that the environment names. */
static bool post(const char *url, const char *token, struct buffer *reply, struct error *err)
{
    AUTO(curl_easy_cleanup_pointer)
    CURL *curl = curl_easy_init();

    curl_easy_setopt(curl, CURLOPT_URL, url);
    curl_easy_setopt(curl, CURLOPT_NOPROXY, "*");
    curl_easy_setopt(curl, CURLOPT_HTTPAUTH, CURLAUTH_BEARER);
    curl_easy_setopt(curl, CURLOPT_XOAUTH2_BEARER, token);
    curl_easy_setopt(curl, CURLOPT_POSTFIELDS, "{}");
    curl_easy_setopt(curl, CURLOPT_FAILONERROR, 1L);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT_MS, (long)TIMEOUT_MS);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, collect);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, reply);

    CURLcode result = curl_easy_perform(curl);
    return result == CURLE_OK || error_set(err, "%s: %s", url, curl_easy_strerror(result));
}

char *sign_in_link_fetch(const struct listener *listener, const char *token, struct error *err)
{
    AUTO_FREE char *url = xasprintf("%s/v1/sign-in-links", listener->url);
    AUTO_BUFFER struct buffer reply = BUFFER(MAX_REPLY);
    json_auto_t *link = post(url, token, &reply, err) ? document_parse(reply.data, reply.size, err) : NULL;

    return link ? xasprintf("%s/#/sign-in/%s", listener->url, document_text(link, "token")) : NULL;
}
