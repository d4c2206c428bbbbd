#pragma once

#include "core/formats/encoded.h"
#include "core/formats/loaded.h"

namespace pathglass {

/// Graphviz's language.
Loaded readDot(const SourceFile& file);
Encoded writeDot(const Project& project, const QString& path = {});
bool startsLikeDot(const SourceFile& file);

/// A table headed from,to,cost, in which each row is a one-way edge.
Loaded readEdgeList(const SourceFile& file);
Encoded writeEdgeList(const Project& project, const QString& path = {});
bool startsLikeEdgeList(const SourceFile& file);

/// The nodes and edges as a document holds them, with the start and goals by name.
Loaded readGraphJson(const SourceFile& file);
Encoded writeGraphJson(const Project& project, const QString& path = {});
bool holdsGraphJson(const SourceFile& file);

} // namespace pathglass
