# Prints each way in which the source breaks the layers or disagrees with the manifest. The first
# argument is the output of manifest.awk, and the rest are the files under src/.

function layer_of(file) {
    if (file ~ /^src\/lib\//) return 1
    if (file ~ /^src\/dev\/kit\//) return 2
    if (file ~ /^src\/core\//) return 3
    if (file ~ /^src\/blueprints\//) return 5
    if (file ~ /^src\/dev\//) return 6
    return 4 # The shelf.
}

function resolve(file, name,    folder, homes, i) {
    folder = file
    sub(/[^\/]*$/, "", folder)
    split(folder " src/components/ src/core/ src/lib/ src/dev/ src/", homes, " ")
    for (i = 1; i <= 6; i++) {
        if ((homes[i] name) in is_file) return homes[i] name
    }
    return ""
}

function owners_of(file,    path, owners) {
    owners = named_by[file]
    path = file
    sub(/\.[ch]$/, "", path)
    do {
        owners = owners named_by[path]
        is_found[path] = is_found[file] = 1
    } while (sub(/\/[^\/]*$/, "", path))
    return owners
}

# Whether a game that has the part also has a file with those owners.
function brings(part, owners, depth,    count, list, i) {
    if (index(owners " ", " " part " ")) return 1
    count = depth > 20 ? 0 : split(edges[part], list, " ")
    for (i = 1; i <= count; i++) {
        if (brings(list[i], owners, depth + 1)) return 1
    }
    return 0
}

function find_circles(node, trail,    count, list, i) {
    if (index(trail " ", " " node " ")) {
        print "a circle:" substr(trail, index(trail " ", " " node " ")) " " node
    } else if (!is_visited[node]++) {
        count = split(edges[node], list, " ")
        for (i = 1; i <= count; i++) find_circles(list[i], trail " " node)
    }
}

function link(from, to) {
    if (!index(edges[from] " ", " " to " ")) edges[from] = edges[from] " " to
    is_node[from] = 1
}

function check_include(file, name,    header, owners, count, i, from, to) {
    header = resolve(file, name)
    if (name ~ /^(world|ids|game)\.h$/ && layer_of(file) == 3) return # Every game gives these.
    if (name == "font_bytes.h") return # The build makes it from font.txt.
    if (name == "dev.h" && file == "src/core/app/main.c") return # The one way into the tools.
    if (header == "" || layer_of(header) > layer_of(file) ||
        (layer_of(header) == 2 && layer_of(file) < 6 && layer_of(file) != 2)) {
        print file ": it may not include " name
        return
    }
    link(file, header)
    split(file, from, "/")
    split(header, to, "/")
    if (layer_of(file) == 1 && from[3] != to[3]) link("lib/" from[3], "lib/" to[3])

    count = split(owners_of(file), owners, " ")
    if (!count) is_in_every_game[header] = 1
    if (owners_of(header) == "") return
    if (file ~ /^src\/dev\// && name == "snapshot.h") return # bootstrap.sh gives the tools that part.
    if (!count) print file ": every game has it, but not " header
    for (i = 1; i <= count; i++) {
        if (!brings(owners[i], owners_of(header))) {
            print file ": it includes " header ", which " owners[i] " neither has nor needs"
        }
    }
}

BEGIN {
    for (i = 2; i < ARGC; i++) is_file[ARGV[i]] = 1
}

FILENAME == ARGV[1] {
    if ($2 == "path") named_by[$3] = named_by[$3] " " $1
    if ($2 == "path" && $3 ~ /^src\//) is_named[$3] = 1
    if ($2 == "about") is_part[$1] = 1
    if ($2 == "needs") link($1, $3)
    if ($2 == "needs") is_needed[$3] = 1
    if ($2 == "system") is_system[$3] = 1
    if ($2 == "RUN" || $2 == "DRAW") frame = frame " " $3 ","
    next
}

/^#include "/ {
    split($0, words, "\"")
    check_include(FILENAME, words[2])
}

/^ *# *(el)?if/ && /_FIELDS|HAS_|WITH_|__has_include/ && !/WITH_DEV/ {
    print FILENAME ":" FNR ": it asks whether a part is there"
}

END {
    for (file in is_file) {
        if (owners_of(file) != "") continue
        if (layer_of(file) == 4 || layer_of(file) == 5) print file ": no part in the manifest has it"
        if (file ~ /^src\/lib\/.*h$/ && !(file in is_in_every_game)) {
            print file ": only parts use it, so the manifest must give it to them"
        }
    }
    for (path in is_named) if (!(path in is_found)) print "the manifest names " path ", which is missing"
    for (part in is_needed) if (!(part in is_part)) print "the manifest needs " part ", which is no part"
    for (name in is_system) if (!index(frame, " " name ",")) print "the manifest's frame lacks " name
    for (node in is_node) find_circles(node, "")
}
