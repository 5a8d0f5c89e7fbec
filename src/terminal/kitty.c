#include "encoders.h"

#include <zlib.h>

/* The protocol takes at most 4,096 bytes of base 64 in one command. */
enum { CHUNK_BYTES = 4096 / 4 * 3 };

void kitty_append_image(GString *out, Patch patch, uint32_t id, int32_t columns, int32_t rows)
{
    const uLong length = 3UL * (uLong)patch.width * (uLong)patch.height;
    g_autofree uint8_t *rgb = g_malloc(length);
    uint8_t *next = rgb;
    for (int32_t y = 0; y < patch.height; y++) {
        const uint32_t *row = patch.pixels + (ptrdiff_t)y * patch.stride;
        for (int32_t x = 0; x < patch.width; x++) {
            const uint32_t pixel = row[x];
            *next++ = (uint8_t)(pixel >> 16);
            *next++ = (uint8_t)(pixel >> 8);
            *next++ = (uint8_t)pixel;
        }
    }
    uLongf size = compressBound(length);
    g_autofree uint8_t *packed = g_malloc(size);
    if (compress2(packed, &size, rgb, length, Z_BEST_SPEED) != Z_OK) {
        g_error("out of memory");
    }

    g_string_append_printf(out, "\033_Ga=T,f=24,o=z,i=%u,p=1,s=%d,v=%d,c=%d,r=%d,C=1,", id,
                           patch.width, patch.height, columns, rows);
    for (uLong sent = 0; sent < size; sent += CHUNK_BYTES) {
        g_autofree char *chunk = g_base64_encode(packed + sent, MIN(size - sent, CHUNK_BYTES));
        g_string_append_printf(out, "%sq=2,m=%d;%s\033\\", sent == 0 ? "" : "\033_G",
                               size - sent > CHUNK_BYTES, chunk);
    }
}

void kitty_append_deletion(GString *out, uint32_t id)
{
    g_string_append_printf(out, "\033_Ga=d,d=I,i=%u,q=2\033\\", id);
}
