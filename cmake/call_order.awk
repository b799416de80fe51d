# Finds each expression with two calls that both spawn, or both draw a random number, in an order
# that C leaves to the compiler. gcc and clang choose differently, so such a game plays differently
# on the web. The arguments are the game's .c and .h files. Exits with 1 if it finds any.
#
# It doesn't expand macros, but follows them as it does functions. A call through a pointer is missed.

BEGIN {
    SPAWNS = 1
    DRAWS = 2
    verb[SPAWNS] = "spawn"
    verb[DRAWS] = "draw a random number"
    split("if while for switch return sizeof static do else defined _Generic _Static_assert", words, " ")
    for (i in words) is_keyword[words[i]] = 1
}

function add_token(text) {
    tokens[++count] = text
    lines[count] = FNR
    files[count] = FILENAME
    return count
}

function without_comments_or_strings(line,    code, found) {
    if (in_comment) line = "/*" line
    in_comment = 0
    while (line ~ /["'\/]/ && match(line, /\/[\/*]|"([^"\\]|\\.)*"|'([^'\\]|\\.)*'/)) {
        found = substr(line, RSTART, RLENGTH)
        code = code substr(line, 1, RSTART - 1) " "
        line = substr(line, RSTART + RLENGTH)
        in_comment = found == "/*" && !index(line, "*/")
        if (found == "//" || in_comment) return code
        if (found == "/*") line = substr(line, index(line, "*/") + 2)
    }
    return code line
}

# Keeps the calls, the brackets, and the operators that order what is round them. Any other name
# that isn't a keyword becomes "name".
function add_tokens(code,    total, i) {
    gsub(/[^][A-Za-z0-9_(){};,?:=&| \t]/, " + ", code)
    gsub(/[][(){};,?:=]|&&?|\|\|?/, " & ", code)
    total = split(code, words, " ")
    for (i = 1; i <= total; i++) {
        if (words[i] !~ /^[A-Za-z0-9_]/ || words[i] in is_keyword) add_token(words[i])
        else if (words[i + 1] == "(") is_call[add_token(words[i])] = 1
        else if (tokens[count] != "name") add_token("name")
    }
}

# A macro's definition is put between "#define" and "#end".
{
    goes_on = $0 ~ /\\[ \t\r]*$/
    code = without_comments_or_strings($0)
    if (!directive && code ~ /^[ \t]*#/) {
        directive = sub(/^[ \t]*#[ \t]*define/, "", code) ? "define" : "other"
        if (directive == "define") add_token("#define")
    }
    if (directive != "other") add_tokens(code)
    if (!goes_on && directive == "define") add_token("#end")
    if (!goes_on) directive = ""
}

# What a .c file keeps to itself has the file's name before its own.
function resolve(i) {
    return (files[i] " " tokens[i]) in is_private ? files[i] " " tokens[i] : tokens[i]
}

function define(i, is_static) {
    if (is_static && files[i] ~ /c$/) is_private[files[i] " " tokens[i]] = 1
    is_definition[i] = 1
    return resolve(i)
}

# Sets owner[i] to the function or macro whose body has each call.
function find_owners(    i, depth, function_name, macro, is_static) {
    for (i = 1; i <= count; i++) {
        if (files[i] != files[i - 1]) depth = 0
        if (tokens[i] == "#define") macro = define(++i, 1)
        else if (tokens[i] == "#end") macro = ""
        else if (i in is_call && (macro != "" || depth)) owner[i] = macro != "" ? macro : function_name
        else if (macro != "") continue
        else if (tokens[i] ~ /^[{(]$/) depth++
        else if (tokens[i] ~ /^[})]$/) depth--
        else if (!depth && tokens[i] == "static") is_static = 1
        else if (!depth && i in is_call) function_name = define(i, is_static)
        if (macro == "" && !depth && tokens[i] ~ /^[;}]$/) is_static = 0
    }
}

# Whatever calls a function with an effect has it too.
function spread_effect(name, kind,    list, i) {
    if ((name, kind) in effects) return
    effects[name, kind] = 1
    for (i = split(callers[name], list, "\n"); i > 1; i--) spread_effect(list[i], kind)
}

# At each depth of brackets, `any` is a call with the effect. `since` is one that the next would race
# with, and `earlier` is one in an earlier argument, which no operator in this one can order.
function note(depth, kind, call) {
    if (since[depth, kind]) {
        printf "%s:%d: error: %s() and %s() both %s, and C doesn't fix their order. Give each a statement\n",
               files[call], lines[call], tokens[since[depth, kind]], tokens[call], verb[kind]
        has_failed = 1
    }
    since[depth, kind] = any[depth, kind] = call
}

function pass_sequence_point(depth,    kind) {
    for (kind in verb) since[depth, kind] = earlier[depth, kind]
}

function begin_argument(depth,    kind) {
    for (kind in verb) since[depth, kind] = earlier[depth, kind] = any[depth, kind]
}

# A block's braces, and a loop's or a condition's brackets, order everything round them, and a comma
# between them is a sequence point.
function open_bracket(i, depth,    before) {
    before = tokens[i - 1]
    opener[depth] = i
    is_block[depth] = tokens[i] == "{" ? is_block[depth - 1] && before != "=" && !is_cast : before ~ /^(if|while|for|switch)$/
    any[depth, SPAWNS] = any[depth, DRAWS] = 0
    begin_argument(depth)
}

function close_bracket(i, depth,    call, kind) {
    call = opener[depth] - 1
    is_cast = tokens[i] == ")" && !(call in is_call) && !is_block[depth]
    for (kind in verb) {
        if (is_block[depth]) since[depth - 1, kind] = 0
        else if (call in owner && (resolve(call), kind) in effects) note(depth - 1, kind, call)
        else if (any[depth, kind]) note(depth - 1, kind, any[depth, kind])
    }
}

function check_order(    i, token, depth) {
    for (i = 1; i <= count; i++) {
        token = tokens[i]
        if (files[i] != files[i - 1] || token == "#define") {
            outer = files[i] == files[i - 1] ? depth : 0
            open_bracket(i, depth = outer + 1)
            is_block[depth] = 1
        } else if (token == "#end") {
            depth = outer ? outer : 1
        } else if (token ~ /^[[({]$/) {
            open_bracket(i, ++depth)
        } else if (token ~ /^[])}]$/) {
            close_bracket(i, depth--)
        } else if (token ~ /^(;|&&|\|\||\?|:)$/ || (token == "," && is_block[depth])) {
            pass_sequence_point(depth)
        } else if (token == ",") {
            begin_argument(depth)
        }
        if (token != ")") is_cast = 0
    }
}

END {
    find_owners()
    for (i in owner) callers[resolve(i)] = callers[resolve(i)] "\n" owner[i]
    spread_effect("entity_create", SPAWNS)
    spread_effect("random_bits", DRAWS)
    check_order()
    exit has_failed
}
