# Carries out the C blocks of a tutorial, and its ./jam take and ./jam new, in the project that is the current folder.

function finish(    line, text, found) {
    if (anchor != "") {
        while ((getline line <file) > 0) {
            if (index(line, anchor)) {
                text = text (replaces ? "" : line "\n") code
                found++
            } else {
                text = text line "\n"
            }
        }
        close(file)
        if (found != 1) {
            print file ": " found + 0 " lines have \"" anchor "\", not one"
            exit 1
        }
        code = text
    }
    system("mkdir -p \"$(dirname " file ")\"")
    printf "%s", code >file
    close(file)
}

/^\.\/jam (take|new) / && system($0) != 0 { exit 1 }

/^```c$/ {
    getline
    code = anchor = ""
    if (/^\/\/ (New file|All of) /) {
        file = $4
    } else if (/^\/\/ In [^ ]*, (below|in place of): /) {
        file = substr($3, 1, length($3) - 1)
        anchor = substr($0, index($0, ": ") + 2)
        replaces = $4 == "in"
    } else {
        print "A block doesn't say where it goes: " $0
        exit 1
    }
    in_block = 1
    next
}

in_block && /^```$/ {
    in_block = 0
    finish()
}

in_block { code = code $0 "\n" }
