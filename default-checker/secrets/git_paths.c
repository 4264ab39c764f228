#include "default-checker/secrets/git_paths.h"

#include "base/text.h"
#include "default-checker/secrets/classify.h"

static bool is_store(struct bytes path, size_t end)
{
    return bytes_have_before(path, end, "/objects") || (end == strlen("objects") && bytes_have_at(path, 0, "objects"));
}

struct git_file git_file_of(const char *path)
{
    struct bytes text = bytes_of_text(path);
    const char *slash = strrchr(path, '/');
    size_t folder_end = slash ? (size_t)(slash - path) : 0;
    size_t digits = span_before(text, text.size, HEX, SIZE_MAX);

    if (text_has_suffix(path, ".pack") && bytes_have_before(text, folder_end, "/pack")
        && is_store(text, folder_end - 5))
        return (struct git_file){GIT_PACK, folder_end - 5};
    if ((digits == 38 || digits == 62)
        && folder_end + 1 + digits == text.size
        && span_before(text, folder_end, HEX, 3) == 2
        && bytes_at(text, folder_end - 3) == '/'
        && is_store(text, folder_end - 3))
        return (struct git_file){digits == 38 ? GIT_LOOSE_SHA1 : GIT_LOOSE_SHA256, folder_end - 3};
    return (struct git_file){GIT_OTHER, 0};
}
