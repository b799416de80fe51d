# shellcheck shell=sh
# Answers questions about the manifest. Read it in the project's top folder.

facts=$(awk -f shelf/manifest.awk shelf/manifest.txt)

# values KEY NAME...: what the manifest says under that key, for each of the names in turn.
values() {
    printf '%s\n' "$facts" | wanted=$* awk '
        BEGIN { count = split(ENVIRON["wanted"], wanted) }
        $2 == wanted[1] { found[$1] = found[$1] substr($0, length($1 $2) + 3) "\n" }
        END { for (i = 2; i <= count; i++) printf "%s", found[wanted[i]] }'
}

all_parts() {
    printf '%s\n' "$facts" | awk '$2 == "about" { print $1 }'
}

# with_needs PART...: those parts and all that they depend on, each after its own needs.
with_needs() {
    printf '%s\n' "$facts" | wanted=$* awk '
        function visit(part,    count, list, i) {
            if (seen[part]++) return
            count = split(needs[part], list)
            for (i = 1; i <= count; i++) visit(list[i])
            print part
        }
        $2 == "needs" { needs[$1] = needs[$1] " " $3 }
        END {
            count = split(ENVIRON["wanted"], wanted)
            for (i = 1; i <= count; i++) visit(wanted[i])
        }'
}

# files_of PART...: the paths on standard input that belong to any of those parts.
files_of() {
    paths=$(values path "$@") awk '
        BEGIN { for (i = split(ENVIRON["paths"], list); i > 0; i--) named[list[i]] = 1 }
        {
            path = $0
            if (!(path in named)) sub(/\.[ch]$/, "", path)
            while (!(path in named) && sub(/\/[^\/]*$/, "", path)) continue
            if (path in named) print
        }'
}

# listed_in FILE: the parts that a game's parts.txt names.
listed_in() {
    tr -d '\r' <"$1" | awk '!/^#/ && NF { print $1 }'
}
