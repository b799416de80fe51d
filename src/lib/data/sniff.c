#include "data/sniff.h"

#include "base/memory.h"
#include "base/text.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

#define SPACES " \t\r\n"

// Release it with free().
static char *copy_as_utf8(Bytes bytes)
{
    Bytes copy = {memcpy(memory_new(bytes.size + 1), bytes.data, bytes.size), bytes.size};
    Error ignored; // The part before a fault is enough.
    text_to_utf8(&copy, &ignored);
    return (char *)copy.data;
}

bool sniff_json_key(Bytes bytes, const char *key)
{
    char *text = copy_as_utf8(bytes);
    bool found = false;
    const size_t length = strlen(key);
    for (const char *at = text; !found && (at = strchr(at, '"')); at++) {
        found = SDL_strncasecmp(at + 1, key, length) == 0 && at[length + 1] == '"' &&
                at[length + 2 + strspn(at + length + 2, SPACES)] == ':';
    }
    free(text);
    return found;
}

bool sniff_xml_element(Bytes bytes, const char *name)
{
    char *text = copy_as_utf8(bytes);
    const bool is_xml = text[strspn(text, SPACES)] == '<';
    bool found = false;
    for (const char *at = text; is_xml && !found && (at = strstr(at, name)); at++) {
        found = at > text && at[-1] == '<' && strchr(SPACES "/>", at[strlen(name)]);
    }
    free(text);
    return found;
}
