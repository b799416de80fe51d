#include "yarn/value.h"

#include <SDL_stdinc.h>
#include <stdio.h>

YarnValue yarn_number(float number)
{
    return (YarnValue){YARN_NUMBER, number + 0.0f}; // Adding zero turns -0 into 0.
}

YarnValue yarn_bool(bool is_true)
{
    return (YarnValue){YARN_BOOL, is_true ? 1.0f : 0.0f};
}

YarnValue yarn_text(const char *text)
{
    YarnValue value = {YARN_TEXT};
    SDL_utf8strlcpy(value.text, text, sizeof value.text);
    return value;
}

YarnValue yarn_as_text(YarnValue value)
{
    if (value.type == YARN_BOOL) {
        return yarn_text(value.number != 0 ? "True" : "False"); // As Yarn Spinner spells them.
    }
    if (value.type != YARN_TEXT) {
        const bool is_whole = value.number == truncf(value.number);
        snprintf(value.text, sizeof value.text, is_whole ? "%.0f" : "%.7g", (double)value.number);
        char *comma = strchr(value.text, ','); // snprintf() follows the locale.
        if (comma) {
            *comma = '.';
        }
    }
    return yarn_text(value.text);
}

const char *yarn_type_name(YarnType type)
{
    static const char *const names[] = {[YARN_UNSET] = "nothing",
                                        [YARN_NUMBER] = "a number",
                                        [YARN_BOOL] = "true or false",
                                        [YARN_TEXT] = "text"};
    return names[type];
}
