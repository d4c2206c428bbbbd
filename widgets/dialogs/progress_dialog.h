#pragma once

#include "widgets/export/picture.h"

#include <QWidget>

namespace pathglass {

/// Runs the work off the UI thread, behind a bar that can cancel it, and shows any InputError.
/// Returns whether it got through.
bool runWithProgress(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& work);

} // namespace pathglass
