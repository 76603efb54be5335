/* The menus. The caller owns each. */
#pragma once

#include <gio/gio.h>

/* `recent` is listed under Open Recent. */
GMenuModel *menu_bar_new(GMenuModel *recent);

/* What can be done to the selected nodes. */
GMenuModel *node_menu_new(void);
