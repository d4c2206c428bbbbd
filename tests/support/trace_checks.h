#pragma once

#include "core/explain/moments.h"
#include "core/explain/pick.h"

#include <QTest>

namespace pathglass {

/// The steps, open lists and visits of a trace agree with each other.
inline void checkSteps(const Trace& trace) {
    std::optional<int> firstTie;
    for (int number = 1; number <= trace.search().result.steps(); ++number) {
        const Step step = trace.step(number);
        const std::vector<Node> before = trace.openList({number - 1});
        QCOMPARE(std::ssize(before), trace.step(number - 1).openSize);
        // The list that is shown has the node that the search really took at its head.
        const bool beginsAgain = step.kind == StepKind::Deepened && number > 1;
        QCOMPARE(before.empty(), beginsAgain);
        Node expected = beginsAgain ? trace.step(0).node : before.front();
        expected.state = State::Closed;
        QVERIFY(expected == step.node);
        const std::vector<Visit> visits = trace.visits(number);
        for (int looked = 1; const Visit& visit : visits) {
            const Node after = trace.node(visit.cell, {number, looked++});
            QVERIFY(!changesCell(visit.result) || trace.search().settings.traits().incremental ||
                    (after.state == State::Open && after.g == visit.offeredG));
        }
        const WonBy wonBy = pickAt(trace, number).wonBy;
        if (!firstTie && wonBy > WonBy::LowerKey && wonBy != WonBy::Deeper) {
            firstTie = number;
        }
    }
    QCOMPARE(nextTie(trace, 0), firstTie);
}

} // namespace pathglass
