// The materials of an .obj file.
#include "obj/obj_text.h"

#include "base/assets.h"
#include "render/imported.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

int mtl_named(ObjMaterials *materials, ObjText *text)
{
    const char *name = obj_text_rest(text);
    for (int i = 0; i < materials->count; i++) {
        if (strcmp(materials->list[i].name, name) == 0) {
            return i;
        }
    }
    ObjMaterial material = OBJ_DEFAULT_MATERIAL;
    if (materials->count == COUNT(materials->list)) {
        obj_text_fail(text, "there are over %d materials", OBJ_MAX_MATERIALS);
    } else if (SDL_strlcpy(material.name, name, sizeof material.name) >= sizeof material.name) {
        obj_text_fail(text, "a name may have up to %d bytes", COUNT(material.name) - 1);
    } else {
        materials->list[materials->count] = material;
    }
    return text->failed ? 0 : materials->count++;
}

// Exporters name themselves in the opening comment. Blender's colours are linear, and so are those
// of a file with no opening comment. Other tools write sRGB.
static bool has_linear_colors(const char *start)
{
    static const char blender[] = "blender";
    start += strspn(start, " \t\r\n");
    const size_t length = strcspn(start, "\r\n");
    bool is_linear = *start != '#';
    for (size_t i = 0; i < length && !is_linear; i++) {
        is_linear = SDL_strncasecmp(start + i, blender, strlen(blender)) == 0;
    }
    return is_linear;
}

// A colour is three numbers, or one for a grey.
static void read_color(ObjText *text, bool is_linear, uint32_t *color)
{
    float numbers[3];
    const int count = obj_text_numbers(text, numbers, 1, 3);
    if (count == 2) {
        obj_text_fail(text, "expected 3 numbers, not 2");
    }
    if (text->failed) {
        return;
    }
    *color = 0;
    for (int i = 0; i < 3; i++) {
        numbers[i] = glm_clamp_zo(numbers[i % count]);
        *color = *color << 8 | (uint32_t)lroundf(255 * numbers[i]);
    }
    *color = is_linear ? color_from_linear(numbers) : *color;
}

// Steps past the next word if it is a number, and isn't the last, which is the image's name.
static bool take_number(ObjText *text, float *number)
{
    const char *start = text->at + strspn(text->at, " \t");
    const size_t length = strcspn(start, " \t");
    char word[32];
    SDL_strlcpy(word, start, MIN(length + 1, sizeof word));
    return start[length] && obj_text_number(word, number) && obj_text_word(text);
}

// Options such as "-s 2 2 1" or "-clamp on" may come before an image's name.
static void read_options(ObjText *text, ObjMaterial *material)
{
    material->uv_scale = VEC2(1, 1);
    material->uv_offset = VEC2(0, 0);
    for (const char *start;
         *(start = text->at + strspn(text->at, " \t")) == '-' && start[strcspn(start, " \t")];) {
        const char *option = obj_text_word(text);
        vec2s *setting = strcmp(option, "-s") == 0   ? &material->uv_scale
                         : strcmp(option, "-o") == 0 ? &material->uv_offset
                                                     : NULL;
        int count = 0;
        for (float number = 0; count < 3 && take_number(text, &number); count++) {
            if (setting && count < 2) {
                setting->raw[count] = number;
            }
        }
        if (count == 0) {
            obj_text_word(text); // Every option has a value. This one's is a word.
        }
    }
}

static Image read_image(ObjText *text, FileReader *read)
{
    char path[MAX_PATH_BYTES] = "";
    Bytes bytes = {0};
    Image image;
    if (!obj_text_find(text, obj_text_rest(text), read, path, &bytes) ||
        !(image_decode(bytes, &image, text->error) ||
          fail(text->error, "%s: %s", path, text->error->text))) {
        asset_warn(path, text->error);
        image = image_placeholder();
    }
    free(bytes.data);
    return image;
}

static bool read_materials(ObjMaterials *materials, ObjText *text, FileReader *read)
{
    const bool is_linear = has_linear_colors(text->next);
    ObjMaterial *material = NULL;
    for (const char *word; (word = obj_text_line(text));) {
        if (SDL_strcasecmp(word, "newmtl") == 0) {
            material = &materials->list[mtl_named(materials, text)];
            material->defined = true;
        } else if (!material) {
            obj_text_fail(text, "expected newmtl, not \"%.40s\"", word);
        } else if (SDL_strcasecmp(word, "map_Kd") == 0) {
            free(material->image.pixels);
            read_options(text, material);
            material->image = read_image(text, read);
        } else if (SDL_strcasecmp(word, "Kd") == 0) {
            read_color(text, is_linear, &material->color);
        } else if (SDL_strcasecmp(word, "Ke") == 0) {
            read_color(text, is_linear, &material->emission);
        } else if (SDL_strcasecmp(word, "d") == 0) {
            obj_text_number(obj_text_word(text), &material->opacity);
        }
    }
    return !text->failed;
}

bool mtl_load(ObjMaterials *materials, ObjText *obj, FileReader *read)
{
    // In the format, spaces separate names, but Blender writes a single name that has spaces.
    const char *first = strstr(obj->at, ".mtl");
    const bool several = first && strstr(first + 1, ".mtl");
    bool ok = true;
    for (const char *name; *(name = several ? obj_text_word(obj) : obj_text_rest(obj));) {
        char path[MAX_PATH_BYTES] = "";
        ObjText text = {path};
        if (!obj_text_find(obj, name, read, path, &text.bytes) ||
            !obj_text_start(&text, obj->error) || !read_materials(materials, &text, read)) {
            asset_warn(path, obj->error);
            ok = false;
        }
        free(text.bytes.data);
    }
    return ok;
}
