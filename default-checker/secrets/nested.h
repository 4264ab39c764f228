/*
 * Archives and compressed files inside the upload. They are only searched, never judged or unpacked to disk, so they
 * are read leniently, from front to back, and what cannot be read is a warning.
 */
#pragma once

#include "default-checker/secrets/scanner.h"

/* What a content is by its first bytes, or NULL if it is neither an archive nor compressed. */
const struct format *nested_format(const struct content *content, struct bytes start);

/* Scans what is inside, and may leave the end of the stream unread. */
void nested_scan(struct scanner *scanner, const struct content *content, const struct format *format,
                 struct stream *source);

/* The rest is for the readers of each format. They return STREAM_ENDED, or why they stopped. */
enum stream_state nested_scan_zip(struct scanner *scanner, const struct content *archive, struct stream *source);
enum stream_state nested_scan_tar(struct scanner *scanner, const struct content *archive, struct stream *source);
bool is_tar_header(struct bytes block);

/* Scans a member's name, and makes its content. The path is the caller's to free. */
struct content nested_member(struct scanner *scanner, const struct content *archive, struct bytes name, char **path);

/* Scans what a decoder gives, at the budget's cost. `crc`, unless NULL, is what that must have. */
enum stream_state nested_scan_decoded(struct scanner *scanner, const struct content *content, struct stream *decoded,
                                      const uint32_t *crc);

/* Warns, unless the state is STREAM_ENDED. */
void nested_warn(struct scanner *scanner, const struct content *content, enum stream_state state);
