/* Room for recursion that may outgrow the stack of whichever thread calls the library. */
#pragma once

#include <stddef.h>

/* Runs `function` on a thread with a stack of that size, and waits for its result. Only the part of
 * the stack that is used takes memory. If there can be no such thread, it runs on the caller's. */
void *call_with_stack(size_t bytes, void *(*function)(void *data), void *data);
