#include "window/menus.h"

#include "window/shortcuts.h"

typedef struct item {
    const char *label, *action; /* a separator has no action, and the end neither */
} item;

#define SEPARATOR                                                                                  \
    {                                                                                              \
        "", NULL                                                                                   \
    }

static const item file_items[] = {
    {"_New", "win.new"},
    {"New _Empty Graph", "win.new-empty"},
    {"New _Window", "app.new-window"},
    {"E_xamples", "win.welcome"},
    SEPARATOR,
    {"_Open…", "win.open"},
    SEPARATOR,
    {"_Save", "win.save"},
    {"Save _As…", "win.save-as"},
    SEPARATOR,
    {"_Link Library…", "win.link-library"},
    {"Choose Shader _Folder…", "win.choose-folder"},
    SEPARATOR,
    {"Export S_till…", "win.export-still"},
    {"Export Se_quence…", "win.export-sequence"},
    SEPARATOR,
    {"_Close", "window.close"},
    {"Q_uit", "app.quit"},
    {0},
};

enum { OPEN_SECTION = 1 };

static const item edit_items[] = {
    {"_Undo", "win.undo"},
    {"_Redo", "win.redo"},
    SEPARATOR,
    {"Cu_t", "canvas.cut"},
    {"_Copy", "canvas.copy"},
    {"_Paste", "canvas.paste"},
    SEPARATOR,
    {"_Add Node…", "canvas.add"},
    {"_Find…", "canvas.find"},
    {"_Select All", "canvas.select-all"},
    {"Arran_ge", "canvas.arrange"},
    {0},
};

static const item node_items[] = {
    {"Show in _Viewer", "canvas.view"},
    {"Use as _Output", "canvas.use-as-output"},
    {"Co_nnect Selected", "canvas.connect"},
    SEPARATOR,
    {"_Rename…", "canvas.rename"},
    {"D_uplicate", "canvas.duplicate"},
    {"Comment _Frame", "canvas.add-frame"},
    SEPARATOR,
    {"Make Sub_graph", "canvas.group"},
    {"_Enter Subgraph", "canvas.enter"},
    {"_Leave Subgraph", "canvas.leave"},
    {"Ungrou_p", "canvas.ungroup"},
    {"Make Uni_que", "canvas.make-unique"},
    SEPARATOR,
    {"_Mute", "canvas.toggle::muted"},
    {"_Collapse", "canvas.toggle::collapsed"},
    {"_Hide Unused Inputs", "canvas.toggle::compact"},
    {"_Thumbnail", "canvas.toggle::thumbnail"},
    SEPARATOR,
    {"_Delete", "canvas.delete"},
    {"Delete _and Reconnect", "canvas.dissolve"},
    {0},
};

static const item view_items[] = {
    {"Show _Everything", "canvas.frame-all"},
    {"Show _Selection", "canvas.frame-selected"},
    SEPARATOR,
    {"S_nap to Grid", "canvas.snap"},
    {"_Minimap", "canvas.minimap"},
    {"_Timings", "work.timed"},
    {"_Pause Rendering", "work.paused"},
    SEPARATOR,
    {"_Follow System Style", "app.style::system"},
    {"_Light Style", "app.style::light"},
    {"_Dark Style", "app.style::dark"},
    {0},
};

static const item help_items[] = {
    {"_Keyboard Shortcuts", "win.shortcuts"}, {"_About Sheen", "win.about"}, {0}};

static GMenuModel *menu_new(const item *items, bool hides_disabled)
{
    GMenu *menu = g_menu_new();
    while (items->label) {
        g_autoptr(GMenu) section = g_menu_new();
        for (; items->action; items++) {
            g_autoptr(GMenuItem) entry = g_menu_item_new(items->label, items->action);
            g_autofree char *key = shortcuts_find(items->action);
            if (key)
                g_menu_item_set_attribute(entry, "accel", "s", key);
            if (hides_disabled)
                g_menu_item_set_attribute(entry, "hidden-when", "s", "action-disabled");
            g_menu_append_item(section, entry);
        }
        items += items->label != NULL;
        g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    }
    return G_MENU_MODEL(menu);
}

GMenuModel *menu_bar_new(GMenuModel *recent)
{
    static const struct {
        const char *label;
        const item *items;
    } menus[] = {{"_File", file_items},
                 {"_Edit", edit_items},
                 {"_Node", node_items},
                 {"_View", view_items},
                 {"_Help", help_items}};
    GMenu *bar = g_menu_new();
    for (size_t i = 0; i < G_N_ELEMENTS(menus); i++) {
        g_autoptr(GMenuModel) menu = menu_new(menus[i].items, false);
        g_autoptr(GMenuModel) opening =
            menus[i].items == file_items
                ? g_menu_model_get_item_link(menu, OPEN_SECTION, G_MENU_LINK_SECTION)
                : NULL;
        if (opening)
            g_menu_append_submenu(G_MENU(opening), "Open _Recent", recent);
        g_menu_append_submenu(bar, menus[i].label, menu);
    }
    return G_MENU_MODEL(bar);
}

GMenuModel *node_menu_new(void)
{
    return menu_new(node_items, true);
}
