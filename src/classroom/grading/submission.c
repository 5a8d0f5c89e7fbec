#include "classroom/grading/submission.h"

#include <stdbool.h>
#include <string.h>

/* A name that starts with one of these, as week_1_03_jo.txt does, does not start with a student. */
#define WORK_WORDS                                                                                 \
    "(?:(?:work)?sheet|week|class|lab|hw|homework|assignment|ex|exercise|task|test|answers?)"

/* The paths in the downloads of learning platforms. Each has four groups: the folders above, the
 * student, their number, and their file's name. */
static const char *const LAYOUTS[] = {
    /* Moodle: Jo Bloggs_4711_assignsubmission_file_/answer.txt, with or without the folder. */
    "^(.*/|)([^/]+)_([0-9]+)_assignsubmission_(?:file|onlinetext)_?(?:.*/)?(.*)$",
    /* Canvas: bloggsjo_LATE_4711_90210_answer.txt, or bloggsjo_4711_text.html. */
    "^(.*/|)([^/_A-Z0-9]{3,})_(?:(?i:late)_)?([0-9]{3,})_(?:[0-9]{4,}_|(?=text|link))([^/]*)$",
    /* A Canvas of a school's own may give ids of one digit, as in bloggsjo_7_12_answer.txt. Other
     * names look like that too, so this holds only in the folder that its download unpacks to. */
    "^((?:.*/)?submissions[^/]*/)(?!" WORK_WORDS "_)([^/_A-Z0-9]+)_"
    "(?:(?i:late)_)?([0-9]+)_(?:[0-9]+_|(?=text|link))([^/]*)$",
};

static bool read_layout(const char *pattern, const char *path, Submission *submission)
{
    g_autoptr(GRegex) layout = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(layout, path, 0, &match)) {
        return false;
    }
    g_auto(GStrv) groups = g_match_info_fetch_all(match);
    *submission = (Submission){
        .student = g_strdup(groups[2]),
        .account = g_strconcat(groups[1], groups[2], "_", groups[3], NULL),
        .name = g_strdup(groups[4]),
        .folder = g_path_get_basename(groups[1]),
    };
    return true;
}

Submission submission_from_path(const char *path)
{
    Submission submission = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(LAYOUTS); i++) {
        if (read_layout(LAYOUTS[i], path, &submission)) {
            return submission;
        }
    }
    g_autofree char *folders = g_path_get_dirname(path);
    submission.folder = g_path_get_basename(folders);
    submission.name = g_path_get_basename(path);
    const char *extension = strrchr(submission.name + 1, '.');
    submission.student = extension != NULL
                             ? g_strndup(submission.name, (size_t)(extension - submission.name))
                             : g_strdup(submission.name);
    return submission;
}

void submission_finish(Submission *submission)
{
    g_clear_pointer(&submission->student, g_free);
    g_clear_pointer(&submission->account, g_free);
    g_clear_pointer(&submission->name, g_free);
    g_clear_pointer(&submission->folder, g_free);
}
