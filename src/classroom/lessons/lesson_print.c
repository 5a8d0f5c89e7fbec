#include "classroom/lessons/lesson_print.h"

#include "classroom/lessons/presenter.h"
#include "classroom/lessons/printed_text.h"
#include "engine/error.h"
#include "figure/figure.h"
#include "figure/lettering.h"
#include "figure/slide_layout.h"
#include "stage.h"
#include "views/versus.h"

#include <math.h>

/* In points. A slide with no board has larger type, between wider margins. */
static const double TEXT_SIZE = 14, WIDE_TEXT_SIZE = 18, NOTES_SIZE = 10;
static const double WIDE_INSET = 32, NOTES_GAP = 16;

/* A search that plays is printed as a class would see it after so many seconds. */
static const double SECONDS_PLAYED = 10;

typedef struct {
    const Lesson *lesson;
    Explorer *explorer;
    Pen *pen;
    uint32_t pages;
    bool playing; /* the slide has told its search to play */
} Printer;

static Player *present_player(Explorer *explorer)
{
    return &explorer->players[explorer->settings.view];
}

/* Runs the stage's commands on the board that the earlier stages left. */
static bool run_stage(Printer *printer, const Stage *stage, GError **error)
{
    Explorer *explorer = printer->explorer;
    stage_prepare(stage, explorer);
    for (uint32_t i = 0; i < stage->blocks->len; i++) {
        const Script script = lesson_script(printer->lesson, stage, i);
        if (!explorer_run(explorer, &script, error) || !explorer_settle(explorer, error)) {
            return false;
        }
    }
    printer->playing = present_player(explorer)->playing;
    explorer_refresh(explorer);
    return explorer_settle(explorer, error);
}

/* The panel's notes go in what the text has left of its column, below a faint line. */
static void draw_notes(Pen *pen, Box column, double taken, const Scene *scene, Omissions omit)
{
    const double top = taken > 0 ? taken + NOTES_GAP : 0;
    const Box box = {column.x, column.y + top, column.width, column.height - top};
    if (slide_draw_notes(pen, box, NOTES_SIZE, scene, omit) && taken > 0) {
        const double y = box.y - NOTES_GAP / 2;
        pen_line(pen, (Point){box.x, y}, (Point){box.x + box.width, y},
                 brush_line(print_colour(INK_BORDER), 0.5));
    }
}

/* Adds a page of the explorer as it stands, and further pages if the text needs them. */
static bool add_pages(Printer *printer, uint32_t stage, GError **error)
{
    const Lesson *lesson = printer->lesson;
    const Explorer *explorer = printer->explorer;
    Pen *pen = printer->pen;
    const uint32_t index = lesson_stage(lesson, stage)->slide;
    const LessonSlide *slide = lesson_slide(lesson, index);
    const bool has_board = !explorer->slide.options.hides_board;
    if (has_board && !figure_check_size(explorer->position.board.size, error)) {
        return error_locate(error, lesson->source, slide->line);
    }
    g_autoptr(Scene) scene = scene_create(explorer, false);
    const Box body = SLIDE_BODY;
    const Box wide = {body.x + WIDE_INSET, body.y + NOTES_GAP, body.width - 2 * WIDE_INSET,
                      body.height - NOTES_GAP};
    const Box column = has_board ? slide_draw_boards(NULL, scene) : wide;
    g_auto(PrintedText) text =
        printed_text_lay_out(lesson, stage, column, has_board ? TEXT_SIZE : WIDE_TEXT_SIZE);
    g_autofree char *place = g_strdup_printf("%u/%u", index + 1, lesson->slides->len);
    /* A run of steps is about the pseudocode, even if the search has ended by the last of them. */
    const bool stepped = lesson_stage(lesson, stage)->kind == STAGE_STEP;

    for (uint32_t page = 0; page < text.pages; page++) {
        if (progress_cancelled(explorer->progress)) {
            return error_set(error, "cancelled");
        }
        slide_draw_heading(pen, slide->title, place);
        if (has_board) {
            slide_draw_boards(pen, scene);
        }
        printed_text_draw(pen, &text, page);
        if (slide_shows_panel(&explorer->slide) && page + 1 == text.pages) {
            if (!scene_has_rival(scene)) {
                draw_notes(pen, column, text.height, scene,
                           stepped ? OMIT_NOTHING : OMIT_OLD_WORKINGS);
            }
            slide_draw_sentence(pen, scene);
        }
        pen->turn_page(pen);
        printer->pages++;
    }
    return true;
}

static bool go_back_to(Explorer *explorer, const Document *document, GError **error)
{
    explorer_restore(explorer, document);
    return explorer_settle(explorer, error);
}

static bool has_ended(const Search *search)
{
    return search != NULL && search_status(search) != SEARCH_RUNNING;
}

/* Moves a search on from `start`, as playing would. The end of a search is often the answer to the
 * slide's question, so if `short_of_end`, the steps are halved until they stop before it. */
static bool play(Explorer *explorer, const Document *start, bool short_of_end, GError **error)
{
    Player *player = present_player(explorer);
    SearchAim aim = {.kind = AIM_STEPS,
                     .grain = explorer->settings.grain,
                     .steps = (int64_t)ceil(SECONDS_PLAYED * explorer->settings.speed),
                     .stops_at_solution = true};
    for (; aim.steps > 0; aim.steps /= 2) {
        player_aim(player, aim);
        explorer_refresh(explorer);
        if (!explorer_settle(explorer, error)) {
            return false;
        }
        if (!short_of_end || !(has_ended(player->search) || has_ended(player->rival))) {
            return true;
        }
        if (!go_back_to(explorer, start, error)) {
            return false;
        }
    }
    return true;
}

static bool print_stage(Printer *printer, uint32_t stage, GError **error)
{
    if (!printer->playing) {
        return add_pages(printer, stage, error);
    }
    /* As in a presentation, the next stage starts from where the search stood before it played. */
    Explorer *explorer = printer->explorer;
    g_auto(Document) start = explorer_document(explorer);
    const bool is_question = lesson_stage_precedes(printer->lesson, stage, STAGE_REVEAL);
    return play(explorer, &start, is_question, error) && add_pages(printer, stage, error) &&
           go_back_to(explorer, &start, error);
}

GBytes *lesson_print(const Lesson *lesson, Progress *progress, uint32_t *pages, GError **error)
{
    g_autoptr(Pen) pen = pen_create_pdf(SLIDE_SIZE, lesson->title, error);
    if (pen == NULL) {
        return NULL;
    }
    g_autoptr(Explorer) explorer = explorer_create(TARGET_FIGURE);
    G_GNUC_UNUSED g_autoptr(Presenter) presenter = presenter_create(explorer);
    g_autofree StageEffect *effects = stage_find_effects(lesson, explorer->commands, error);
    if (effects == NULL) {
        return NULL;
    }
    explorer->progress = progress;
    explorer->slide.lesson = lesson->title;
    Printer printer = {lesson, explorer, .pen = pen};
    for (uint32_t i = 0; i < lesson->stages->len; i++) {
        const Stage *stage = lesson_stage(lesson, i);
        const bool is_only_words = stage->kind != STAGE_SLIDE && effects[i] == STAGE_KEEPS_BOARD;
        if (!is_only_words && !run_stage(&printer, stage, error)) {
            return NULL;
        }
        if (!lesson_stage_precedes(lesson, i, STAGE_STEP) && !print_stage(&printer, i, error)) {
            return NULL;
        }
    }
    *pages = printer.pages;
    return pen_finish(g_steal_pointer(&pen), error);
}
