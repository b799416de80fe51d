#!/bin/sh
# Turns this template into your own project. docs/bootstrap.md says what it changes.
#
# The project is first put together in a temporary folder, so that a failure there changes nothing.
# It keeps to POSIX sh, and to options that GNU and BSD tools share, for the sake of macOS.
set -eu
export LC_ALL=C # Text is then bytes, to every sed and tr alike.
unset CDPATH GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE # Each could lead a command to another folder.

# The files and folders that a project doesn't get. In the others, a line that ends in the comment
# "Template only." is dropped.
TEMPLATE_ONLY=".ci CHANGELOG.md LICENSE bench bootstrap.sh examples starters docs/benchmarks.md
docs/bootstrap.md docs/endurance.md docs/tutorial.md tests/core tests/fuzz tests/lib tests/live tests/program
tests/release tests/shelf tests/ship tests/template"

# Without git, only these count as the template's, so that a build folder isn't taken along.
TOP_LEVEL=".ci .clang-format .clang-tidy .gitattributes .github .gitignore CHANGELOG.md
CMakeLists.txt CMakePresets.json LICENSE README.md assets bench bootstrap.sh cmake docs examples jam
shelf ship src starters tests"

BACKUP=before-bootstrap.tar

list_starters() {
    echo "empty-2d  One scene, a flat camera and a thing to move"
    echo "empty-3d  One scene, a perspective camera and a cube to move"
    echo "drygulch  A voxel western: take a bounty in town, cross the desert, clear the mine"
    echo "3d        Run, jump and collect, with rigid bodies and a third-person camera"
    echo "2d        A pixel-art platformer, with Tiled maps and Aseprite sheets"
    echo "rpg       A quest whose monsters, items, shops and levels are all JSON"
    echo "sand      A small game: paint materials on a board, and find how they react"
    for page in "$(dirname -- "$0")"/examples/*/GAME.md; do # Its heading says what it shows.
        printf '%-9s An example: %s\n' "$(basename -- "${page%/*}")" "$(sed -n '1s/^# //p' "$page")"
    done
}

usage() {
    cat <<'END'
Usage: ./bootstrap.sh STARTER [--name "My Game"] [--into DIR] [--dry-run]
       ./bootstrap.sh --take PART [--take PART...] --into DIR [--dry-run]
       ./bootstrap.sh --list

  --name NAME  The game's title. The default is the name of the project's folder
  --into DIR   Make the project in a new or empty folder, and leave this one as it is
  --dry-run    Say what would be done, and change nothing
  --take PART  The same as ./jam take PART, in the project in DIR
  --list       Name the starters
END
}

refuse() {
    printf 'bootstrap.sh: %s\n' "$1" >&2
    exit "${2:-1}"
}

bad_usage() {
    refuse "$1" 2
}

has() {
    command -v "$1" >/dev/null 2>&1
}

# Sets starter, name, into, parts and dry_run.
parse_arguments() {
    starter='' name='' into='' parts='' dry_run=false
    while [ $# -gt 0 ]; do
        case $1 in
        --help | -h) usage && exit ;;
        --list) list_starters && exit ;;
        --dry-run) dry_run=true ;;
        --name | --into | --take)
            case ${2:---} in --*) bad_usage "$1: expected a value after it" ;; esac
            case $1 in --name) name=$2 ;; --into) into=$2 ;; *) parts="$parts $2" ;; esac
            shift
            ;;
        -*) bad_usage "$1: no such flag; --help lists them" ;;
        *)
            [ -z "$starter" ] || bad_usage "$1: one starter is enough; quote a name with spaces"
            starter=$1
            ;;
        esac
        shift
    done
    case $into in "" | /*) ;; *) into=$PWD/$into ;; esac
    case $starter in NewProject3D) starter=3d ;; NewProject2D) starter=2d ;; esac
    if [ -n "$parts" ]; then
        [ -z "$starter$name" ] || bad_usage "--take: it can't go with a starter or --name"
        return
    fi
    [ -n "$starter" ] || bad_usage "a starter is needed; --list names them"
    list_starters | cut -d ' ' -f 1 | grep -qxF -e "$starter" ||
        bad_usage "$starter: no such starter; --list names them"
}

check_name() {
    if [ "$(printf %s "$name" | tr -d '\001-\037\177')" != "$name" ]; then
        bad_usage "--name: expected one line, with no control characters"
    elif [ -z "$(printf %s "$name" | tr -d ' ')" ]; then
        bad_usage "--name: expected more than spaces"
    elif has iconv && ! printf %s "$name" | iconv -f UTF-8 -t UTF-16 >/dev/null 2>&1; then
        bad_usage "--name: expected UTF-8"
    fi
}

# Prints a sed script that takes the accents off Latin letters.
unaccent_script() {
    for row in "a à á â ã ä å ą ă ā À Á Â Ã Ä Å Ą Ă Ā" "ae æ Æ" "c ç ć č Ç Ć Č" "d ď đ ð Ď Đ Ð" \
        "e è é ê ë ę ě ē ė È É Ê Ë Ę Ě Ē Ė" "g ğ Ğ" "i ì í î ï ı ī Ì Í Î Ï İ Ī" "l ł ľ Ł Ľ" \
        "n ñ ń ň Ñ Ń Ň" "o ò ó ô õ ö ø ő ō Ò Ó Ô Õ Ö Ø Ő Ō" "oe œ Œ" "r ř Ř" \
        "s ś š ş ș Ś Š Ş Ș" "ss ß" "t ť ț Ť Ț" "u ù ú û ü ů ű ū Ù Ú Û Ü Ů Ű Ū" "y ý ÿ Ý" \
        "z ź ż ž Ź Ż Ž"; do
        for letter in ${row#* }; do
            echo "s/$letter/${row%% *}/g"
        done
    done
    printf 's/\314[\200-\277]//g\n' # macOS may write an accent as a character of its own.
}

# "Tom's Café" gives toms-cafe. If letters are lost, to another script or to the limit of 40, a
# checksum of the whole title keeps two games out of one save folder.
id_from_name() {
    plain=$(printf '%s\n' "$name" | sed "$(unaccent_script)" | tr '[:upper:]' '[:lower:]' |
        sed -e "s/'//g; s/’//g" -e 's/–/ /g; s/—/ /g; s/“/ /g; s/”/ /g')
    letters=$(printf '%s\n' "$plain" | sed 's/[^a-z0-9]\{1,\}/-/g; s/^-//; s/-$//')
    if [ -z "$letters" ] || [ ${#letters} -gt 40 ] || [ -n "$(printf %s "$plain" | tr -d ' -~')" ]; then
        letters=$(printf '%s\n' "${letters:-game}" | cut -c 1-33 | sed 's/-$//')
        printf '%s-%s\n' "$letters" "$(printf %s "$name" | cksum | tr -cd 0-9 | cut -c 1-6)"
        return
    fi
    case $letters in
    # Ninja keeps the first four for itself, the zip the next, and Windows the rest.
    all | clean | help | test | assets | aux | con | nul | prn | com[1-9] | lpt[1-9]) echo "$letters-game" ;;
    *) echo "$letters" ;;
    esac
}

check_nothing_can_be_lost() {
    if [ -z "$into" ]; then
        if [ -e .git ] && ! has git; then
            refuse "without git, uncommitted changes can't be told; install it, or use --into"
        elif ! $from_git && [ -e "$BACKUP" ]; then
            refuse "$BACKUP is in the way; move it, or use --into"
        fi
    elif [ -e "$into" ] || [ -L "$into" ]; then
        if ! contents=$(ls -A "$into/" 2>/dev/null) || [ -n "$contents" ] || [ ! -d "$into" ]; then
            refuse "$into: it isn't an empty folder"
        fi
    fi
    if $from_git; then
        changes=$(git --no-optional-locks status --porcelain --untracked-files=no)
        [ -z "$changes" ] || refuse "there are uncommitted changes; commit or stash them first:
$changes"
    fi
}

list_template_files() {
    if $from_git; then
        git ls-files -z | tr '\0' '\n'
    else
        for path in $TOP_LEVEL; do
            [ ! -e "$path" ] || find "$path" ! -type d ! -name .DS_Store
        done
    fi
}

is_template_only() {
    for path in $TEMPLATE_ONLY; do
        case $1 in "$path" | "$path"/*) return 0 ;; esac
    done
    return 1
}

# copy_files FROM TO, with the paths on standard input. One tar is far quicker than a cp for each.
copy_files() {
    sed 's|^|./|' >"$work/paths"
    mkdir -p "$2"
    if [ -s "$work/paths" ]; then
        (cd "$1" && COPYFILE_DISABLE=1 tar -cf "$work/files.tar" -T "$work/paths")
        (cd "$2" && tar -xmof "$work/files.tar") # As new files, of this user.
    fi
}

# In the current folder, with the paths on standard input. A folder goes with its last file.
remove_files() {
    sed 's|^|./|' >"$work/paths"
    tr '\n' '\0' <"$work/paths" | xargs -0 rm -f
    sed 's|/[^/]*$||' "$work/paths" | sort -ru | tr '\n' '\0' | xargs -0 rmdir -p 2>/dev/null || true
}

# rewrite FILE COMMAND...: replaces one of the project's files with what the command prints.
rewrite() {
    target=$1
    shift
    "$@" >"$work/rewritten"
    cat "$work/rewritten" >"$project/$target"
    printf '%s\n' "$target" >>"$work/changed"
}

# edit FILE SED_SCRIPT. GNU and BSD disagree on sed -i.
edit() {
    rewrite "$1" sed "$2" "$project/$1"
}

drop_template_lines_and_rename() {
    (cd "$project" && find . -type f \( -name jam -o -name CMakeLists.txt -o -name '*.cmake' -o \
        -name '*.md' -o -name '*.sh' -o -name '*.[ch]' \) \
        -exec grep -l -e 'Template only' -e drygulch -e "$old_id" -e '\.\./docs/' {} +) |
        while IFS= read -r file; do
            edit "${file#./}" "/# Template only\.\$/d
                /\/\/ Template only\.\$/d
                /<!-- Template only\. -->\$/d
                s|](\(\.\./\)\{2,\}docs/|](|g
                s/$old_id/drygulch/g
                s/drygulch/$id/g"
        done
}

# The title goes in last, so that nothing can mistake it for code.
name_project() {
    rewrite README.md cat "$root/starters/README.md.in"
    drop_template_lines_and_rename
    edit CMakeLists.txt "s/^project(havefun /project($id /"

    # A ? after a ? is escaped, or it could start a trigraph.
    literal=$(printf '%s\n' "$name" | sed 's/[\\"]/\\&/g; s/??/?\\?/g; s/??/?\\?/g')
    literal=$(printf '%s\n' "$literal" | sed 's|[\\/&]|\\&|g') # And once more, for sed.
    edit src/game.h "s/^#define GAME_ID \"[^\"]*\"/#define GAME_ID \"$id\"/
        s/^#define GAME_TITLE .*/#define GAME_TITLE \"$literal\"/"

    # shellcheck disable=SC2016 # The ` and $ are Markdown's.
    heading=$(printf '%s\n' "$name" | sed 's/[][\\`*_<#~$]/\\&/g; s/&[[:alnum:]]*;/\\&/g')
    printf '# %s\n\n' "$heading" | rewrite README.md cat - "$project/README.md"
}

# Such as the pictures in the template's README.
drop_unused_pictures() {
    for picture in "$project"/docs/images/*; do
        if [ -f "$picture" ] && ! cat "$project"/*.md "$project"/docs/*.md |
            grep -F "images/${picture##*/}" >/dev/null; then
            rm "$picture"
        fi
    done
}

# Fills $project, and lists the template's files in $work: all, kept, changed and removed.
assemble() {
    list_template_files | sort >"$work/all"
    copy_starter
    chmod +x "$project/jam" # Unpacking a ZIP may have lost it.
    name_project
    drop_unused_pictures
    bundle_parts
    # The recorder needs these even if the game doesn't. ./jam take moves them to src/core.
    [ -e "$project/src/core/snapshot.c" ] || cp "$root"/src/core/snapshot.[ch] "$project/src/dev/recorder"
    if [ -z "$into" ] && ! $from_git; then
        echo "/$BACKUP" | rewrite .gitignore cat - "$project/.gitignore"
    fi

    (cd "$project" && find . ! -type d) | sed 's|^\./||' | sort >"$work/kept"
    comm -23 "$work/all" "$work/kept" >"$work/removed"
    sort -u "$work/changed" | comm -12 - "$work/kept" >"$work/rewritten"
    mv "$work/rewritten" "$work/changed"
}

describe() {
    printf 'This would make "%s", with the program %s, in %s\n' "$name" "$id" "${into:-$root}"
    sed 's/^/change     /' "$work/changed"
    sed 's/^/leave out  /' "$work/removed"
}

check_no_untracked_file_is_replaced() {
    comm -13 "$work/all" "$work/kept" >"$work/new"
    while IFS= read -r file; do
        [ ! -e "$file" ] || refuse "$file isn't committed, and would be replaced; move it first"
    done <"$work/new"
}

replace_template() {
    if ! $from_git; then # There is no history to keep a file that the user has added or edited.
        comm -12 "$work/all" "$work/changed" | cat - "$work/removed" | copy_files . "$work/saved"
        (cd "$work/saved" && tar -cf - .) >"$BACKUP"
        echo "The files that are changed or removed are kept in $BACKUP."
    fi
    sort -u "$work/changed" "$work/new" | copy_files "$project" "$root"
    chmod +x jam
    remove_files <"$work/removed"
}

# Runs git with the user's identity, or with a stand-in for this once.
git_as_author() {
    if git var GIT_AUTHOR_IDENT >/dev/null 2>&1 && git var GIT_COMMITTER_IDENT >/dev/null 2>&1; then
        git "$@"
    else
        git -c user.name=bootstrap.sh -c user.email=bootstrap@example.invalid "$@"
    fi
}

# In the current folder. Files are named one by one, to leave untracked ones out.
commit() {
    if ! has git; then
        echo "git isn't installed, so nothing is committed."
        return
    fi
    if ! { [ -e .git ] || git init -q; } ||
        ! tr '\n' '\0' <"$work/removed" | git update-index --force-remove -z --stdin ||
        ! tr '\n' '\0' <"$work/kept" | git update-index --add -z --stdin ||
        ! git_as_author commit -q -m "Start $name from the $starter starter"; then
        refuse "the project is ready in $PWD, but git couldn't commit it. Its reason is above"
    fi
}

main() {
    parse_arguments "$@"
    cd -P -- "$(dirname -- "$0")"
    root=$PWD
    . ./starters/parts.sh
    from_git=false
    if [ -e .git ] && has git; then from_git=true; fi
    work=$(mktemp -d "${TMPDIR:-/tmp}/bootstrap.XXXXXX")
    trap 'rm -rf "$work"' EXIT
    trap 'exit 1' HUP INT TERM
    if [ -n "$parts" ]; then
        take_parts
        return
    fi

    game=starters/$starter old_id=starter-$starter
    [ -d "$game" ] || game=examples/$starter old_id=example-$starter
    name=${name:-$(basename -- "${into:-$root}")}
    check_name
    id=$(id_from_name)
    check_nothing_can_be_lost
    project=$work/project
    assemble
    [ -n "$into" ] || check_no_untracked_file_is_replaced
    if $dry_run; then
        describe
        return
    elif [ -n "$into" ]; then
        copy_files "$project" "$into" <"$work/kept"
        cd "$into"
    else
        replace_template
    fi
    commit
    printf '"%s" is ready in %s\nTo play it, run ./jam play there.\n' "$name" "$PWD"
}

if [ $# = 0 ]; then
    usage >&2
    exit 2
fi
main "$@"
