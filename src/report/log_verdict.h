/* What `verify --log` says, in a student's words. */
#ifndef REPORT_LOG_VERDICT_H
#define REPORT_LOG_VERDICT_H

#include "analysis/log_replay.h"
#include "report/format/problem.h"

/* Adds paragraphs, a line each. The outcome must be a verdict. */
void text_log_verdict(Text *text, const ExpansionLog *log, GoalOrigin origin,
                      const LogVerdict *verdict);

#endif
