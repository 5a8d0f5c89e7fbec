/* A lesson as plain data: slides read from Markdown, and the stages that PageDown goes through. */
#pragma once

#include "explorer/command.h"
#include "figure/box.h"

enum { LESSON_MOST_BYTES = 1 << 20, LESSON_MOST_STAGES = 10000 };

/* Commands, and the line of the file that they start on. */
typedef struct {
    char *text;
    uint32_t line;
} Block;

typedef enum { STAGE_SLIDE, STAGE_REVEAL, STAGE_STEP } StageKind;

/* What one press of PageDown brings. */
typedef struct {
    StageKind kind;
    uint32_t slide; /* from 0 */
    GArray *blocks; /* of Block */
} Stage;

typedef enum {
    PARAGRAPH_PROSE, /* the only kind that is meant to be wrapped */
    PARAGRAPH_CODE,  /* one line of a block of code */
    PARAGRAPH_ROW,   /* one row of a table */
    PARAGRAPH_RULE,  /* the line below a table's heading */
} ParagraphKind;

typedef struct {
    char *text;
    Align align;
} TableCell;

typedef struct {
    ParagraphKind kind;
    char *text;      /* as a Slide holds it, with no line end; empty for a blank line */
    uint32_t margin; /* the bytes at the start of the text that are its indent and any bullet */
    GArray *cells;   /* of TableCell in a row, and otherwise NULL */
    uint32_t line;
    uint32_t stage; /* the one at which it appears */
} Paragraph;

typedef struct {
    char *title; /* printable, with no styles */
    uint32_t line;
    uint32_t stage;     /* its first */
    GArray *paragraphs; /* of Paragraph */
} LessonSlide;

typedef struct {
    char *source; /* what errors call it */
    char *title;  /* printable */
    bool built_in;
    GArray *slides;      /* of LessonSlide, at least one */
    GArray *stages;      /* of Stage, through the whole lesson */
    GPtrArray *warnings; /* of char *, each with its source and line: what a slide cannot show */
} Lesson;

/* Reads the Markdown but not the commands in it. Errors start with the source and the line. */
Lesson *lesson_parse(const char *text, size_t length, const char *source, GError **error);

/* The built-in lesson of that name, or else the file. */
Lesson *lesson_open(const char *name, GError **error);

void lesson_destroy(Lesson *lesson);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lesson, lesson_destroy)

static inline LessonSlide *lesson_slide(const Lesson *lesson, uint32_t index)
{
    return &g_array_index(lesson->slides, LessonSlide, index);
}

static inline Stage *lesson_stage(const Lesson *lesson, uint32_t index)
{
    return &g_array_index(lesson->stages, Stage, index);
}

/* Whether the stage after this one is of that kind. */
static inline bool lesson_stage_precedes(const Lesson *lesson, uint32_t stage, StageKind kind)
{
    return stage + 1 < lesson->stages->len && lesson_stage(lesson, stage + 1)->kind == kind;
}

/* What the slide says by that stage, as a Slide's text. */
char *lesson_text(const Lesson *lesson, uint32_t stage);

/* One of a stage's blocks, ready to run with a lesson's rights. */
Script lesson_script(const Lesson *lesson, const Stage *stage, uint32_t block);
