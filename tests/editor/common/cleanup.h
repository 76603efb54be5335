/* Stands in for the programs' header of this name, whose cleanups the harness defines too. */
#pragma once

#include "harness.h"

#include <json.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_object, json_object_put)
