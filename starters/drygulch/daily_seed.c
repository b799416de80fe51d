// The seed of a game that is started with no --seed.
#include "core.h"

#include <time.h>

uint32_t daily_seed(void)
{
    const time_t now = time(NULL);
    const struct tm *date = gmtime(&now);
    return (uint32_t)((date->tm_year + 1900) * 10000 + (date->tm_mon + 1) * 100 + date->tm_mday);
}
