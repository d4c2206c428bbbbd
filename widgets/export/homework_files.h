#pragma once

#include "core/homework/homework.h"
#include "widgets/export/picture.h"

namespace pathglass {

/// What a sheet asks for. At least one must be.
struct HomeworkAsks {
    bool order = true;
    bool path = true;
};

/// The maps as documents. `working` is as for makeHomework. Throws InputError, saying why, if they cannot be made.
QList<Project> homeworkProjects(const HomeworkRequest& request, const std::function<void(int made)>& working = {});

/// Writes 001.pathglass and so on, sheets.pdf, keys.pdf and keys.csv, all or none, making the folder if need be. It
/// replaces nothing, and refuses a folder that holds other homework. Throws InputError.
void writeHomework(const QString& folder, const HomeworkRequest& request, HomeworkAsks asks,
                   const Progress& progress = {});

} // namespace pathglass
