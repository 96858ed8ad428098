#!/bin/sh
# Stands in for a student's program. It reads a board a line, and prints a count and the moves of a
# greedy search, or "No solution possible".
eightpuzzle solve --algo greedy --goal ordered --fields status,length,moves 2>/dev/null |
    awk '{ print $1 == "solved" ? $2 " " $3 : "No solution possible" }'
