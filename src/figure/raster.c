#include "figure/raster.h"

void raster_resize(Raster *raster, int32_t width, int32_t height)
{
    if (raster->width != width || raster->height != height) {
        g_free(raster->pixels);
        raster->pixels = g_new0(uint32_t, (size_t)width * (size_t)height);
        raster->width = width;
        raster->height = height;
    }
}

void raster_finish(Raster *raster)
{
    g_free(raster->pixels);
    g_clear_pointer(&raster->stamps, g_hash_table_unref);
    *raster = (Raster){0};
}
