#!/bin/sh
# Merges the newest release and keeps the user's work, or else changes nothing:
# scripts/update.sh [REMOTE BRANCH]
set -eu
fail() {
    echo "error: $*" >&2
    exit 1
}
top=$(git rev-parse --show-toplevel)
cd "$top"

case $# in
    0) source='@{upstream}' ;;
    2) source=FETCH_HEAD ;;
    *) fail 'give a remote and a branch, or neither' ;;
esac
for mark in MERGE_HEAD CHERRY_PICK_HEAD REVERT_HEAD rebase-merge rebase-apply; do
    [ ! -e "$(git rev-parse --git-path $mark)" ] || fail 'git is in the middle of something; see git status'
done
git fetch --quiet "$@"
release=$(git rev-parse --quiet --verify "$source" 2>/dev/null) ||
    fail 'this branch follows no other; try scripts/update.sh origin main'
before=$(git rev-parse HEAD)
base=$(git merge-base HEAD "$release") || fail 'the release shares no history with this checkout'
if [ "$base" = "$release" ]; then
    echo 'Already up to date.'
    exit
fi

# Git would mix two problems of one id, or overwrite one that it ignores.
for manifest in $(git diff --name-only --no-renames --diff-filter=A "$base" "$release" -- 'problems/*/Cargo.toml'); do
    id=$(basename "${manifest%/*}")
    [ ! -e "$manifest" ] ||
        fail "the release brings $id, which you have too; run scripts/rename.sh $id my_$id, and update again"
    [ -z "$(git ls-tree HEAD "$manifest")" ] ||
        fail "the release brings $id, which your last commit has too; commit its removal, and update again"
done

# What tools wrote is the release's to replace. Git calls these drivers where both sides changed a file.
drivers=$(mktemp -d)
trap 'rm -rf "$drivers"' EXIT
export drivers release
printf '%s\n' '/Cargo.lock merge=lock' '*.md merge=page' >"$drivers/attributes"
cat >"$drivers/page" <<'END'
# Gives the three versions of a page the release's generated parts, and merges the rest.
git show "$release:$4" >"$drivers/released" 2>/dev/null
cp "$1" "$drivers/base"
for version in "$1" "$2" "$3"; do
    awk -f "$drivers/parts" side=release "$drivers/released" side=base "$drivers/base" \
        side=this "$version" >"$drivers/new" && cp "$drivers/new" "$version" || exit
done
git merge-file --quiet "$2" "$1" "$3"
END
cat >"$drivers/parts" <<'END'
FNR == 1 { part = inside = 0 }
inside && /^<!-- (problems|generated):end -->/ {
    inside = 0
    if (side == "release") released[part] = text
    if (side == "this") printf "%s", (part in released && !has_note) ? released[part] : text
}
inside {
    text = text $0 "\n"
    if (side != "this") known[$0] = 1
    # A part stays if the user wrote in it: anything but a problem's link, a list's title or the checksum.
    else if (!($0 in known) && !/\]\((\.\.\/|problems\/)|[Pp]roblems.*:$|chapters:$|of 5:$|^<!-- checksum:/) has_note = 1
    next
}
side == "this" { print }
/^<!-- (problems|generated):start -->/ { inside = 1; part++; text = ""; has_note = 0 }
END { if (inside && side == "this") printf "%s", text }
END
merging() {
    # An editor may have run Cargo since the edits were put aside.
    git checkout --quiet HEAD -- Cargo.lock
    git -c core.attributesFile="$drivers/attributes" \
        -c merge.lock.driver='git show "$release:Cargo.lock" >%A' \
        -c merge.page.driver='sh "$drivers/page" %O %A %B %P' "$@" >"$drivers/log" 2>&1
}

has_edits=$(git status --porcelain --untracked-files=no --ignore-submodules)
[ -z "$has_edits" ] || git stash push --quiet --message 'Edits from before scripts/update.sh'
restore_edits() {
    # Git cannot always tell again what was staged.
    [ -z "$has_edits" ] || merging stash pop --index || merging stash pop
}
if merging merge --ff --no-edit --no-overwrite-ignore -m 'Merge the release' "$release" && restore_edits; then
    echo "Updated to $(git rev-parse --short "$release"). CHANGELOG.md tells what is new."
    exit
fi

clashes=$(git diff --name-only --diff-filter=U | paste -sd ' ' -)
cause=$(tr -s '\n\t' '  ' <"$drivers/log")
git reset --quiet --merge "$before"
restore_edits || fail 'the update failed, and your edits are in git stash'
[ -z "$clashes" ] || cause="your edits clash with the release's in $clashes"
fail "nothing was updated: ${cause#error: }"
