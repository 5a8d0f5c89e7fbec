#include "support/decoders.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static void require(bool condition, const char *what)
{
    if (!condition) {
        g_error("a bad image: %s", what);
    }
}

static Decoded blank(int width, int height)
{
    require(width > 0 && height > 0, "no size");
    const size_t bytes = sizeof(int32_t) * (size_t)width * (size_t)height;
    return (Decoded){width, height, memset(g_malloc(bytes), 0xFF, bytes)};
}

/* Reads a number, and any semicolon before it. */
static int read_number(const char **at)
{
    char *end = NULL;
    const int number = (int)strtol(*at + (**at == ';'), &end, 10);
    *at = end;
    return number;
}

static int32_t read_sixel_colour(const char **at)
{
    require(read_number(at) == 2, "a colour that is not RGB");
    int32_t colour = 0;
    for (int part = 0; part < 3; part++) {
        const int per_cent = read_number(at);
        require(per_cent <= 100, "a colour over 100%");
        colour = colour << 8 | (per_cent * 255 + 50) / 100;
    }
    return colour;
}

Decoded decode_sixel(const char *bytes)
{
    static const char START[] = "\033P0;1q\"1;1";
    require(strncmp(bytes, START, strlen(START)) == 0, "not a sixel image with square pixels");
    const char *at = bytes + strlen(START);
    const int width = read_number(&at);
    Decoded image = blank(width, read_number(&at));
    int32_t palette[256];
    memset(palette, 0xFF, sizeof palette);
    int colour = 0;
    for (int x = 0, top = 0; *at != '\033';) {
        const char code = *at++;
        if (code == '#') {
            colour = read_number(&at);
            require(colour < 256, "too many colours");
            palette[colour] = *at == ';' ? read_sixel_colour(&at) : palette[colour];
        } else if (code == '$' || code == '-') {
            x = 0;
            top += code == '-' ? 6 : 0;
        } else {
            const int repeat = code == '!' ? read_number(&at) : 1;
            const int bits = (code == '!' ? *at++ : code) - '?';
            require(bits >= 0 && bits < 64 && x + repeat <= width, "a bad column");
            for (int i = 0; i < 6 * repeat; i++) {
                if ((bits >> i % 6 & 1) != 0) {
                    require(top + i % 6 < image.height, "a pixel below the image");
                    image.pixels[(top + i % 6) * width + x + i / 6] = palette[colour];
                }
            }
            x += repeat;
        }
    }
    return image;
}

unsigned kitty_key(const char *bytes, char key)
{
    for (const char *at = bytes + strlen("\033_G"); *at != ';' && *at != '\033'; at++) {
        if (at[0] == key && at[1] == '=') {
            return (unsigned)strtoul(at + 2, NULL, 10);
        }
    }
    return 0;
}

Decoded decode_kitty(const char *bytes)
{
    require(kitty_key(bytes, 'f') == 24, "not RGB");
    Decoded image = blank((int)kitty_key(bytes, 's'), (int)kitty_key(bytes, 'v'));
    g_autoptr(GString) text = g_string_new(NULL);
    for (bool more = true; more;) {
        const char *data = strchr(bytes, ';') + 1;
        const size_t length = strcspn(data, "\033");
        require(length <= 4096 && length % 4 == 0, "a chunk of the wrong length");
        require(kitty_key(bytes, 'q') == 2, "a reply is asked for");
        g_string_append_len(text, data, (gssize)length);
        more = kitty_key(bytes, 'm') == 1;
        bytes = data + length + 2;
    }
    gsize packed = 0;
    g_base64_decode_inplace(text->str, &packed);
    const size_t count = (size_t)image.width * (size_t)image.height;
    uLongf length = 3 * count;
    g_autofree uint8_t *rgb = g_malloc0(length);
    require(uncompress(rgb, &length, (const uint8_t *)text->str, packed) == Z_OK &&
                length == 3 * count,
            "the wrong number of pixels");
    for (size_t i = 0; i < count; i++) {
        image.pixels[i] = rgb[3 * i] << 16 | rgb[3 * i + 1] << 8 | rgb[3 * i + 2];
    }
    return image;
}
