// The materials of an .obj file.
#include "obj/obj_text.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

ObjMaterial *mtl_named(ObjMaterials *materials, ObjText *text)
{
    const char *name = obj_text_rest(text);
    for (int i = 0; i < materials->count; i++) {
        if (strcmp(materials->list[i].name, name) == 0) {
            return &materials->list[i];
        }
    }
    if (materials->count == COUNT(materials->list)) {
        obj_text_fail(text, "there are over %d materials", OBJ_MAX_MATERIALS);
        return NULL;
    }
    ObjMaterial *material = &materials->list[materials->count];
    if (SDL_strlcpy(material->name, name, sizeof material->name) >= sizeof material->name) {
        obj_text_fail(text, "a name may have up to %d bytes", COUNT(material->name) - 1);
        return NULL;
    }
    materials->count++;
    material->color = OBJ_DEFAULT_COLOR;
    return material;
}

// Blender writes amounts of light, which this turns into sRGB. One number is a grey.
static bool read_color(ObjText *text, uint32_t *color)
{
    float numbers[3];
    const int count = obj_text_numbers(text, numbers, 1, 3);
    if (count == 0 || count == 2) {
        return count && obj_text_fail(text, "expected 3 numbers, not 2");
    }
    *color = 0;
    for (int i = 0; i < 3; i++) {
        const float light = glm_clamp_zo(numbers[i % count]);
        const float shown =
            light < 0.0031308f ? 12.92f * light : 1.055f * powf(light, 1 / 2.4f) - 0.055f;
        *color = *color << 8 | (uint32_t)lroundf(255 * shown);
    }
    return true;
}

// Options such as "-s 2 2 1" or "-clamp on" may come before an image's name.
static void skip_options(ObjText *text)
{
    for (bool in_option = false;;) {
        const char *start = text->at + strspn(text->at, " \t");
        char word[32];
        float number;
        const size_t length = strcspn(start, " \t");
        SDL_strlcpy(word, start, MIN(length + 1, sizeof word));
        const bool is_value = in_option && obj_text_number(word, &number);
        if (!start[length] || (word[0] != '-' && !is_value)) {
            return;
        }
        obj_text_word(text);
        if (!is_value) {
            obj_text_word(text); // Each has at least one value, which may be a word.
        }
        in_option = true;
    }
}

static Image read_image(ObjText *text, FileReader *read)
{
    char path[MAX_PATH_BYTES];
    Bytes bytes = {0};
    Image image;
    skip_options(text);
    if (!obj_text_find(text, obj_text_rest(text), read, path, &bytes) ||
        !(image_decode(bytes, &image, text->error) ||
          fail(text->error, "%s: %s", path, text->error->text))) {
        log_warning_once("%s", text->error->text);
        image = image_placeholder();
    }
    free(bytes.data);
    return image;
}

static bool read_materials(ObjMaterials *materials, ObjText *text, FileReader *read)
{
    ObjMaterial *material = NULL;
    for (const char *word; (word = obj_text_line(text));) {
        uint32_t color = 0;
        if (SDL_strcasecmp(word, "newmtl") == 0) {
            material = mtl_named(materials, text);
            if (!material) {
                return false;
            }
            material->defined = true;
        } else if (!material) {
            return obj_text_fail(text, "expected newmtl, not \"%.40s\"", word);
        } else if (SDL_strcasecmp(word, "map_Kd") == 0) {
            free(material->image.pixels);
            material->image = read_image(text, read);
        } else if (SDL_strcasecmp(word, "Kd") == 0) {
            if (!read_color(text, &color)) {
                return false;
            }
            material->color = material->color & MESH_GLOW ? material->color : color;
        } else if (SDL_strcasecmp(word, "Ke") == 0) {
            if (!read_color(text, &color)) {
                return false;
            }
            material->color = color ? color | MESH_GLOW : material->color;
        }
    }
    return true;
}

static bool load_file(ObjMaterials *materials, const ObjText *obj, const char *name,
                      FileReader *read)
{
    char path[MAX_PATH_BYTES];
    ObjText text = {path};
    const bool ok = obj_text_find(obj, name, read, path, &text.bytes) &&
                    obj_text_start(&text, obj->error) && read_materials(materials, &text, read);
    free(text.bytes.data);
    return ok;
}

bool mtl_load(ObjMaterials *materials, ObjText *obj, FileReader *read)
{
    // The format lets spaces part several names, but Blender writes one name with its spaces.
    const char *first = strstr(obj->at, ".mtl");
    const bool several = first && strstr(first + 1, ".mtl");
    bool ok = true;
    for (const char *name; *(name = several ? obj_text_word(obj) : obj_text_rest(obj));) {
        if (!load_file(materials, obj, name, read)) {
            log_warning_once("%s", obj->error->text);
            ok = false;
        }
    }
    return ok;
}
