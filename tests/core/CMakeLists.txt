add_game_code(core_code game)
add_c_tests(core_code)
add_subdirectory(least)

# Runs test_query.c again with no vector instructions, and with NEON's.
add_executable(test_core_query_plain test_query.c "${SRC}/lib/base/match.c")
target_link_libraries(test_core_query_plain PRIVATE core_code test_support)
target_compile_definitions(test_core_query_plain PRIVATE MATCH_PLAIN "INSTRUCTIONS=\"plain\"")
add_labelled_test(core/query_plain unit test_core_query_plain)

add_labelled_test(core/query_neon "unit;slow" sh "${CMAKE_CURRENT_SOURCE_DIR}/test_query_neon.sh"
                  "${CGLM_INCLUDE}")
set_tests_properties(core/query_neon PROPERTIES SKIP_RETURN_CODE 77)

foreach(count 31 32)
    add_labelled_test(core/${count}_components unit
        "${CMAKE_C_COMPILER}" -std=c17 -fsyntax-only -DWANTED=${count}
        "-I${CMAKE_CURRENT_SOURCE_DIR}/crowded"
        "-I$<JOIN:$<TARGET_PROPERTY:core_code,INCLUDE_DIRECTORIES>,$<SEMICOLON>-I>"
        "${SRC}/core/entity.c" COMMAND_EXPAND_LISTS)
endforeach()
set_tests_properties(core/32_components PROPERTIES
                     PASS_REGULAR_EXPRESSION "error[^\n]*room for 31 components")
