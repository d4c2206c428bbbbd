#pragma once

/// The catalogue of algorithms, in the order of the menus. For each `X(Name)` there is an enumerator `Algorithm::Name`,
/// a `Method kNameMethod` under core/methods and its wording under widgets/text/methods. If one is missing, the program
/// does not link.
#define PATHGLASS_METHODS(X)                                                                                           \
    X(AStar)                                                                                                           \
    X(Dijkstra)                                                                                                        \
    X(BreadthFirst)                                                                                                    \
    X(Greedy)                                                                                                          \
    X(DepthFirst)                                                                                                      \
    X(IterativeDeepening)                                                                                              \
    X(IdaStar)                                                                                                         \
    X(Bidirectional)                                                                                                   \
    X(JpsClassic)                                                                                                      \
    X(Jps)                                                                                                             \
    X(JpsPlus)                                                                                                         \
    X(Hpa)                                                                                                             \
    X(Theta)                                                                                                           \
    X(Lpa)                                                                                                             \
    X(DStarLite)                                                                                                       \
    X(Navmesh)
