# Adds $text, which defines a list, to the end of a header. Needs source.awk.

END {
    for (after = lines; after && line[after] ~ /^[ \t]*($|\/\/ clang-format on|#[ \t]*endif)/; after--) {
        conditions -= code[after] ~ /#[ \t]*endif/
    }
    # Only the #endif of an include guard may follow the list.
    if (conditions && !is_guarded()) after = lines
    print_with(after, "\n" ENVIRON["text"])
}

function is_guarded(    i) {
    for (i = 1; i <= lines && code[i] !~ /[^ \t]/; i++) continue
    return code[i] ~ /#[ \t]*ifndef/
}
