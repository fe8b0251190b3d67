/* The shortcuts are rows in a preferences window, because GtkShortcutsWindow's columns do not fit
 * 800×600 in Italian. */
#include "app/shell/shortcuts.h"

#include <adwaita.h>

#include "engine/base/i18n.h"

/* An entry without keys is the heading of the entries that follow it. */
typedef struct {
    const char *title;
    const char *keys;
} Entry;

static const Entry general[] = {
    {NC_("shortcut", "Everywhere")},
    {NC_("shortcut", "Open a file"), "<Control>o"},
    {NC_("shortcut", "Go back"), "<Alt>Left"},
    {NC_("shortcut", "Rules"), "F1"},
    {NC_("shortcut", "Main menu"), "F10"},
    {NC_("shortcut", "Full screen"), "F11"},
    {NC_("shortcut", "Preferences"), "<Control>comma"},
    {NC_("shortcut", "Keyboard shortcuts"), "<Control>question"},
    {NC_("shortcut", "Quit"), "<Control>q"},
    {NC_("shortcut", "The Start Page")},
    {NC_("shortcut", "Move between the maps"), "Left Up Down Right"},
    {NC_("shortcut", "Options of the map"), "<Shift>F10"},
    {NC_("shortcut", "The Board")},
    {NC_("shortcut", "Move about the board"), "Left Up Down Right"},
    {NC_("shortcut", "Choose the place, or use the tool"), "Return space"},
    {NC_("shortcut", "Cancel the choice"), "Escape"},
    {NC_("shortcut", "Zoom in or out"), "<Control>plus <Control>minus"},
    {NC_("shortcut", "Fit the board in the window"), "<Control>0"},
    {NC_("shortcut", "Slide the board"), "<Control>Left <Control>Right"},
    {NC_("shortcut", "Show or hide the side panel"), "F9"},
    {NC_("shortcut", "Undo"), "<Control>z"},
    {NC_("shortcut", "Redo"), "<Control><Shift>z"},
    {NULL},
};

static const Entry match[] = {
    {NC_("shortcut", "Your Turn")},
    {NC_("shortcut", "Next or previous lit place"), "Page_Down Page_Up"},
    {NC_("shortcut", "End the phase, or skip the computer’s turn"), "e"},
    {NC_("shortcut", "Show a hint"), "h"},
    {NC_("shortcut", "Play the hint"), "<Shift>h"},
    {NC_("shortcut", "Save the match in a file"), "<Control>s"},
    {NC_("shortcut", "Export a picture"), "<Control><Shift>e"},
    {NC_("shortcut", "Reinforcing")},
    {NC_("shortcut", "Place one, five or all at a time"), "1 5 a"},
    {NC_("shortcut", "Deploy automatically"), "d"},
    {NC_("shortcut", "Show or trade cards"), "c"},
    {NC_("shortcut", "Upgrade the port"), "u"},
    {NC_("shortcut", "Attacking and Moving")},
    {NC_("shortcut", "Choose the number of dice"), "1 2 3"},
    {NC_("shortcut", "Roll once"), "r"},
    {NC_("shortcut", "Fight on"), "f"},
    {NC_("shortcut", "More or fewer armies"), "plus minus"},
    {NC_("shortcut", "Move the armies"), "m"},
    {NC_("shortcut", "Laying the Tiles")},
    {NC_("shortcut", "Next tile"), "t"},
    {NC_("shortcut", "Turn, one way or the other"), "r <Shift>r"},
    {NC_("shortcut", "Find fairer places for the tokens"), "f"},
    {NC_("shortcut", "Puzzles")},
    {NC_("shortcut", "Start the puzzle again"), "F5"},
    {NC_("shortcut", "Replay")},
    {NC_("shortcut", "Step back or forward"), "comma period"},
    {NC_("shortcut", "Play or pause"), "p"},
    {NULL},
};

static const Entry editor[] = {
    {NC_("shortcut", "The Map")},
    {NC_("shortcut", "New map"), "<Control>n"},
    {NC_("shortcut", "Save"), "<Control>s"},
    {NC_("shortcut", "Save as"), "<Control><Shift>s"},
    {NC_("shortcut", "Export a picture"), "<Control>e"},
    {NC_("shortcut", "Print"), "<Control>p"},
    {NC_("shortcut", "Generate a map"), "<Control>g"},
    {NC_("shortcut", "Test the map in a match"), "<Control>Return"},
    {NC_("shortcut", "Go to the next fault"), "F8"},
    {NC_("shortcut", "Switch between the board and the side panel"), "F6"},
    {NC_("shortcut", "Rename the territory or the map"), "F2"},
    {NC_("shortcut", "Editing")},
    {NC_("shortcut", "Drag with the tool"), "<Shift>Left <Shift>Right"},
    {NC_("shortcut", "Cut, copy, paste"), "<Control>x <Control>c <Control>v"},
    {NC_("shortcut", "Select everything"), "<Control>a"},
    {NC_("shortcut", "Delete the selection"), "Delete"},
    {NC_("shortcut", "Turn, one way or the other"), "r <Shift>r"},
    {NC_("shortcut", "Mirror"), "m"},
    {NC_("shortcut", "Grey, first or second colour"), "1 2 3"},
    {NC_("shortcut", "Next tile shape"), "q"},
    {NC_("shortcut", "Symmetry"), "y"},
    {NC_("shortcut", "Swap the colours of the selection"), "x"},
    {NC_("shortcut", "Tools")},
    {NC_("shortcut", "Select"), "v"},
    {NC_("shortcut", "Tile"), "t"},
    {NC_("shortcut", "Brush"), "b"},
    {NC_("shortcut", "Eraser"), "e"},
    {NC_("shortcut", "Recolour"), "c"},
    {NC_("shortcut", "Join and split"), "j"},
    {NC_("shortcut", "Token"), "k"},
    {NC_("shortcut", "Ship"), "s"},
    {NC_("shortcut", "Starting armies"), "a"},
    {NC_("shortcut", "Slide the board"), "h"},
    {NC_("shortcut", "Tools of Classic Maps")},
    {NC_("shortcut", "Size of the brush"), "1 2 3"},
    {NC_("shortcut", "New territory"), "n"},
    {NC_("shortcut", "Fill"), "f"},
    {NC_("shortcut", "Continent"), "c"},
    {NC_("shortcut", "Sea lane"), "l"},
    {NC_("shortcut", "Wall"), "w"},
    {NC_("shortcut", "One-way border"), "o"},
    {NC_("shortcut", "Port"), "p"},
    {NC_("shortcut", "Move names"), "t"},
    {NC_("shortcut", "Picture to trace"), "i"},
    {NC_("shortcut", "Show all borders"), "d"},
    {NULL},
};

static const struct {
    const char *title, *icon;
    const Entry *entries;
} pages[] = {
    [OC_SHORTCUTS_GENERAL] = {NC_("shortcut", "General"), "input-keyboard-symbolic", general},
    [OC_SHORTCUTS_MATCH] = {NC_("shortcut", "Match"), "media-playback-start-symbolic", match},
    [OC_SHORTCUTS_EDITOR] = {NC_("shortcut", "Editor"), "document-edit-symbolic", editor},
};

static const char *translate(const char *title)
{
    return g_dpgettext2(GETTEXT_PACKAGE, "shortcut", title);
}

static GtkWidget *row_new(const Entry *entry)
{
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", translate(entry->title), NULL);
    GtkWidget *keys = gtk_shortcut_label_new(entry->keys);

    gtk_widget_set_valign(keys, GTK_ALIGN_CENTER);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), keys);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   entry->keys, -1);
    return row;
}

static void fill_page(AdwPreferencesPage *page, const Entry *entries)
{
    AdwPreferencesGroup *group = NULL;

    for (const Entry *entry = entries; entry->title; entry++) {
        if (entry->keys) {
            adw_preferences_group_add(group, row_new(entry));
        } else {
            group =
                g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", translate(entry->title), NULL);
            adw_preferences_page_add(page, group);
        }
    }
}

void oc_shortcuts_present(GtkWindow *parent, OcShortcutsPage first_page)
{
    AdwPreferencesWindow *window = g_object_new(
        ADW_TYPE_PREFERENCES_WINDOW, "title", _("Keyboard Shortcuts"), "transient-for", parent,
        "destroy-with-parent", TRUE, "default-width", 680, "default-height", 540, NULL);

    for (guint i = 0; i < G_N_ELEMENTS(pages); i++) {
        AdwPreferencesPage *page =
            g_object_new(ADW_TYPE_PREFERENCES_PAGE, "title", translate(pages[i].title), "icon-name",
                         pages[i].icon, NULL);
        fill_page(page, pages[i].entries);
        adw_preferences_window_add(window, page);
        if (i == first_page)
            adw_preferences_window_set_visible_page(window, page);
    }
    gtk_window_present(GTK_WINDOW(window));
    gtk_widget_child_focus(GTK_WIDGET(adw_preferences_window_get_visible_page(window)),
                           GTK_DIR_TAB_FORWARD);
}
