#include "engine/error.h"

typedef struct {
    char *source;
    uint32_t line;
    char *cause;
} LocatedErrorPrivate;

static void located_error_private_init(LocatedErrorPrivate *parts)
{
    *parts = (LocatedErrorPrivate){0};
}

static void located_error_private_copy(const LocatedErrorPrivate *from, LocatedErrorPrivate *to)
{
    *to = (LocatedErrorPrivate){g_strdup(from->source), from->line, g_strdup(from->cause)};
}

static void located_error_private_clear(LocatedErrorPrivate *parts)
{
    g_free(parts->source);
    g_free(parts->cause);
}

GQuark located_error_quark(void);
/* GLib's macro casts away a const. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wcast-qual"
G_DEFINE_EXTENDED_ERROR(LocatedError, located_error)
#pragma GCC diagnostic pop

bool error_set(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(
        error, g_error_new_valist(g_quark_from_static_string("queenside"), 0, format, arguments));
    va_end(arguments);
    return false;
}

bool error_locate(GError **error, const char *source, uint32_t line)
{
    if (error == NULL || *error == NULL || source == NULL) {
        return false;
    }
    g_autoptr(GError) plain = *error;
    if (line == 0) {
        *error = g_error_new(located_error_quark(), 0, "%s: %s", source, plain->message);
    } else {
        *error = g_error_new(located_error_quark(), 0, "%s:%u: %s", source, line, plain->message);
    }
    *located_error_get_private(*error) =
        (LocatedErrorPrivate){g_strdup(source), line, g_strdup(plain->message)};
    return false;
}

ErrorParts error_parts(const GError *error)
{
    if (error->domain != located_error_quark()) {
        return (ErrorParts){.cause = error->message};
    }
    const LocatedErrorPrivate *parts = located_error_get_private(error);
    return (ErrorParts){parts->source, parts->line, parts->cause};
}
