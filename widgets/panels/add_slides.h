#pragma once

#include "widgets/model/workspace.h"

#include <QMenu>

/// The ways to add to a storyboard. Each is one step to undo, and chooses the first slide that it adds.
namespace pathglass {

/// Adds what is on show as the storyboard's last slide.
void addSlide(Workspace& workspace);
void addSuggestedSlides(Workspace& workspace);
/// Asks which steps. Returns whether any were added.
bool askForStepSlides(QWidget* parent, Workspace& workspace);
void insertSlides(Workspace& workspace, int place, const QList<Slide>& slides, const QString& editName);

/// All of them, and a slide of each kind, which goes after the one on show.
QMenu* addSlidesMenu(QWidget* parent, Workspace& workspace);

} // namespace pathglass
