#include "pango_loader.h"

#include <dlfcn.h>
#include <pthread.h>

static PangoLibrary library;

static void load(void)
{
    void *handle = dlopen(PANGO_LIBRARY, RTLD_LAZY);
    if (handle == NULL) {
        g_error("cannot load Pango: %s", dlerror());
    }
    /* POSIX allows the conversion to a function that ISO C lacks. */
#define FIND(name)                                                                                 \
    library.name = G_GNUC_EXTENSION(__typeof__(library.name)) dlsym(handle, "pango_" #name);
    PANGO_FUNCTIONS(FIND)
#undef FIND
    library.object_unref = G_GNUC_EXTENSION(GDestroyNotify) dlsym(handle, "g_object_unref");
}

const PangoLibrary *pango(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    return &library;
}
