// Checks a line's encoding, and evens out characters that look alike, which pasted text brings in.
#include "base/text.h"
#include "yarn/parser.h"

#define NO_BREAK_SPACE "\u00a0"

// Latin letters that Unicode can also spell as a plain letter and then a combining accent, which no
// font here can place. Each accent, and each whole letter, takes two bytes.
static const struct {
    const char *accent, *plain, *whole;
} accents[] = {
    {"\u0300", "AEIOUaeiou", "ÀÈÌÒÙàèìòù"},
    {"\u0301", "AEIOUYaeiouyCcLlNnRrSsZz", "ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹź"},
    {"\u0302", "AEIOUaeiouCcGgHhJjSsWwYy", "ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷ"},
    {"\u0303", "ANOanoIiUu", "ÃÑÕãñõĨĩŨũ"},
    {"\u0304", "AaEeIiOoUu", "ĀāĒēĪīŌōŪū"},
    {"\u0306", "AaEeGgIiOoUu", "ĂăĔĕĞğĬĭŎŏŬŭ"},
    {"\u0307", "CcEeGgIZz", "ĊċĖėĠġİŻż"},
    {"\u0308", "AEIOUaeiouyY", "ÄËÏÖÜäëïöüÿŸ"},
    {"\u030a", "AaUu", "ÅåŮů"},
    {"\u030b", "OoUu", "ŐőŰű"},
    {"\u030c", "CcDdEeLlNnRrSsTtZz", "ČčĎďĚěĽľŇňŘřŠšŤťŽž"},
    {"\u0326", "SsTt", "ȘșȚț"},
    {"\u0327", "CcGgKkLlNnRrSsTt", "ÇçĢģĶķĻļŅņŖŗŞşŢţ"},
    {"\u0328", "AaEeIiUu", "ĄąĘęĮįŲų"},
};

// The whole letter that `text` starts with the two parts of, or NULL.
static const char *composed(const char *text)
{
    for (int i = 0; (uint8_t)text[1] == 0xcc && i < COUNT(accents); i++) {
        const char *plain = strchr(accents[i].plain, text[0]);
        if (plain && yarn_starts_with(text + 1, accents[i].accent)) {
            return accents[i].whole + 2 * (plain - accents[i].plain);
        }
    }
    return NULL;
}

// French puts a no-break space before these. Any other would only stop a line from wrapping.
static bool keeps_its_space(const char *text)
{
    return (*text && strchr("!?;", *text)) || yarn_starts_with(text, "\u00bb");
}

static void even_out(char *line)
{
    char *to = line;
    for (const char *at = line; *at;) {
        const char *letter = composed(at);
        if (letter) {
            memcpy(to, letter, 2);
            to += 2;
            at += 3;
        } else if (yarn_starts_with(at, NO_BREAK_SPACE) && !keeps_its_space(at + 2)) {
            *to++ = ' ';
            at += 2;
        } else {
            *to++ = *at++;
        }
    }
    *to = '\0';
}

bool yarn_read_characters(char *line, size_t length, Error *error)
{
    if (length > MAX_YARN_LINE) {
        return fail(error, "the line has more than %d bytes", MAX_YARN_LINE);
    }
    const size_t valid = text_valid_bytes(line, length);
    if (valid < length) {
        return fail(error, "%s; save the file as UTF-8",
                    line[valid] ? "this isn't UTF-8" : "the line has a zero byte");
    }
    for (size_t i = 0; i < length; i++) {
        if ((uint8_t)line[i] < ' ' && line[i] != '\t') {
            return fail(error, "the line has the control character %d; delete it", line[i]);
        }
    }
    even_out(line);
    return true;
}
