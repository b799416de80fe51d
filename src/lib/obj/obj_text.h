// What .obj and .mtl files share: lines of words and numbers. Only for this folder's own files.
// The first error is kept, and no line is read after it.
#pragma once

#include "obj/obj.h"

typedef struct {
    const char *path;
    Bytes bytes; // Release it with free().
    char *next;  // The start of the next line.
    char *at;    // What is left of this one.
    int line, next_line;
    Error *error;
    bool failed;
} ObjText;

// Call it once `path` and `bytes` are set. Later calls report to `error` too.
bool obj_text_start(ObjText *text, Error *error);

// Steps to the next line that isn't blank or a comment. Returns its first word, or NULL at the end.
const char *obj_text_line(ObjText *text);

// Both return "" at the end of the line. The result points into `bytes`.
const char *obj_text_word(ObjText *text);
const char *obj_text_rest(ObjText *text); // For names, which may have spaces.

// Reads the rest of the line, and returns how many numbers it had, or 0 after an error.
int obj_text_numbers(ObjText *text, float *numbers, int least, int most);

// Whether the whole word is one finite number. The decimal point is '.' in every locale.
bool obj_text_number(const char *word, float *number);

// Whether the rest of the line has "nan" or "inf", as any C library prints them.
bool obj_text_has_nan(const ObjText *text);

// Puts the file and the line before the message.
void obj_text_fail(ObjText *text, const char *format, ...) PRINTF_LIKE(2);

// Reads a file that this one names. It tries the name, and then its base name, from this folder.
// A missing file fills in the error, but the reading of this one may go on.
bool obj_text_find(const ObjText *text, const char *name, FileReader *read,
                   char path[MAX_PATH_BYTES], Bytes *bytes);

typedef struct {
    char name[128];
    uint32_t color, emission; // 0xRRGGBB, in sRGB.
    float opacity;
    Image image;
    vec2s uv_scale, uv_offset; // With V up, as in the file.
    bool defined, used;
} ObjMaterial;

typedef struct {
    ObjMaterial list[OBJ_MAX_MATERIALS + 1]; // The first has no name, and is for faces with none.
    int count;
} ObjMaterials;

#define OBJ_DEFAULT_MATERIAL ((ObjMaterial){.color = 0xe7e7e7, .opacity = 1}) // Blender's grey.

// The material that the rest of the line names, added if it is new. An error gives index 0.
int mtl_named(ObjMaterials *materials, ObjText *text);

// Reads the .mtl files that the rest of the line names. If one is bad, it warns and returns false.
bool mtl_load(ObjMaterials *materials, ObjText *obj, FileReader *read);
