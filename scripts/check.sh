#!/bin/sh
# Builds solutions and runs them on their cases in testdata/: scripts/check.sh [ID...]
set -eu
CDPATH='' cd -- "$(dirname -- "$0")/.."
echo 'Building the checker and the solutions, then running their cases.' >&2
exec cargo run --package judge -- "$@"
