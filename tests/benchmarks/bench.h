#pragma once

#include "core/document/project.h"

#include <QString>

#include <functional>

namespace pathglass::bench {

constexpr int kRounds = 3; ///< of which the best counts

struct Options {
    QString warthog;    ///< the path of a Warthog program, if there is one
    QString warthogJps; ///< the same for its jump point searches
    QString maps;       ///< a folder of Moving AI maps, each with its scenario
};

/// A map with queries, from the public data or generated.
struct Case {
    QString name;
    Project project;
};

/// The public maps, each with about `queries` evenly spaced ones; none where they are absent.
QList<Case> publicCases(const Options& options, int queries);
/// One of each generator, with seeded queries.
QList<Case> generatedCases(int side, int queries);
Project generated(const QString& kind, int side);

/// Processor time, which a busy machine disturbs less than the clock.
double cpuSeconds(const std::function<void()>& work);
double wallMilliseconds(const std::function<void()>& work);
double percentile(std::vector<double> values, double share);
double geometricMean(const std::vector<double>& values);
/// The most that this process has had resident, and what it has allocated now, as Linux and glibc tell.
double peakMegabytes();
double heapMegabytes();

void heading(const QString& text);
void note(const QString& name, const QString& text);
/// A figure beside its target.
void atMost(const QString& name, double value, double target, const QString& unit);
void atLeast(const QString& name, double value, double target, const QString& unit);
int missCount();

void runSolvers(const Options& options);
void runPlanners(const Options& options);
void runWorlds(const Options& options);
void runWindow(const Options& options);
void runFeatures(const Options& options);
void runEditing(const Options& options);
void runGraphFiles(const Options& options);
void runExports(const Options& options);
void runPictures(const Options& options);
void runPlay(const Options& options);
void runAudits(const Options& options);
void runCommands(const Options& options);
void runAwkward(const Options& options);
void runClassroom(const Options& options);
void runGameCheck(const Options& options);

} // namespace pathglass::bench
