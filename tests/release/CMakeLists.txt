# Opens the files that a released version wrote.
add_c_tests(lib)
target_link_libraries(test_release_drygulch PRIVATE drygulch_code)
target_link_libraries(test_release_rpg PRIVATE starter-rpg_code)
target_link_libraries(test_release_foxfire PRIVATE starter-2d_code)
target_link_libraries(test_release_cloudhop PRIVATE starter-3d_code)
