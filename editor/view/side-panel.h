/* The editor's side panel: pages of forms with a switcher above them. It shows the pages that suit
 * the map's mode, and turns to the page of the tool or territory that the user picks. */
#pragma once

#include "editor/model/checker.h"
#include "editor/view/map-view.h"

typedef enum {
    OC_SIDE_PAGE_CHECK,
    OC_SIDE_PAGE_TERRITORY,
    OC_SIDE_PAGE_CONTINENTS,
    OC_SIDE_PAGE_POSITION,
    OC_SIDE_PAGE_TILES,
    OC_SIDE_PAGE_RULES,
    OC_SIDE_PAGE_DETAILS,
    OC_N_SIDE_PAGES,
} OcSidePage;

#define OC_TYPE_SIDE_PANEL (oc_side_panel_get_type())
G_DECLARE_FINAL_TYPE(OcSidePanel, oc_side_panel, OC, SIDE_PANEL, GtkBox)

/* Creates the forms. Call this once, before the panel is shown. */
void oc_side_panel_bind(OcSidePanel *self, OcTools *tools, OcChecker *checker, OcMapView *view);

/* Turns to a page. A hidden panel stays hidden. */
void oc_side_panel_set_page(OcSidePanel *self, OcSidePage page);

/* Shows the panel, turns to the page of a territory, a continent or the map's details, and puts the
 * focus in its name field. */
void oc_side_panel_edit_name(OcSidePanel *self, OcSidePage page);

/* Shows the panel, and puts the focus on the first control of its current page. */
void oc_side_panel_focus_page(OcSidePanel *self);
