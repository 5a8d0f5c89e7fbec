/* For each topic, a function that lists its entries. The table at the end ties them together. */
#include "topics.h"

#include "../state.h"
#include "classroom/examples.h"
#include "classroom/lessons/built_in.h"
#include "classroom/lessons/lesson.h"
#include "engine/deduce/generator.h"
#include "engine/limits.h"
#include "explorer/deal.h"
#include "ui/keys.h"

#include <string.h>

static const Position *position_of(const Ui *ui)
{
    return &ui_explorer(ui)->position;
}

static Word word_of(const char *text)
{
    Word word;
    g_strlcpy(word.text, text, sizeof word.text);
    return word;
}

/* What follows the name of the entry's command. */
static const char *argument_of(const Entry *entry)
{
    return strchr(entry->command, ' ') + 1;
}

static Word piece_title(const Piece *piece)
{
    Word word = word_of(piece->noun);
    word.text[0] = g_ascii_toupper(word.text[0]);
    return word;
}

static Entry *add_piece(Entries *entries, const Piece *piece)
{
    return entries_add(entries, piece_title(piece).text, piece->about, "piece %s", piece->name);
}

static void fill_pieces(const Ui *ui, Entries *entries)
{
    for (const Piece *const *piece = NAMED_PIECES; *piece != NULL; piece++) {
        add_piece(entries, *piece)->current = *piece == board_piece(&position_of(ui)->board);
    }
}

static void offer_piece(const char *typed, Entries *entries)
{
    const Piece *piece = NULL;
    if (piece_parse(typed, "", &piece, NULL)) {
        add_piece(entries, piece);
    }
}

static void preview_piece(Canvas *canvas, int32_t x, int32_t y, const Entry *entry)
{
    const Piece *piece = NULL;
    if (piece_parse(argument_of(entry), "", &piece, NULL)) {
        moves_preview_draw(canvas, x, y, piece);
    }
}

static Word current_piece(const Explorer *explorer)
{
    return piece_title(board_piece(&explorer->position.board));
}

static void fill_rules(const Ui *ui, Entries *entries)
{
    const Position *position = position_of(ui);
    for (const Rule *const *rule = RULES; *rule != NULL; rule++) {
        if (rule_for_piece(*rule, board_piece(&position->board)) == *rule) {
            entries_add(entries, (*rule)->title, (*rule)->about, "rule %s", (*rule)->name)
                ->current = *rule == rule_base(position->rule);
        }
    }
}

static Word current_rule(const Explorer *explorer)
{
    return word_of(explorer->position.rule->title);
}

static void add_size(Entries *entries, BoardSize size, const char *detail, BoardSize current)
{
    Entry *entry =
        entries_add(entries, size_name(size).text, detail, "size %s", size_argument(size).text);
    entry->current = size_equal(size, current);
}

static void fill_sizes(const Ui *ui, Entries *entries)
{
    static const struct {
        BoardSize size;
        const char *detail;
    } SIZES[] = {
        {{4, 4}, "Two N-queens solutions"},       {{5, 5}, "HackerRank's sample for the knight"},
        {{6, 6}, "Only four N-queens solutions"}, {{8, 8}, "The chessboard"},
        {{10, 10}, "724 N-queens solutions"},     {{12, 12}, "14,200 of them"},
        {{16, 16}, "14,772,512 of them"},         {{25, 25}, "HackerRank's largest for the knight"},
        {{30, 30}, "IBM's one-threat puzzle"},    {{100, 100}, "Ten thousand squares"},
        {{1000, 1000}, "A million squares"},      {{5, 6}, "Five files by six ranks"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(SIZES); i++) {
        add_size(entries, SIZES[i].size, SIZES[i].detail, position_of(ui)->board.size);
    }
}

static void offer_size(const char *typed, Entries *entries)
{
    BoardSize size;
    if (size_parse(typed, LIMIT_EXPLORER_SIZE, &size, NULL)) {
        add_size(entries, size, "", square_size(0));
    }
}

static Word current_size(const Explorer *explorer)
{
    return size_name(explorer->position.board.size);
}

static Word leaper_name(Leaper leaper)
{
    Word word;
    g_snprintf(word.text, sizeof word.text, "KnightL(%d,%d)", leaper.a, leaper.b);
    return word;
}

static Entry *add_leaper(Entries *entries, Leaper leaper, const char *detail)
{
    return entries_add(entries, leaper_name(leaper).text, detail, "knight %d %d", leaper.a,
                       leaper.b);
}

static void fill_knights(const Ui *ui, Entries *entries)
{
    static const struct {
        Leaper leaper;
        const char *name;
    } LEAPERS[] = {
        {{1, 2}, "The chess knight"}, {{1, 3}, "The camel"},    {{1, 4}, "The giraffe"},
        {{2, 3}, "The zebra"},        {{3, 4}, "The antelope"}, {{0, 1}, "The wazir, for mazes"},
        {{1, 1}, "The ferz"},         {{0, 2}, "The dabbaba"},  {{2, 2}, "The alfil"},
    };
    const Leaper current = position_of(ui)->leaper;
    for (size_t i = 0; i < G_N_ELEMENTS(LEAPERS); i++) {
        const Leaper leaper = LEAPERS[i].leaper;
        add_leaper(entries, leaper, LEAPERS[i].name)->current =
            leaper.a == MIN(current.a, current.b) && leaper.b == MAX(current.a, current.b);
    }
}

/* Reads two legs that a comma or a space separates. */
static bool parse_legs(const char *text, Leaper *leaper)
{
    g_autofree char *legs = g_strdelimit(g_strdup(text), " ", ',');
    return leaper_parse(legs, leaper, NULL);
}

static void offer_knight(const char *typed, Entries *entries)
{
    Leaper leaper;
    if (parse_legs(typed, &leaper)) {
        add_leaper(entries, leaper, "");
    }
}

static void preview_knight(Canvas *canvas, int32_t x, int32_t y, const Entry *entry)
{
    Leaper leaper;
    if (parse_legs(argument_of(entry), &leaper)) {
        moves_preview_draw(canvas, x, y, piece_leaper(leaper.a, leaper.b));
    }
}

static Word current_knight(const Explorer *explorer)
{
    return leaper_name(explorer->position.leaper);
}

static void fill_searches(const Ui *ui, Entries *entries)
{
    const Explorer *explorer = ui_explorer(ui);
    const SearchKind *current = explorer->settings.searches[explorer->settings.view];
    entries_add_heading(entries, "For the knight");
    for (const SearchKind *const *kind = SEARCHES; *kind != NULL; kind++) {
        if (kind > SEARCHES && kind[-1]->moves_knight && !(*kind)->moves_knight) {
            entries_add_heading(entries, "For placing pieces");
        }
        if (kind > SEARCHES && !kind[-1]->moves_knight && (*kind)->moves_knight) {
            entries_add_heading(entries, "Beyond shortest paths");
        }
        if ((*kind)->replays && !player_supports(&explorer->position, *kind)) {
            continue;
        }
        entries_add(entries, (*kind)->title, (*kind)->about, "search %s", (*kind)->name)->current =
            *kind == current;
    }
    entries_add(entries, "No search", "Place the pieces yourself", "search off")->current =
        current == NULL;
}

/* Every pair of searches that can be compared, among those of the present view. */
static void fill_races(const Ui *ui, Entries *entries)
{
    const Explorer *explorer = ui_explorer(ui);
    const bool knight = !explorer_view(explorer)->places_pieces;
    for (const SearchKind *const *first = SEARCHES; *first != NULL; first++) {
        for (const SearchKind *const *second = first + 1; *second != NULL; second++) {
            if (player_compares(&explorer->position, *first, knight) &&
                player_compares(&explorer->position, *second, knight)) {
                g_autofree char *label =
                    g_strconcat((*first)->title, " against ", (*second)->title, NULL);
                entries_add(entries, label, "", "versus %s %s", (*first)->name, (*second)->name);
            }
        }
    }
    entries_add(entries, "One search alone", "", "versus off");
}

static Word current_search(const Explorer *explorer)
{
    const SearchKind *kind = explorer->settings.searches[explorer->settings.view];
    return word_of(kind == NULL ? "Search" : kind->short_title);
}

static void fill_lessons(const Ui *ui, Entries *entries)
{
    const char *open = ui_explorer(ui)->slide.lesson;
    for (const BuiltIn *built_in = BUILT_IN_LESSONS; built_in->name != NULL; built_in++) {
        g_autoptr(Lesson) lesson = lesson_open(built_in->name, NULL);
        g_autofree char *length = g_strdup_printf("%u slides", lesson->slides->len);
        entries_add(entries, lesson->title, length, "lesson %s", built_in->name)->current =
            g_strcmp0(open, lesson->title) == 0;
    }
    if (open != NULL) {
        entries_add(entries, "No lesson", "Back to your board", "lesson off");
    }
}

static void fill_examples(G_GNUC_UNUSED const Ui *ui, Entries *entries)
{
    for (const Example *example = EXAMPLES; example->name != NULL; example++) {
        entries_add(entries, example->title, example->about, "example %s", example->name)
            ->replaces = true;
    }
}

static void fill_puzzles(const Ui *ui, Entries *entries)
{
    static const char *const TITLES[LEVEL_KINDS] = {"Easy", "Medium", "Hard"};
    const Position *position = position_of(ui);
    const bool route = explorer_view(ui_explorer(ui))->moves_knight;
    if (!deal_has_levels(position, route)) {
        entries_add(entries, "A new puzzle", "This piece and rule have one level", "new next")
            ->replaces = true;
        return;
    }
    for (Level level = 0; level < LEVEL_KINDS; level++) {
        const char *about = route ? ROUTE_LEVELS_ABOUT[level]
                                  : placement_level_about(&position->board, position->rule, level);
        Entry *entry = entries_add(entries, TITLES[level], about, "new %s", LEVEL_NAMES[level]);
        entry->replaces = true;
        entry->current = position->deal.seed != 0 && position->deal.level == level;
    }
}

static void fill_recent(const Ui *ui, Entries *entries)
{
    g_autoptr(GPtrArray) positions = explorer_recent_list(ui_explorer(ui));
    for (guint i = 0; i < positions->len; i++) {
        const RecentEntry *position = positions->pdata[i];
        g_autofree char *detail = g_strconcat(position->age, ": ", position->description, NULL);
        entries_add(entries, position->title, detail, "recent %u", i + 1)->replaces = true;
    }
}

static void fill_themes(const Ui *ui, Entries *entries)
{
    static const char *const ABOUT[THEME_KINDS] = {
        [THEME_AUTO] = "Keeps the terminal's background",
        [THEME_DARK] = "Paints a dark background",
        [THEME_LIGHT] = "Paints a light background",
        [THEME_COLOUR_BLIND] = "No green to be taken for red",
        [THEME_MONO] = "No colour at all",
    };
    for (ThemeKind kind = 0; kind < THEME_KINDS; kind++) {
        entries_add(entries, THEME_NAMES[kind], ABOUT[kind], "theme %s", THEME_NAMES[kind])
            ->current = kind == ui->theme.kind;
    }
}

#define NARROW "Type to narrow the list"

const Topic TOPICS[] = {
    {"piece", "Piece", "Pick one, or type a leaper's legs, such as 1,3", fill_pieces, offer_piece,
     preview_piece, current_piece, WHEN_QUEENS},
    {"rule", "Rule", NARROW, fill_rules, .value = current_rule, .when = WHEN_QUEENS},
    {"knight", "Knight", "Pick one, or type any two legs, such as 2,5", fill_knights, offer_knight,
     preview_knight, current_knight, WHEN_KNIGHT},
    {"search", "Search", NARROW, fill_searches, .value = current_search, .when = WHEN_SEARCHABLE},
    {"size", "Board size", "Pick one, or type any, such as 14 or 7x9", fill_sizes, offer_size,
     .value = current_size},
    {"versus", "Side by side", NARROW, .fill = fill_races},
    {"new", "New puzzle", NARROW, .fill = fill_puzzles},
    {"lesson", "Lessons", NARROW, .fill = fill_lessons},
    {"example", "Example boards", NARROW, .fill = fill_examples},
    {"recent", "Recent positions", NARROW, .fill = fill_recent},
    {"theme", "Colours", NARROW, .fill = fill_themes},
    {"menu", "Menu", "Type to search everything", .fill = menu_fill},
    {0},
};

const Topic *topic_find(const char *name)
{
    for (const Topic *topic = TOPICS; topic->name != NULL; topic++) {
        if (g_ascii_strcasecmp(name, topic->name) == 0) {
            return topic;
        }
    }
    return NULL;
}
