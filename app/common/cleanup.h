/* Lets g_autoptr() hold the library's objects, and json-c's. */
#pragma once

#include <glib.h>
#include <json.h>
#include <sheen/sheen.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(sheen_graph, sheen_graph_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(sheen_plan, sheen_plan_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(sheen_picture, sheen_picture_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(sheen_report, sheen_report_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_object, json_object_put)
