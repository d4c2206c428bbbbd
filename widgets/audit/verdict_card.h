#pragma once

#include "widgets/audit/audit_session.h"
#include "widgets/controls/live_widget.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace pathglass {

/// A tick, a cross or a question mark in a disc, so that colour is not the only cue.
void paintVerdictMark(QPainter& painter, QPointF centre, const MarkedLog& log);

/// What was found in the selected log, then the evidence and what to do about it; or how far the judging is.
class VerdictCard : public LiveWidget {
    Q_OBJECT

public:
    explicit VerdictCard(AuditSession& session);

    /// What it needs to show all without scrolling.
    int heightAt(int width) const;

signals:
    void cancelled();

protected:
    void refresh() override;
    void paintEvent(QPaintEvent* event) override;

private:
    QColor tone() const;
    QColor background() const;
    void paintWords(QPainter& painter, const QRectF& box) const;
    void paintCaption(QPainter& painter, const QRectF& box) const;
    void showStep(int step);

    AuditSession& session_;
    QWidget* words_;
    QWidget* buttons_ = new QWidget;
    QLabel* headline_;
    QLabel* finding_;
    QLabel* evidence_;
    QLabel* remarks_;
    QLabel* lineCaption_;
    QLabel* line_;
    QLabel* lesson_;
    QProgressBar* progress_ = new QProgressBar;
    QTimer* poll_ = new QTimer(this);
    QPushButton* cancel_;
    QPushButton* preset_;
    QPushButton* moves_;
    QPushButton* copy_;
    QPushButton* showStep_;
};

} // namespace pathglass
