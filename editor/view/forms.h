/* The pages of the editor's side panel. */
#pragma once

#include "editor/view/form.h"
#include "editor/view/workbench.h"

/* The faults with their fixes, the aids to fairness and the balance. */
#define OC_TYPE_CHECK_FORM (oc_check_form_get_type())
G_DECLARE_FINAL_TYPE(OcCheckForm, oc_check_form, OC, CHECK_FORM, OcForm)

/* Where it shows faults and draws its overlays. Once, before it is shown. */
void oc_check_form_set_workbench(OcCheckForm *self, OcWorkbench *workbench);

/* After every edit, with the map's array of OcFaultAdvice, of which it keeps a reference. */
void oc_check_form_set_advice(OcCheckForm *self, GArray *advice, gboolean playable);

/* The map's name, author and description. */
#define OC_TYPE_DETAILS_FORM (oc_details_form_get_type())
G_DECLARE_FINAL_TYPE(OcDetailsForm, oc_details_form, OC, DETAILS_FORM, OcForm)

void oc_details_form_focus_name(OcDetailsForm *self);

/* The current territory and its port. */
#define OC_TYPE_TERRITORY_FORM (oc_territory_form_get_type())
G_DECLARE_FINAL_TYPE(OcTerritoryForm, oc_territory_form, OC, TERRITORY_FORM, OcForm)

void oc_territory_form_focus_name(OcTerritoryForm *self);

#define OC_TYPE_CONTINENTS_FORM (oc_continents_form_get_type())
G_DECLARE_FINAL_TYPE(OcContinentsForm, oc_continents_form, OC, CONTINENTS_FORM, OcForm)

#define OC_TYPE_OBJECTIVES_FORM (oc_objectives_form_get_type())
G_DECLARE_FINAL_TYPE(OcObjectivesForm, oc_objectives_form, OC, OBJECTIVES_FORM, OcForm)
