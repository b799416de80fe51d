# Prints "NAME FILE [FILE]" for each name that a game declares twice, if the compiler or the linker
# would see both. The arguments are all the .c and .h files under src/. Needs source.awk.
# It reads the text and expands no macros, so it finds the usual clashes and not every one.

function declare(name, is_linked) {
    if (name ~ /^(main|X|ROW)$/ || (name, FILENAME) in is_declared) return
    is_declared[name, FILENAME] = 1
    if (is_linked) is_symbol[name, FILENAME] = 1
    files_of[name] = files_of[name] " " FILENAME
}

# For a member or an enum's constant, which can't be repeated even in one file.
function declare_once(name) {
    if ((name, FILENAME) in is_declared) print name, FILENAME
    declare(name)
}

# In world.h, a row declares a member of the World or the Resources. Other rows wait in ids_in[].
function read_rows(text,    columns) {
    while (match(text, /(X|ROW)\([A-Za-z0-9_, ]+/)) {
        split(substr(text, RSTART, RLENGTH), columns, /[(, ]+/)
        text = substr(text, RSTART + RLENGTH)
        if (list == "COMPONENTS") declare("HAS_" columns[4])
        if (list ~ /^(COMPONENTS|POOLS)$/) declare_once("World." columns[3])
        else if (list == "RESOURCES") declare_once("Resources." columns[3])
        else ids_in[list] = ids_in[list] " " columns[2]
    }
}

function declare_ids(list,    count, ids) {
    for (count = split(ids_in[list], ids, " "); count; count--) declare_once(ids[count])
}

function read_directive(text,    words) {
    split(text, words, /[^A-Za-z0-9_]+/)
    if (words[2] == "include" && split(line[lines], words, "\"") > 2) {
        includes[FILENAME] = includes[FILENAME] " " words[2]
    } else if (words[2] == "define" && words[3] != default_for) {
        declare(words[3])
    }
    list = text ~ /define [A-Z0-9_]+\((X|ROW)\)/ ? words[3] : ""
    default_for = words[2] == "ifndef" ? words[3] : "" # A game may define such a macro first.
}

function last_word(text) {
    sub(/[^A-Za-z0-9_]*$/, "", text)
    sub(/.*[^A-Za-z0-9_]/, "", text)
    return text
}

# `statement` is the text at the top level since the last one ended, and `mark` ends a piece of it.
function read_piece(piece, mark,    name) {
    if (!depth) statement = statement piece
    while (depth && match(piece, /[A-Z0-9_]+\(AS_[A-Z_]+\)/)) { # A list is expanded here.
        name = substr(piece, RSTART, RLENGTH)
        piece = substr(piece, RSTART + RLENGTH)
        if (sub(/\(AS_ENUM\)/, "", name)) declare_ids(name)
    }
    name = depth ? piece : statement
    sub(/[[(=].*/, "", name)
    name = last_word(name)
    if (depth == 1 && statement ~ /(^| )enum[^(]*$/ && piece !~ /\(/ && name ~ /^[A-Z]/) {
        declare_once(name)
    } else if (depth == 1 && statement ~ /^ *struct World *$/ && mark == ";") {
        declare_once("World." name)
    } else if (depth == 1 && FILENAME ~ /\/core\.h$/ && statement ~ /typedef struct/ && mark == ";") {
        declare_once("Resources." name)
    } else if (!depth && statement ~ /^ *typedef / && mark == ";") {
        if (statement !~ "struct +" name " +" name) declare(name)
    } else if (!depth && statement ~ /^ *BITS\(/) {
        if (mark == ",") declare(last_word(piece))
        else declare_ids(last_word(piece))
    } else if (!depth && statement ~ /[(=]/ && mark == "{") { # A function or a table.
        if (name ~ /[a-z]/) declare(name, statement !~ /static / && FILENAME !~ /\/defaults\//)
        statement = ""
    } else if (!depth && statement ~ /^ *(typedef +)?struct +[A-Za-z0-9_]+ *$/ && mark == "{") {
        declare(name)
    }
    depth += (mark == "{") - (mark == "}")
    if (!depth && mark == ";") statement = ""
}

# Marks a file and all that it includes.
function reach(file, marked,    count, names, i, folder, homes, k) {
    if (!(file in is_file) || file in marked) return
    marked[file] = 1
    folder = file
    sub(/[^\/]*$/, "", folder)
    split(folder " src/ src/components/ src/core/ src/lib/", homes, " ")
    count = split(includes[file], names, " ")
    for (i = 1; i <= count; i++) {
        for (k = 1; k < 5 && !((homes[k] names[i]) in is_file); k++) continue
        reach(homes[k] names[i], marked)
    }
}

FNR == 1 {
    is_file[FILENAME] = 1
    depth = in_directive = 0
    statement = piece = ""
}

in_directive || code[lines] ~ /^[ \t]*#/ {
    if (!in_directive) read_directive(code[lines])
    if (list != "") read_rows(code[lines])
    in_directive = line[lines] ~ /\\[ \t]*$/
    next
}

!depth && code[lines] ~ /^[A-Z0-9_]+\([A-Z_]*\) *$/ { next } # A list that declares its rows.

{
    for (rest = code[lines] " "; match(rest, /[{};,]/); piece = "") {
        mark = substr(rest, RSTART, 1)
        piece = piece substr(rest, 1, RSTART - 1)
        rest = substr(rest, RSTART + 1)
        read_piece(piece, mark)
    }
    piece = piece rest
}

END {
    reach("src/core/core.h", is_everywhere)
    for (file in is_file) {
        if (file ~ /\.c$/ && file !~ /^src\/(lib|dev\/kit)\//) reach(file, sees_core)
    }
    for (name in files_of) {
        count = split(files_of[name], files, " ")
        for (i = 1; i <= count; i++) {
            for (k = i + 1; k <= count; k++) {
                a = files[i]
                b = files[k]
                if (((name, a) in is_symbol && (name, b) in is_symbol) ||
                    (a in is_everywhere && b in sees_core) || (b in is_everywhere && a in sees_core)) {
                    print name, a, b
                }
            }
        }
    }
}
