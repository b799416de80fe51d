add_game_code(core_code game)
add_c_tests(core_code)
add_subdirectory(least)

# Runs test_query.c again with other instructions. The loops are all in headers.
function(add_query_test instructions option)
    add_executable(test_core_query_${instructions} test_query.c)
    target_link_libraries(test_core_query_${instructions} PRIVATE core_code test_support)
    target_compile_options(test_core_query_${instructions} PRIVATE ${option})
    target_compile_definitions(test_core_query_${instructions} PRIVATE "INSTRUCTIONS=\"${instructions}\"")
    add_labelled_test(core/query_${instructions} unit test_core_query_${instructions})
endfunction()

add_query_test(plain -DMATCH_PLAIN)
include(CheckCSourceRuns)
check_c_source_runs([[int main(void) { return !__builtin_cpu_supports("avx2"); }]] CPU_HAS_AVX2)
if(CPU_HAS_AVX2)
    add_query_test(avx2 -mavx2)
endif()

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
