/* The forms of the editor's side panel. Each is a subclass of OcForm in a file of its own name. */
#pragma once

#include "editor/view/form.h"
#include "editor/view/map-view.h"

/* Shows the first steps on an empty map, and otherwise the faults with their fixes and the
 * warnings. */
#define OC_TYPE_FAULTS_FORM (oc_faults_form_get_type())
G_DECLARE_FINAL_TYPE(OcFaultsForm, oc_faults_form, OC, FAULTS_FORM, OcForm)

/* Returns a form that points out faults on `view`. */
OcForm *oc_faults_form_new(OcMapView *view);

/* Switches a classic map's borders overlay, and lists its near misses and small lakes. */
#define OC_TYPE_BORDERS_FORM (oc_borders_form_get_type())
G_DECLARE_FINAL_TYPE(OcBordersForm, oc_borders_form, OC, BORDERS_FORM, OcForm)

OcForm *oc_borders_form_new(OcMapView *view);

/* Shows how the map fares in play, and has the aids that make a duel map fair. */
#define OC_TYPE_BALANCE_FORM (oc_balance_form_get_type())
G_DECLARE_FINAL_TYPE(OcBalanceForm, oc_balance_form, OC, BALANCE_FORM, OcForm)

/* Returns a form that tints the hexes of `view`, and follows `checker` even while it is hidden. */
OcForm *oc_balance_form_new(OcMapView *view, OcChecker *checker);

/* Says whether a duel map can be built from the user's own tiles, and recuts it to fit them. */
#define OC_TYPE_TILES_FORM (oc_tiles_form_get_type())
G_DECLARE_FINAL_TYPE(OcTilesForm, oc_tiles_form, OC, TILES_FORM, OcForm)

/* Edits the map's name, author and description. */
#define OC_TYPE_DETAILS_FORM (oc_details_form_get_type())
G_DECLARE_FINAL_TYPE(OcDetailsForm, oc_details_form, OC, DETAILS_FORM, OcForm)

void oc_details_form_focus_name(OcDetailsForm *self);

/* Edits the current territory and its port. */
#define OC_TYPE_TERRITORY_FORM (oc_territory_form_get_type())
G_DECLARE_FINAL_TYPE(OcTerritoryForm, oc_territory_form, OC, TERRITORY_FORM, OcForm)

void oc_territory_form_focus_name(OcTerritoryForm *self);

/* Lists the continents, and edits the current one. */
#define OC_TYPE_CONTINENTS_FORM (oc_continents_form_get_type())
G_DECLARE_FINAL_TYPE(OcContinentsForm, oc_continents_form, OC, CONTINENTS_FORM, OcForm)

void oc_continents_form_focus_name(OcContinentsForm *self);

/* Lists and edits the continent objectives. */
#define OC_TYPE_OBJECTIVES_FORM (oc_objectives_form_get_type())
G_DECLARE_FINAL_TYPE(OcObjectivesForm, oc_objectives_form, OC, OBJECTIVES_FORM, OcForm)

/* Edits whether the map is played with ports and events, its deck, and whether it allows dead
 * ends. */
#define OC_TYPE_VARIANTS_FORM (oc_variants_form_get_type())
G_DECLARE_FINAL_TYPE(OcVariantsForm, oc_variants_form, OC, VARIANTS_FORM, OcForm)

/* Edits the map's own rule options, with a row for each entry of the table of rules. */
#define OC_TYPE_RULES_FORM (oc_rules_form_get_type())
G_DECLARE_FINAL_TYPE(OcRulesForm, oc_rules_form, OC, RULES_FORM, OcForm)

/* Edits who starts a duel from the map's own position, and in which phase. */
#define OC_TYPE_POSITION_FORM (oc_position_form_get_type())
G_DECLARE_FINAL_TYPE(OcPositionForm, oc_position_form, OC, POSITION_FORM, OcForm)

/* Solves the starting position in the background, and marks the map as a puzzle. */
#define OC_TYPE_PUZZLE_FORM (oc_puzzle_form_get_type())
G_DECLARE_FINAL_TYPE(OcPuzzleForm, oc_puzzle_form, OC, PUZZLE_FORM, OcForm)
