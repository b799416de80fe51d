add_c_tests(${game}_code)
