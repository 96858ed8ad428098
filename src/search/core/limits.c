#include "search/core/limits.h"

#include "base/platform/platform.h"

#define REPORT_SECONDS 0.1

Limits limits_begin(const Observer *observer, double max_seconds, bool timed) {
    return (Limits){.observer = observer,
                    .max_seconds = max_seconds,
                    .began = timed || max_seconds > 0 ? platform_seconds() : 0,
                    .next_report = REPORT_SECONDS};
}

double limits_seconds(const Limits *limits) {
    return platform_seconds() - limits->began;
}

double limits_seconds_from_now_on(Limits *limits) {
    if (limits->began == 0) {
        limits->began = platform_seconds();
    }
    return limits_seconds(limits);
}

EpLimit limits_reached(const Limits *limits) {
    if (limits->observer->stop != NULL && atomic_load(limits->observer->stop)) {
        return EP_LIMIT_STOPPED;
    }
    const bool is_late = (limits->called_off != NULL && atomic_load(limits->called_off)) ||
                         (limits->max_seconds > 0 && limits_seconds(limits) > limits->max_seconds);
    return is_late ? EP_LIMIT_TIME : EP_LIMIT_NONE;
}

void limits_report(Limits *limits, Progress progress) {
    const Observer *observer = limits->observer;
    if (observer->progress == NULL || (progress.expanded == 0 && !progress.building)) {
        return;
    }
    progress.seconds = limits_seconds_from_now_on(limits);
    if (progress.seconds >= limits->next_report) {
        limits->next_report = progress.seconds + REPORT_SECONDS;
        observer->progress(observer->context, &progress);
    }
}
