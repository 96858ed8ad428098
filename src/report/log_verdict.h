/* What `verify --log` says, in a student's words. */
#ifndef REPORT_LOG_VERDICT_H
#define REPORT_LOG_VERDICT_H

#include "analysis/log_replay.h"
#include "report/format/problem.h"
#include "report/format/style.h"

typedef struct {
    Program meant;
    GoalOrigin goal_origin;
    ExpansionLog log;
    LogVerdict verdict; /* sound, or a fault of one step */
    Slips slips;
} LogReport;

void text_log_verdict(Text *text, const Style *style, const LogReport *report);

#endif
