#pragma once

#include "app/window/menus.h"

namespace pathglass {

/// Logs, hunts and homework. It also has logs and folders that are dropped or opened go to the audit.
void addAuditMenu(const Shell& shell, QMenu* menu);

/// If the clipboard holds a log of the current map, audits it. Returns whether it did.
bool auditPastedLog(const Shell& shell);

} // namespace pathglass
