/* libsheen: load a graph, compile it into a plan, and play the plan.
 *
 * Unless a function says otherwise:
 * - arguments are borrowed for the length of the call;
 * - one that takes a report returns NULL or false on failure and adds the reasons to the report;
 * - an object may be used from any thread, but from one at a time;
 * - `free` functions accept NULL, and returned strings are released with free(). */
#ifndef SHEEN_SHEEN_H
#define SHEEN_SHEEN_H

#include <sheen/edit.h>
#include <sheen/embed.h>
#include <sheen/graph.h>
#include <sheen/picture.h>
#include <sheen/plan.h>
#include <sheen/player.h>
#include <sheen/registry.h>
#include <sheen/report.h>
#include <sheen/run_up.h>
#include <sheen/srgb.h>
#include <sheen/subgraph.h>

#endif
