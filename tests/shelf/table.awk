# Prints the two tables of docs/shelf.md from the output of manifest.awk.

function add(part, column, text) {
    cell[part, column] = cell[part, column] ((part, column) in is_used ? ", " : "") text
    is_used[part, column] = 1
}

function code(text) {
    return "`" text "`"
}

$2 == "RUN" || $2 == "DRAW" {
    phase = $1 ($2 == "DRAW" ? ", in `game_draw()` with `DRAW`" : "")
    if ($3 == "//") phases[++phase_count] = phase
    count = $3 == "//" ? 0 : split($3, names, ",")
    for (i = 1; i <= count; i++) add(phase, "systems", code(substr(names[i], 5)))
}

$2 == "about" {
    parts[++part_count] = $1
    about[$1] = substr($0, length($1) + 8)
}

$2 == "page" { add($1, "pages", code($3 ".md")) }
$2 == "system" { add($1, "systems", code($3)) }
$2 == "needs" { add($1, "needs", $3 ~ /^(com|sys)_/ ? substr($3, 5) : $3) }
$2 == "list" { add($1, "rest", code($3)) }

$2 == "row" {
    split($4, words, /[(,)]/)
    if ($3 == "COMPONENTS") add($1, "bits", code(words[2]))
    if ($3 == "POOLS") add($1, "rest", "pool " code(words[2]))
    if ($3 == "RESOURCES") add($1, "rest", "resource " code(words[2]))
    if ($3 == "LAYERS") add($1, "rest", code(words[2]))
}

END {
    print "| Part | What it does | Components | Systems | Needs | Pools, resources and lists |"
    print "|---|---|---|---|---|---|"
    for (i = 1; i <= part_count; i++) {
        part = parts[i]
        pages = cell[part, "pages"] == "" ? "" : " (" cell[part, "pages"] ")"
        print "| " code(part) " | " about[part] pages " | " cell[part, "bits"] " | " cell[part, "systems"] \
              " | " cell[part, "needs"] " | " cell[part, "rest"] " |"
    }
    print "\n| Phase | Systems, in order |\n|---|---|"
    for (i = 1; i <= phase_count; i++) print "| " phases[i] " | " cell[phases[i], "systems"] " |"
}
