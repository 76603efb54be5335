/* The timeline's insides, for the files that implement it. */
#pragma once

#include "timeline/timeline.h"
#include "widgets.h"

/* The keys of one input. */
typedef struct lane {
    char *node;
    const sheen_input_desc *input;
    size_t key_count;
} lane;

struct _EditorTimeline {
    GtkBox parent;
    EditorDocument *document;
    EditorRenderer *renderer;
    GSimpleActionGroup *actions;
    GtkWidget *ruler, *lanes_area, *play_button, *frame_number;

    guint ticker; /* 0 unless it is playing */
    gint64 start_time;
    int start_frame, played_frame;

    GArray *lanes;
    /* The chosen key, which the playhead is on when it is chosen. */
    int chosen_lane; /* -1 for none */
    double chosen_seconds;
    double press_x;
    bool has_dragged;
    guint64 gesture;
};

/* The ruler and the lanes (lanes.c). */

enum { RULER_HEIGHT = 24, LANE_HEIGHT = 20, LANE_NAME_WIDTH = 196, TRACK_MARGIN = 12 };

void timeline_make_tracks(EditorTimeline *self);
void timeline_find_lanes(EditorTimeline *self);
void timeline_delete_key(EditorTimeline *self);
/* To the nearest key before or after this frame. */
void timeline_go_to_key(EditorTimeline *self, int direction);
double timeline_x_of(EditorTimeline *self, double seconds);
