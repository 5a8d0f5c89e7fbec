/* Decides which notes fit in the column, and draws them in titled panels. */
#include "panel.h"

#include "../board/lines.h"
#include "../box.h"
#include "../pictures/picture.h"
#include "../state.h"
#include "note.h"

enum { KEY_SPACING = 1 };

/* From the most room to the least: a box each, one box with dividers, or no borders at all. */
typedef enum { BORDERS_APART, BORDERS_SHARED, BORDERS_NONE } Borders;

typedef struct {
    const Note *note;
    int32_t rows;   /* 0 for an entry of the legend that stands beside the one before */
    int32_t column; /* where it starts in its row */
    bool kept;
} Item;

typedef struct {
    const char *title;
    Item *items;
    guint count;
    int32_t rows; /* of the items that are kept. A panel with none is not drawn */
} Panel;

typedef struct {
    Item *items;
    Panel *panels;
    guint count; /* of panels */
    Borders borders;
    const Note *featured; /* grows before any less important note is kept; may be NULL */
} Layout;

static bool starts_panel(const Note *note)
{
    return note->kind == NOTE_PANEL || note->kind == NOTE_HEADING;
}

/* Two entries of the legend share a row if each fits in half of it. */
static bool fits_beside(const Item *left, const Note *note, int32_t width)
{
    return left->note->kind == NOTE_KEY && note->kind == NOTE_KEY && left->column == 0 &&
           left->note->priority == note->priority &&
           note_key_width(left->note) + KEY_SPACING <= width / 2 &&
           note_key_width(note) <= width - width / 2;
}

/* Sorts the notes into panels, with none of them kept yet. */
static Layout layout_create(const GArray *notes, int32_t width)
{
    Layout layout = {g_new(Item, notes->len), g_new(Panel, notes->len + 1), 1, BORDERS_SHARED,
                     NULL};
    Panel *panel = layout.panels;
    *panel = (Panel){.title = "", .items = layout.items};
    for (guint i = 0; i < notes->len; i++) {
        const Note *note = &g_array_index(notes, Note, i);
        Item *item = &panel->items[panel->count];
        if (starts_panel(note)) {
            panel = &layout.panels[layout.count++];
            *panel = (Panel){.title = note->text, .items = item};
            continue;
        }
        if (panel->count > 0 && fits_beside(item - 1, note, width)) {
            *item = (Item){.note = note, .column = width / 2};
        } else {
            *item =
                (Item){.note = note, .rows = note->kind == NOTE_GAP ? 1 : note_rows(note, width)};
        }
        panel->count++;
    }
    return layout;
}

static int32_t layout_rows(const Layout *layout)
{
    int32_t rows = 0;
    int32_t shown = 0;
    for (guint i = 0; i < layout->count; i++) {
        rows += layout->panels[i].rows;
        shown += layout->panels[i].rows > 0;
    }
    if (shown == 0 || layout->borders == BORDERS_NONE) {
        return rows;
    }
    return rows + (layout->borders == BORDERS_APART ? BOX_ROWS * shown : shown + 1);
}

static void set_kept(Panel *panel, Item *item, bool kept)
{
    panel->rows += (kept - item->kept) * item->rows;
    item->kept = kept;
}

/* A panel's notes of one priority come and go together, so that no listing is cut short. */
static void keep_priority(Panel *panel, NotePriority priority, bool kept)
{
    for (Item *item = panel->items; item < panel->items + panel->count; item++) {
        if (item->note->priority == priority && item->note->kind != NOTE_GAP) {
            set_kept(panel, item, kept);
        }
    }
}

/* Keeps the gaps that lie between two kept notes, while there are spare rows. */
static void keep_gaps(Panel *panel, int32_t spare)
{
    Item *gap = NULL;
    bool begun = false;
    for (Item *item = panel->items; item < panel->items + panel->count && spare > 0; item++) {
        if (item->note->kind == NOTE_GAP && begun) {
            gap = item;
        } else if (item->kept && gap != NULL) {
            set_kept(panel, g_steal_pointer(&gap), true);
            spare--;
        }
        begun = begun || item->kept;
    }
}

/* Gives the spare rows to the notes that can use more, or to `only` that one if it is not NULL. */
static void grow_notes(Panel *panel, int32_t spare, const Note *only)
{
    for (Item *item = panel->items; item < panel->items + panel->count; item++) {
        const int32_t more = MIN(spare, item->note->most_rows - item->rows);
        if (item->kept && more > 0 && (only == NULL || item->note == only)) {
            item->rows += more;
            panel->rows += more;
            spare -= more;
        }
    }
}

/* The room goes to the notes by priority, then to borders and gaps, then to notes that grow. */
static void layout_fit(Layout *layout, int32_t height)
{
    Panel *const end = layout->panels + layout->count;
    for (Panel *panel = layout->panels; panel < end; panel++) {
        keep_priority(panel, PRIORITY_ALWAYS, true);
    }
    if (layout_rows(layout) > height) {
        layout->borders = BORDERS_NONE;
    }
    for (NotePriority priority = PRIORITY_HIGH; priority < PRIORITY_KINDS; priority++) {
        for (Panel *panel = layout->panels; panel < end; panel++) {
            keep_priority(panel, priority, true);
            if (layout_rows(layout) > height) {
                keep_priority(panel, priority, false);
            }
        }
        for (Panel *panel = layout->panels; panel < end && layout->featured != NULL; panel++) {
            grow_notes(panel, height - layout_rows(layout), layout->featured);
        }
    }
    if (layout->borders == BORDERS_SHARED) {
        layout->borders = BORDERS_APART;
        if (layout_rows(layout) > height) {
            layout->borders = BORDERS_SHARED;
        }
    }
    for (Panel *panel = layout->panels; panel < end; panel++) {
        keep_gaps(panel, height - layout_rows(layout));
    }
    for (Panel *panel = layout->panels; panel < end; panel++) {
        grow_notes(panel, height - layout_rows(layout), NULL);
    }
}

static void draw_notes(Ui *ui, Rect area, const Scene *scene, const Panel *panel)
{
    int32_t y = area.y;
    for (const Item *item = panel->items; item < panel->items + panel->count; item++) {
        if (!item->kept) {
            continue;
        }
        y += item->rows;
        const int32_t rows = MAX(item->rows, 1);
        if (item->note->kind != NOTE_GAP && y <= area.y + area.height) {
            note_draw(ui, (Rect){area.x + item->column, y - rows, area.width - item->column, rows},
                      scene, item->note);
        }
    }
}

/* The last panel reaches the bottom of the area. */
static void draw_panels(Ui *ui, Rect area, const Scene *scene, const Layout *layout)
{
    Canvas *canvas = &ui->canvas;
    const int32_t bottom = area.y + area.height;
    const int32_t end = area.y + layout_rows(layout);
    int32_t y = area.y;
    for (const Panel *panel = layout->panels; panel < layout->panels + layout->count; panel++) {
        if (panel->rows == 0) {
            continue;
        }
        Rect box = {area.x, y, area.width, bottom - y};
        if (layout->borders == BORDERS_NONE) {
            box = (Rect){area.x, y - 1, area.width, bottom - y + BOX_ROWS};
            y += panel->rows;
        } else if (layout->borders == BORDERS_APART) {
            y += panel->rows + BOX_ROWS;
            box.height = y == end ? box.height : panel->rows + BOX_ROWS;
            box_draw(canvas, box, panel->title, INK_BORDER);
        } else if (y == area.y) {
            box_draw(canvas, box, panel->title, INK_BORDER);
            y += panel->rows + 1;
        } else {
            box_divide(canvas, area, y, panel->title);
            y += panel->rows + 1;
        }
        draw_notes(ui, box_inside(box), scene, panel);
    }
}

/* The legend names only the lines that are on the board. An image has them all. */
static void drop_omitted_lines(const Viewport *viewport, const Scene *scene, GArray *notes)
{
    for (guint i = notes->len; i-- > 0 && viewport->picture.side == 0;) {
        const Note *note = &g_array_index(notes, Note, i);
        if (note->kind == NOTE_KEY && lines_omit(scene, viewport, note->link)) {
            g_array_remove_index(notes, i);
        }
    }
}

/* As a picture, a tree that has been asked for is the main thing, and can use twice the rows that
 * it takes in cells. Returns its note, or NULL. */
static const Note *feature_tree(const Ui *ui, GArray *notes)
{
    if (!pictures_shown(ui) || !ui->explorer->settings.overlays[OVERLAY_TREE]) {
        return NULL;
    }
    for (guint i = 0; i < notes->len; i++) {
        Note *note = &g_array_index(notes, Note, i);
        if (note->kind == NOTE_TREE) {
            note->most_rows *= 2;
            return note;
        }
    }
    return NULL;
}

int32_t panels_draw(Ui *ui, Rect area, const Scene *scene, int32_t worth_leaving)
{
    const int32_t width = box_inside(area).width;
    g_autoptr(GArray) notes = scene_notes(scene, (uint32_t)width);
    drop_omitted_lines(&ui->viewport, scene, notes);
    Layout layout = layout_create(notes, width);
    layout.featured = feature_tree(ui, notes);
    layout_fit(&layout, area.height);
    if (area.height - layout_rows(&layout) >= worth_leaving) {
        area.height = layout_rows(&layout);
    }
    draw_panels(ui, area, scene, &layout);
    g_free(layout.items);
    g_free(layout.panels);
    return area.height;
}

void panels_draw_summary(Canvas *canvas, Rect row, const Scene *scene)
{
    enum { LABEL_GAP = 1, CHIP_PADDING = 2, VERDICT_GAP = 2 };
    g_autoptr(GArray) notes = scene_notes(scene, NOTES_LEAST_WIDTH);
    int32_t wanted = 0;
    for (guint i = 0; i < notes->len; i++) {
        const Note *note = &g_array_index(notes, Note, i);
        if (note->kind == NOTE_VERDICT) {
            wanted += canvas_measure(canvas, note->label) + LABEL_GAP +
                      canvas_measure(canvas, note->text) + CHIP_PADDING + VERDICT_GAP;
        }
    }
    /* With too little room the labels go, and the chips also take the row's margins. */
    const bool labelled = wanted <= row.width;
    const int32_t end = row.x + row.width + 1;
    int32_t x = labelled ? row.x + (row.width - wanted + VERDICT_GAP) / 2 : row.x - 1;
    for (guint i = 0; i < notes->len; i++) {
        const Note *note = &g_array_index(notes, Note, i);
        if (note->kind != NOTE_VERDICT) {
            continue;
        }
        if (labelled) {
            const Style style = style_on_paper(INK_TEXT, !note->quiet);
            x = canvas_text(canvas, x, row.y, end - x, note->label, style) + LABEL_GAP;
        }
        x = canvas_chip(canvas, x, row.y, end - x, note->text,
                        note->quiet ? TONE_PLAIN : note->tone);
        x += labelled ? VERDICT_GAP : 0;
    }
}
