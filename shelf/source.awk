# Holds one C file for the scripts that add lines to it: line[1] to line[lines], and in code[] the
# same lines without their comments and the contents of their strings. Line ends stay as they were.

function without_comments(text,    result, token) {
    result = ""
    while (text != "") {
        if (in_comment) {
            in_comment = !match(text, /\*\//)
            text = in_comment ? "" : substr(text, RSTART + 2)
        } else if (match(text, /\/\/.*|\/\*|"([^"\\]|\\.)*"|'([^'\\]|\\.)*'/)) {
            token = substr(text, RSTART, RLENGTH)
            in_comment = token == "/*"
            result = result substr(text, 1, RSTART - 1) (token ~ /^\// ? " " : "\"\"")
            text = substr(text, RSTART + RLENGTH)
        } else {
            return result text
        }
    }
    return result
}

function give_up(reason) {
    print reason >"/dev/stderr"
    exit 1
}

# Prints the file, with `text` as new lines after line number `after`.
function print_with(after, text,    count, added, i, k) {
    count = split(text, added, "\n")
    for (i = 0; i <= lines; i++) {
        if (i) print line[i] carriage_return
        for (k = 1; i == after && k <= count; k++) print added[k] carriage_return
    }
}

# The number of the line that defines a list, or 0.
function find_list(name,    i) {
    for (i = 1; i <= lines; i++) {
        if (code[i] ~ "^[ \t]*#[ \t]*define[ \t]+" name "[(]") return i
    }
    return 0
}

FNR == 1 { lines = in_comment = 0 }

{
    if (sub(/\r$/, "")) carriage_return = "\r"
    line[++lines] = $0
    code[lines] = without_comments($0)
}
