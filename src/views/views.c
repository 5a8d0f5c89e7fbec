/* The table of views, in the order of their tabs. */
#include "views.h"

extern const ViewType VIEW_TYPE_QUEENS, VIEW_TYPE_KNIGHT, VIEW_TYPE_TABLE;

const ViewType *const VIEW_TYPES[VIEW_KINDS] = {
    [VIEW_QUEENS] = &VIEW_TYPE_QUEENS,
    [VIEW_KNIGHT] = &VIEW_TYPE_KNIGHT,
    [VIEW_TABLE] = &VIEW_TYPE_TABLE,
};
