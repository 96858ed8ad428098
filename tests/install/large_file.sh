#!/bin/sh
# Checks that a 32-bit program opens a file of over 4 GiB.
#
#   sh tests/install/large_file.sh PROGRAM      an absolute path
# shellcheck source=expect.sh
. "$(dirname "$0")/expect.sh"

cd "$work"
expect 'ELF 32-bit' file "$1"

# All but the boards is a hole, which takes no disk and is not reached.
yes 283164705 | head -n 100000 >boards.txt
truncate -s 5G boards.txt
first_row() {
    "$1" solve --jobs 2 boards.txt | head -n 1
}
expect UULDR first_row "$1"
