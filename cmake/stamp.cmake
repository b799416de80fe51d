# Writes OUTPUT, a C file that names the game's source by a hash. The same source gives the same name
# on every platform. FILES is a script that sets the list `sources`, and `others`, a hash of the rest.
include("${FILES}")
foreach(file IN LISTS sources)
    file(MD5 "${file}" hash)
    string(APPEND others ${hash})
endforeach()
string(MD5 stamp "${others}")
string(SUBSTRING ${stamp} 0 12 stamp)
file(WRITE "${OUTPUT}" "const char build_stamp[] = \"${stamp}\";\n")
