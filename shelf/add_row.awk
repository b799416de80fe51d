# Adds $row to the end of the list $list, unless it is there. Needs source.awk.

# Ends each line but the last with a backslash, in one column, as clang-format does.
function align_backslashes(first, last,    i, width) {
    for (i = first; i <= last; i++) {
        sub(/[ \t]*\\?[ \t]*$/, "", line[i])
        if (i < last && length(line[i]) > width) width = length(line[i])
    }
    for (i = first; i < last; i++) line[i] = sprintf("%-" width "s \\", line[i])
}

function insert_line(after, text,    i) {
    for (i = lines++; i > after; i--) line[i + 1] = line[i]
    line[after + 1] = text
}

END {
    list = ENVIRON["list"]
    row = ENVIRON["row"]
    first = find_list(list)
    for (last = first; code[last] ~ /\\[ \t]*$/ && line[last + 1] ~ /[^ \t]/; last++) continue
    for (i = first; i <= last; i++) rows = rows code[i]
    gsub(/[ \t\\]/, "", rows)

    match(rows, /\([^)]*\)/)
    parameter = substr(rows, RSTART + 1, RLENGTH - 2)
    rows = substr(rows, RSTART + RLENGTH)
    sub(/^X/, parameter, row)
    compact = row
    gsub(/ /, "", compact)
    if (index(rows, compact)) {
        print_with(0, "")
        exit
    }
    id = substr(compact, 1, match(compact, /[,)]/) - 1)
    if (index(rows, id ",")) give_up(list " has another row that begins with " id ",")
    if (list ~ /^(COMPONENTS|LAYERS)$/ && gsub(parameter "[(]", "&", rows) >= 31) {
        give_up(list " has no room for " row ", since there are only 31 bits")
    }

    if (line[last] ~ /\/\// && code[last] !~ /""/) { # The comment would hide the backslash.
        sub(/\/\/+/, "/*", line[last])
        line[last] = line[last] " */"
    }
    if (rows == "" && first == last) {
        sub(/\)/, ") " row, line[first])
        sub(/[ \t]*\\[ \t]*$/, "", line[first])
    } else {
        if (first == last) { # Each row gets a line of its own.
            head = index(line[first], ")")
            insert_line(last++, "   " substr(line[first], head + 1))
            line[first] = substr(line[first], 1, head)
        }
        insert_line(last++, "    " row)
        align_backslashes(first, last)
    }
    print_with(0, "")
}
