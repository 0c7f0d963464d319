#!/bin/sh
# Builds solutions and runs them on their cases in testdata/: scripts/check.sh [ID...]
set -eu
CDPATH='' cd -- "$(dirname -- "$0")/.."
exec cargo xtask samples "$@"
