#!/bin/sh
# Moves a problem's code, cases and progress to another id: scripts/rename.sh OLD NEW
set -eu
fail() {
    echo "error: $*" >&2
    exit 1
}
top=$(git rev-parse --show-toplevel)
cd "$top"

[ $# = 2 ] || fail 'give the old id and the new one'
old=$1 new=$2
for id in "$old" "$new"; do
    case $id in
        *[![:alnum:]_-]* | [![:alpha:]]* | '') fail "\"$id\" is no id: use a letter, then letters, digits, _ or -" ;;
        build | deps | examples | incremental) fail "\"$id\" is a name that Cargo keeps for itself" ;;
    esac
done
[ -f "problems/$old/Cargo.toml" ] || fail "there is no problems/$old/Cargo.toml"
for folder in "problems/$new" "testdata/$new"; do
    [ ! -e "$folder" ] || fail "\"$new\" is taken by $folder"
done
! grep -qsx "name = \"$new\"" Cargo.lock || fail "\"$new\" is taken by a crate in Cargo.lock"
! grep -qsE "^ *[\"']?${new}[\"']? *=" .progress.toml || fail "\"$new\" is taken in .progress.toml"

# edit FILE EXPRESSION, since `sed -i` differs between systems.
edit() {
    [ -f "$1" ] || return 0
    sed -E "$2" "$1" >"$1.$$"
    mv "$1.$$" "$1"
}
# The package and its binary, but no address, which may hold the id too.
edit "problems/$old/Cargo.toml" "s/^( *(name|default-run) *= *[\"'])$old([\"'])/\1$new\3/"
edit "problems/$old/README.md" "s#(<!-- game |xtask [a-z]+ |-p |testdata/)$old([^[:alnum:]_-]|\$)#\1$new\2#g"
edit .progress.toml "s/^( *[\"']?)$old([\"']? *=)/\1$new\2/"

committed=
for parent in problems testdata; do
    [ -e "$parent/$old" ] || continue
    mv "$parent/$old" "$parent/$new"
    [ -n "$(git ls-files "$parent/$old")" ] || continue
    git add --all "$parent/$old" "$parent/$new"
    [ -z "$(git ls-tree HEAD "$parent/$old")" ] || committed="$committed $parent/$old $parent/$new"
done
# A merge looks at commits, so the old id must leave them too.
[ -z "$committed" ] || git commit --quiet --message "Rename $old to $new" -- $committed
echo "Renamed $old to $new."
