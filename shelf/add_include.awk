# Adds #include "$header" to world.h, in alphabetical order, unless it is there. Needs source.awk.

END {
    wanted = "#include \"" ENVIRON["header"] "\""
    components = find_list("COMPONENTS")
    if (!components) give_up("it has no COMPONENTS list")
    for (i = 1; i <= lines; i++) {
        conditions += (code[i] ~ /^[ \t]*#[ \t]*if/) - (code[i] ~ /^[ \t]*#[ \t]*endif/)
        if (i == components) outer_conditions = conditions # An include guard is one.
        condition_count[i] = conditions
    }
    for (i = 1; i <= lines; i++) {
        if (code[i] !~ /^[ \t]*#[ \t]*include[ \t]*""/ || condition_count[i] > outer_conditions) continue
        split(line[i], quoted, "\"")
        if (("/" quoted[2]) ~ "/" ENVIRON["header"] "$") {
            print_with(0, "")
            exit
        }
        if (quoted[2] ~ /^com_/ && (!after || quoted[2] < ENVIRON["header"])) {
            after = i - (quoted[2] > ENVIRON["header"])
        }
    }
    if (after) {
        print_with(after, wanted)
        exit
    }
    for (after = components - 1; line[after] ~ /^\/\//; after--) continue
    print_with(after, wanted "\n")
}
