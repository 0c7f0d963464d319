#!/bin/sh
# Builds solutions and runs them on their cases in testdata/: scripts/check.sh [ID...]
set -eu
CDPATH='' cd -- "$(dirname -- "$0")/.."
echo 'Building the checker and the solutions, then running their cases.' >&2
# Cargo names what it builds, even into a pipe.
export CARGO_TERM_QUIET="${CARGO_TERM_QUIET:-false}"
exec cargo run --package judge -- "$@"
