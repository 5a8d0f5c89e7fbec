/* Joins the parts of a cycle cover into one. */
#pragma once

#include "cycle_cover.h"

/* Works on a complete cover for so many rounds, each of which takes linear time. True once it is in
 * one part. False proves nothing. */
bool merge_cycles(CycleCover *cover, uint32_t rounds, GRand *random, const Progress *progress);
