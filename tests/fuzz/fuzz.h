/* A libFuzzer target. The replay test builds each one under a name of its own. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Aborts if the input breaks a promise, and otherwise returns 0. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
