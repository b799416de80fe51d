add_c_tests(lib)
target_link_libraries(test_lib_music PRIVATE mp3)
target_link_libraries(test_lib_sound_file PRIVATE mp3)
