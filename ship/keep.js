// SDL's sound calls these two from inline JavaScript, where the linker doesn't see the calls. From
// Emscripten 3.1.24 on, SDL asks for them itself, with EM_JS_DEPS.
DEFAULT_LIBRARY_FUNCS_TO_INCLUDE.push("$autoResumeAudioContext", "$dynCall");
