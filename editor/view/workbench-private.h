/* OcWorkbench is split by concern: workbench.c joins the canvas to the tools, workbench-actions.c
 * has the actions and keys, and workbench-toolbox.c the buttons. */
#pragma once

#include "editor/view/swatch.h"
#include "editor/view/workbench.h"

struct _OcWorkbench {
    AdwBin parent_instance;

    OcTools *tools;
    GSimpleActionGroup *actions;
    guint notice_source; /* while the line shows a notice */
    const OcMap *shown;  /* only compared */

    OcCanvas *canvas;
    GtkWidget *rail;
    GtkWidget *options, *shapes, *sides, *sizes, *turning, *grouping, *zooming, *symmetry;
    GtkWidget *continent;
    OcSwatch *continent_swatch;
    GtkLabel *continent_name;
    GtkLabel *hint;
    GtkWidget *tool_buttons[OC_N_TOOLS];
    OcSwatch *shape_swatches[OC_N_SHAPES];
};

/* Returns the controller of the keys. */
GtkShortcutController *oc_workbench_add_actions(OcWorkbench *self);
void oc_workbench_update_actions(OcWorkbench *self);

void oc_workbench_build_toolbox(OcWorkbench *self);
void oc_workbench_update_toolbox(OcWorkbench *self);
