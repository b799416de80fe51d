# Turns manifest.txt into one fact a line, "NAME KEY VALUE", so that other scripts needn't know its
# layout. The keys are:
#   about, needs, system, list, page  as in the manifest, one value a line
#   include HEADER, row LIST ROW      for the game's own headers
#   path PATH                         a file, a folder, or a name that stands for a .c and a .h file
#   home FILE, text LINE              of a list
#   RUN SYSTEM, DRAW SYSTEM           of the frame, in order. NAME is the phase, and the first
#                                     SYSTEM of a phase is "//", which stands for its comment

function each(key, prefix, suffix,    i) {
    for (i = 2; i <= NF; i++) print name, key, prefix $i suffix
}

{ sub(/\r$/, "") }
/^#/ || !NF { next }

/^[a-z]/ {
    section = $1
    name = $2
    if (section == "list") print name, "home", $3
    if (name ~ /^com_/) {
        print name, "include", name ".h"
        print name, "path", "src/components/" name
    }
    next
}

section == "list" { print name, "text", substr($0, 5); next }

section == "frame" {
    print $2, $1, "//"
    for (i = 3; i <= NF; i++) print $2, $1, $i
    next
}

$1 == "about" || $1 == "row" { $1 = $1; print name, $0; next }
$1 == "needs" || $1 == "list" || $1 == "include" { each($1); next }
$1 == "system" { each("system"); each("path", "src/systems/", ".c"); next }
$1 == "page" { each("page"); each("path", "docs/", ".md"); next }
$1 == "lib" { each("path", "src/lib/"); next }
$1 == "shader" { each("path", "assets/shaders/", ".glsl"); next }
$1 == "file" { each("path"); next }

{
    print FILENAME ":" FNR ": " $1 " isn't a key of a part" >"/dev/stderr"
    exit 1
}
