#!/bin/sh
# Rejects Markdown files that hold a marker of unfinished work.
#
# checkpost-wrap starts this in the work's top folder, with the files as arguments and the configuration's marker as
# MARKER. It makes a finding of each line "PATH:LINE: error|warning|note: MESSAGE [CODE]", or "error: MESSAGE [CODE]".
# Exit with 0, or with 1 after a finding. Any other ending means that the check broke, and gives no verdict.
set -eu
export MARKER="${MARKER:-TODO}"

# Without its NULs, a file that was saved as UTF-16 reads as plain text.
awk '{ gsub(/\000/, "") } index($0, ENVIRON["MARKER"]) {
    printf "%s:%d: error: This line still says %s. [text.unfinished]\n", FILENAME, FNR, ENVIRON["MARKER"]
}' "$@"
