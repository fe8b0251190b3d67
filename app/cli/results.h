/* These functions print the results of many games, which `simulate` and `balance` both report. */
#pragma once

#include "engine/analysis/balance-run.h"
#include "engine/json/json-writer.h"

/* Adds the members that describe some results to the JSON object that is being written. */
void oc_cli_write_results(OcJsonWriter *writer, const OcResults *results, const OcRules *rules);

/* Prints the same for people. `labels` say who each player is. */
void oc_cli_print_results(const OcResults *results, const OcRules *rules,
                          const char *const *labels);

/* Prints a label, and a number beside it. */
void oc_cli_print_count(const char *label, guint64 count);
