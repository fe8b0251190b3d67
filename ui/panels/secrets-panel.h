/* The classic game: a person's objective and cards. With one person in the match they are always
 * that person's. With several they are those of the person on turn, covered until asked for and
 * covered again when the turn passes. A computer's are never shown. It requests trades. */
#pragma once

#include "ui/panels/panel.h"

#define OC_TYPE_SECRETS_PANEL (oc_secrets_panel_get_type())
G_DECLARE_FINAL_TYPE(OcSecretsPanel, oc_secrets_panel, OC, SECRETS_PANEL, OcPanel)

/* Uncovers the secrets or covers them again, as the panel's button does. */
void oc_secrets_panel_toggle(OcSecretsPanel *self);
