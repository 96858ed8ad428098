/* The clock of one search: its time limit, requests to stop, and reports of its progress. */
#ifndef SEARCH_CORE_LIMITS_H
#define SEARCH_CORE_LIMITS_H

#include "search/core/observer.h"

typedef struct {
    const Observer *observer;
    double max_seconds; /* 0: no limit */
    double began;       /* 0 until the clock is needed */
    double next_report;
    const atomic_bool *called_off; /* once set, the time is up; may be NULL */
} Limits;

Limits limits_begin(const Observer *observer, double max_seconds, bool timed);

/* Since the search began, if it is timed or has a time limit. */
double limits_seconds(const Limits *limits);

/* The same, but an untimed search that has proved long starts its clock now. */
double limits_seconds_from_now_on(Limits *limits);

/* The time limit or request to stop that now applies, if any. Any thread may ask. */
EpLimit limits_reached(const Limits *limits);

/* Tells the observer how far things are, if it is time to. It fills in the seconds. */
void limits_report(Limits *limits, Progress progress);

#endif
