<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>BuiltIn</name>
    <message>
        <source>Mud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F = G + H</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A computer looks for a path one cell at a time. A straight move costs 10 and a diagonal one 14. It begins knowing only the start: nothing is spent yet, and the goal looks 60 away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>G is the cost so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It looks around the start, and the eight cells it sees turn blue: they are waiting. Green G, top left in each, is what it costs to get there. The arrow points back the way it came.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H is a guess of the rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Purple H, top right, is the cost from there to the goal as if there were no walls: the dotted route. It is only a guess, and the real way may be longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F is the whole trip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bold F is G + H: the best that a path through this cell could cost. Each step takes the waiting cell with the lowest F and looks around it. That cell turns yellow: it is done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wall spoils the guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Going straight promised 60, but the wall ends that route. The cells still waiting have a higher F, so the search falls back on the most promising of them. Press Right to watch it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why the path bends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal is taken at F 76, and the arrows lead back to the start. Every route that promised less ran into the wall, so this bend is the cheapest there is. Click any cell to see its sum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breadth-first, Dijkstra and A*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three searches that differ in one thing: which waiting cell they take next. Breadth-first takes the one that has waited longest, so it spreads in rings and counts only moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breadth-first walks into the mud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It finds the fewest moves, straight through the mud, where each move costs three times as much. That path costs 120.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dijkstra counts the cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dijkstra takes the cell with the lowest cost so far, G. It still spreads in every direction, but slowly in mud, and so it finds the way round, at 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A* also looks ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A* adds the guess H, so cells that lead away from the goal have to wait. It finds a path just as cheap, and takes far fewer cells to do it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Home, then Space, to race them. Only Dijkstra and A* are sure to find a cheapest path; A* gets there sooner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The greedy trap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greedy search takes whichever cell looks closest to the goal, and never asks what it cost to get there. Here that leads it down behind the wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It presses on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From there the way underneath always looks closer than going back up, so greedy never turns round. It reaches the goal, but its path costs 180.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A* remembers the cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A* is drawn down at first too. But it counts G as well, so the detour pushes F up, and the cells along the top get their turn. Its path costs 126.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why not underneath?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The orange route is the best that goes under the wall, and it is simply longer. Press W and click any other cell to ask the same of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A better parent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell&apos;s parent is the cell it was reached from, where its arrow points. The first way found into (3, 0) comes from below, and costs 34.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cheaper way turns up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the search looks around (2, 1). From there (3, 0) is one diagonal away: 14 + 14 = 28, which is less than 34. So its G drops and its arrow turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path needs it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cheapest path, at 72, runs through that very cell. Had the search kept the first way in, it would have cost 6 more. Each green diamond on the timeline is such a step; J jumps to the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why not stop on seeing the goal?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal lies in water, where a move costs five times as much. It is first seen across a diagonal, with G 98. It is tempting to stop here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen is not settled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other cells were still waiting with an F below 98, so one of them might lead somewhere cheaper. This one does: a straight move into the water costs 50, not 70.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop when it is taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only when the goal has the lowest F of all can nothing beat it. It is taken with G 88, which is 10 less than when it was first seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With four moves and no walls, every route that heads only right and down costs the same, 140. So every cell on this map has the same F.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If a tie goes to the cell that has waited longest, the search tries them all: 60 cells, the whole map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower H first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If a tie goes to the cell that looks closer to the goal, it follows one route to the end: 15 cells. The path is just as cheap. The tie rule changes the work, never the cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move costs its length times the cost of the cell it enters: road 0.5, ground 1, mud 3. The cheapest path is not the shortest. It goes out of its way to use the road.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why not straight across?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The straight route is shorter, but it pays for four cells of mud and gets almost no road.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The guess must allow for roads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H assumes the cheapest terrain all the way, so here it is halved. Otherwise it could overstate a trip by road. Open Map › Terrain palette, raise the road&apos;s cost, and watch the path flip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corner cutting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default a diagonal move needs both cells beside it to be free, so that a unit never clips a wall. The path keeps its distance at the wall&apos;s end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past one wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If one free side is enough, the path shaves the corner and is cheaper. A unit with any width would scrape the wall there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between two walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If neither side need be free, a diagonal wall is no wall at all: the path slips through the crack. Choose the rule that your game&apos;s units really follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An overestimate makes a detour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Manhattan guess counts a diagonal as two straight moves, 20, though it costs only 14. With it, A* returns this path, at 148.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the guess is too high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each cell shows the guess above the true cost. In the red ones the guess is too high, so they look worse than they are, and the search passes them over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An honest guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The octile guess counts a diagonal as 14, and is never too high. Now A* finds the cheapest path, at 130.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weighted A*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain A* proves that its path, at 120, is the cheapest. The proof is the 37 cells it takes: everything that might have been better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust the guess more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With F = G + 1.5 × H, cells near the goal jump the queue. It takes only 22 cells, and here it happens to find a path just as cheap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed for quality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At weight 3 it takes 17 cells, and the path costs 126. A weight of w promises only a path at most w times the cheapest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search from both ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two A* searches take turns: one from the start, guessing at the goal, and one from the goal, guessing at the start. Each has its own open list and its own colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Touching is not enough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When to stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is it worth it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump point search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On plain ground many paths tie: the same moves in another order. JPS follows only those that take their diagonals first. It scans along them, and opens nothing on the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forced neighbours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scan stops where a wall beside it ends. The cell just round the corner could not be reached diagonals-first from further back, so it is a forced neighbour, and the cell where the scan stopped is a jump point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same cost, far fewer steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JPS+ looks its jumps up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a scan stops depends only on the walls, so JPS+ works that out beforehand for every cell and direction. Each orange line is then read from a table, not walked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same search as JPS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Landmarks: a guess that knows the walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The octile guess ignores walls, so all through this dead end it is far too low. A* has to fill the dead end before it looks anywhere else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure once, from a few cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The true costs from each landmark (a diamond) to every cell are stored. If one is 50 from the goal and 200 from here, the goal is at least 150 away. H is the best such bound, and it is never too high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A better guess is less work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HPA*: plan in big steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map is cut into clusters. Each opening in a border gets entrances, and the costs between one cluster&apos;s entrances are worked out beforehand. An edit redoes only the clusters that it touches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The abstract search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A* now goes from entrance to entrance. One link stands for a whole walk across a cluster, however it winds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refinement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once the goal is taken, each link of the route is turned back into the moves that it stands for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearly the cheapest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theta*: any angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theta* is A* with one more question for each neighbour: can my parent see it? If so, the neighbour is joined straight to that parent, however far away it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where sight ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a wall is in the way, the neighbour is joined to the cell being taken, as in A*. These are the only places where a path bends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorter than any grid path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LPA*: a search that can be mended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each cell keeps two numbers. Its g is the cost last settled; its rhs is the best that its neighbours&apos; g allow. A cell is open exactly when they disagree. Click one to see both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first search is like A*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now draw a wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a wall across the path, near the goal. Only cells whose numbers relied on it open again, and the timeline shows just that repair, beside the work of starting again. Near the start, a wall spoils much more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D* Lite: mending as you walk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D* Lite is LPA* run from the goal, so each g is the cost still to go. That stays true wherever the walker has got to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk, and meet a surprise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A navigation mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rectangles cover the free cells exactly. Each is convex, so a straight line between two points in it is always clear, and there is no need to search inside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A* over the mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search goes from door to door: a door is a cell by which one rectangle is entered from another. The route only chooses which rectangles to cross.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The funnel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the last bend, a funnel opens onto the next edge to be crossed, and each edge after it can only narrow it. When an edge lies wholly past one side, the path bends at that side&apos;s end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pulled taut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smoothing a path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line of sight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cell has been reached from both sides, so there is a path through it, costing 184. But a waiting cell with a lower F could still lead to a cheaper one, so both searches go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stops when a cell is taken whose F is no lower than the best path so far. F never overestimates, so nothing left on that list can do better. The answer costs 164.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here the two searches expand 60 cells between them, and A* alone 82. On many maps it is the other way round, so try it on your own map in the optimisation lab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JPS expands 4 cells where A* expands 47, and both paths cost 158. It needs plain ground: paint some mud, and it says why it cannot run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both take the same 4 cells in the same order. JPS+ only spends less time on each, and pays with 16 bytes a cell and a new table after every edit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With landmarks A* expands 25 cells, and with the octile guess 79. Click a cell to see which landmark gave its H.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Going through entrances leaves kinks, which a last pass straightens where it can. HPA* took 43 cells off its open list, and A* 211. It always finds a path if there is one, but not always a cheapest one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This path costs 13.4; the cheapest made of grid moves costs 13.66. It is not sure to be the shortest there is, because it bends only at the centres of cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It settles cells in order of F until the goal&apos;s g and rhs agree, and the path costs 140. All of this is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path costs 140. Drag the start a few cells along it: little or nothing is searched. Then draw a wall just ahead. Surprises come near the walker, which is the far end of this search, so the repair is small.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result is the shortest line through those rectangles, and costs 12.66. Another choice of rectangles might be shorter still.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A grid path lists every cell. Dropping the points that lie in line leaves only the turns, and the cost stays 13.66.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point is also needless if the one before it can see the one after. That cuts the zigzags, and the cost falls to 13.4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The funnel pulls the path taut, so that it touches the corners of walls and costs 12.66. No smoothing crosses a wall or makes a path dearer.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Searching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map, in place of the one that the scenario names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many queries run at once (default: 1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 queries, %2 wrong, in %3 s (%4 s to prepare); %5 cells expanded.
Cost over the listed length: %6 on average, %7 at worst.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fault: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remark: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. And %2 more, which --json lists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most that any query&apos;s path may cost, in place of the file&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--budget needs a start and a goal. Set them with --from X,Y and --to X,Y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describe a map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert a map to the format that the output&apos;s suffix names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a maze, rooms, caves or noise terrain, with a start and goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find faults in a level, such as a region that cannot be reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a search as CSV, a row per step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain a cell, a way not taken or the heuristic, in plain words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a search as PNG, SVG or PDF, or play it as GIF or MP4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make slides as PPTX, PDF or numbered pictures, or a worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a Moving AI scenario, checking each length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pathglass: there is not enough memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the standard output cannot be written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a printable worksheet with its answer key, as PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1; pages: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 %2 is outside the map, which runs from (0, 0) to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain this cell&apos;s state, G, H and F</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --cell: at this step (default: last)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain why the path does not go through this cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give --cell (with --step if you like), or --via, or neither to judge the heuristic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 applies only to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In cells (default: %1x%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed gives the same map (default: 1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For %1: %2, from %3 to %4 (default: %5)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no generator “%1”; there are: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--size must be from 1x1 to %1x%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size: %1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Costs: %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queries: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed, and was imported again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map is as it was saved, because its level cannot be read. %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the result as one JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer whose every tile is a wall (in an LDtk IntGrid, value 1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level, in a file that has several</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A collider blocks a cell if it overlaps this central share of it (default: %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An image&apos;s pixels darker than this are walls (default: %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An image&apos;s pixels per cell side (default: 1, or the fewest that fit)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn that off, whatever the file says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (default: %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start, in place of the file&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal, in place of the file&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which of the file&apos;s queries to use, by name or by number from 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: pathglass %1 %2 [options]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs --%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 must be a number from %2 to %3, not “%4”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 must look like %2, not “%3”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--heuristic formula needs --formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot hold: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Set them with --from X,Y and --to X,Y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is the input; give the output another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write; its suffix names the format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In pixels, up to %1 a side (default: 1920x1080; 1280x720 for an animation)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the picture holds, from: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--cell is outside the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step to draw, or to play up to (default: last)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from this slide of the deck, counted from 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell to mark and to show in the inspector card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What colours closed cells: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers to leave out, from: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of the moment&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of the narration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long an animation plays (default: 10)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then apply each line, x,y,COST or x,y,wall, and plan again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After editing %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CSV file to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: pathglass [FILE…]      open the window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>       pathglass COMMAND …    work without it; each has --help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pathglass: “%1” is neither a command nor a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back the last change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the change again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the selected cells to the clipboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the selection, or the whole map; it pastes as text elsewhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste cells, or a text map, where you next click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste as a &amp;new map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the map on the clipboard in a tab of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the selected cells plain ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the whole map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select n&amp;one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Let go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop what is in hand, the selection, the explanation or the chosen cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applies to what is being pasted, or else the selection, or else the whole map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip &amp;horizontally</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip &amp;vertically</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate r&amp;ight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate l&amp;eft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export this moment as PNG, SVG or PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy as a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put this moment on the clipboard, at 1920 × 1080</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Animation…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the whole search as GIF or MP4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to &amp;slides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capture this moment and view for the storyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;uggest slides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a slide for each key moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A&amp;nnotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove every arrow, highlight and callout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove annotations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Deck…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the slides as PPTX, PDF or numbered pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a printable exercise with its answer key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Map…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the map for Tiled, a game engine or a benchmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maps and levels (*.%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start an empty map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from a maze, rooms, caves or noise terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a document, a map or a game&apos;s level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save under another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next &amp;tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the next document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close this document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close every document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type what you want to do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find a command…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List every command with its keys, and run one by typing its name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the &amp;example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the map of the first screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Pathglass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version and licence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Pathglass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the next page of the lesson or storyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;revious page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the page before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why n&amp;o path?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the region reached, and the fewest walls in the way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every &amp;equally cheap path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show each cell that lies on a cheapest path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heuristic &amp;doctor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the guess against the true cost in every cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quiz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Be asked which cell is next, and for its G, H and F</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen, for a projector and a clicker; Esc ends it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map the level anew</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint more cells at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint fewer cells at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the palette&apos;s next terrain on the brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Te&amp;rrain palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name, colour and cost each terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Queries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep several pairs of start and goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;size…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add or cut rows and columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Crop to the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep only the selected cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell size and &amp;origin…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say where the map lies in your world</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the cell size and origin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level &amp;mapping…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change which of the level&apos;s layers and tiles are walls or costs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the &amp;level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find regions that cannot be reached, choke points and more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the search at the chosen speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the next cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back one step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next neighbour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on by one neighbour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious neighbour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back by one neighbour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;irst step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to step 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Last step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a step&apos;s number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play more steps a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sl&amp;ower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play fewer steps a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That does not happen in the rest of this search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;chosen cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the step that takes the chosen cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next &amp;improvement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the next step that finds a cheaper way into a cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next &amp;tie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the next step that has to break a tie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next &amp;key moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the next mark on the timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All &amp;settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corners, ties, reopening, a step limit, agent size and your own heuristic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Book&amp;mark this moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark this moment on the timeline; it is saved with the document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show another search beside this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ne&amp;xt search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the next of the compared searches the active one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First &amp;difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the first step at which the searches differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;emove this search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the active search out of the comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>world %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The brush&apos;s side, in cells ([ and ])</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint %1 (cost %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Colour closed cells by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the colour of a closed cell shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or hide this layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the next cell this way; Enter uses the tool on it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put every panel back as at first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show fewer cells, larger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show more cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the whole map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom to the &amp;numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go close enough to the inspected cell to read G, H and F</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move the chosen cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window&apos;s colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pathglass document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving AI map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving AI scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiled JSON map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ROS occupancy map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab-separated grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pathglass imports only files that end in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no level “%1”: this file holds a single map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pathglass opens only files that end in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>import options, such as a layer or a level, do not apply to this format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is the imported level, which may hold more; choose another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pathglass writes only maps that end in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an edit must look like 3,4,wall or 3,4,2.5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cost must be “wall” or a number from 0.01 to 1000, in hundredths, not “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture cannot be encoded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a start or goal outside the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>control characters in terrain names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a different file of this name is in the way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>terrain costs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>terrain names and colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the start and goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the list of queries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cell size and origin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the search settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bookmarks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>annotations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the storyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the link to the imported level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” at character %2 is not known; use dx, dy, numbers, + - * / ^, min, max, abs and sqrt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it ends too soon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a “(” is never closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it gives %1 for dx = %2 and dy = %3, and a distance must be 0 or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the formula “%1” cannot be used: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is longer than %1 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a comma splits it in two; write decimals with a point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls opened into loops (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corridor width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plots with a room (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rock to begin with (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smoothing passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peaks that are walls (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hill size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is damaged or cut short (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this should be %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this should be a whole number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this should be a cell, such as [3, 4]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture is not shown. %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; choose a larger cell size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number such as 2, 0.5 or -1; retype it, or remove it if it is no cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as Tiled&apos;s CSV: -1 is free, and every tile is a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as LDtk&apos;s CSV: 1 is a wall, and other values are free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read 0 or a blank as free, 1, # or X as a wall, and any other number as a cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values that are neither a wall nor a cost (0.01 to 1000, in hundredths) are free unless mapped, such as: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is over the limit of %L1 different values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 is a title or heading, and was skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file holds no grid of values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this row has %1 cells, but the first has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in the level is marked as a wall; choose a layer or a tile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guessed that the walls are: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left walkable: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These could be walls too, but were not used: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is marked as a wall, so this is only a guess: the walls are the fullest layer that leaves room to walk (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a threshold applies only to plain images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cell size applies only to images and ROS maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels darker than %1 of 255 are walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell is %1 × %1 pixels, and is a wall if any of them is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is “%1”, one of %2 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no layer “%1”; its layers are: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Costs come from: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image is %1 × %2 pixels, over the limit of %L3 a side or %L4 in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image is damaged, cut short or of an unknown kind (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collision shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map is empty: nothing in the level became a wall or a cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every cell became a wall, so there is nowhere to walk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are %1 cells, but the size is %2 × %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this should be 0 for a wall, or a cost from 0.01 to 1000, in hundredths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a Tiled map, an LDtk project or a grid that Pathglass exported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not an LDtk project with a level in it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no level “%1”; its levels are: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the level&apos;s file “%1” is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the level has no layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value %1 in “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects called “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles marked “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile %1 of “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its layers unpack past the limit of %L1 cells in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a layer is over the limit of %L1 different tiles or values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture “%1” is missing, so it is not shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could mean any of: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level no longer has the layer “%1”, which the import used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this map was not imported from a level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a ROS map: it names no “image”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this should be [x, y, yaw]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number such as 0.05</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this should be above 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this should be 0, 1, true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this should be trinary, scale or raw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the thresholds run from 0 to 1, with this one the lower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a ROS map: it is over 1 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Occupied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% occupied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its image cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Occupied and unknown cells are walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Occupied cells are walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Partly occupied cells cost 1, plus 1 for every 10%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map is turned by %1 radians, which world positions here leave out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the compression “%1” is not zlib, gzip or zstd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the layer&apos;s %1 data is damaged or cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the layer&apos;s data unpacks to more than the %1 tiles that its size allows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the layer&apos;s data ends in the middle of a tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a tile number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the encoding “%1” is not csv or base64</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the layer has %1 tiles, but its size calls for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this map is %1, and Pathglass opens only square grids: orthogonal, isometric or oblique</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the map is skewed so far that its cells have no area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (this one is %2 × %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cell size in the map&apos;s properties should be above 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>groups are nested more than %1 deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a tile number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this should be a Tiled &lt;%1&gt;, not a &lt;%2&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” should be a number, not “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” should be a whole number from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the layer “%1” has no data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer “%1” is drawn with an offset; its tiles count in the cells that hold them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer “%1” without its filler tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tileset “%1” is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template “%1” is missing, so its objects may lack their name and shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the template holds no object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” applies to one direction only, which a cell here cannot hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Property %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tiles&apos; collision shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tile %1 belongs to no tileset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 is not a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the map&apos;s type is “%1”; only “octile” is a square grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a Moving AI map starts with the lines “type”, “height”, “width” and “map”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are %1 rows, but the header says %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this row has %1 cells, but the header says %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” in column %2 is not one of . G S @ O T W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water (W) cannot be entered from ground, so it is read as wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a query has nine fields (bucket, map, width, height, start x and y, goal x and y, length), but this has %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a length such as 12.5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the start or goal is outside the %1 × %2 map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the map “%1” is not beside the scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more than %1 queries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only scenarios of version 1 can be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scenario has no queries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this query is for another map than the first; split the file by map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is a scenario, not a map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map was scaled to the scenario&apos;s %1 × %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a scenario needs a start and a goal with a path between them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>queries without a path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the names and budgets of queries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a Pathglass document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a newer Pathglass saved this file in format %1; this one reads up to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This release does not know, and left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this should be a colour, such as #c8a070</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cost runs from 0.01 to 1000, in hundredths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the first terrain is plain ground, which costs 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this should list ground, wall and up to %1 more terrains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>symbols must differ, and all be one or all be two characters long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are %1 rows, but the height is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this row has %1 cells, but the width is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not in the palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this should be ignore, free, wall or a cost from 0.01 to 1000</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this should be from 0 to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most %1 searches can be compared with the first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this should be next to the cell before it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be written: it is not an ordinary file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weight must be a number from 0 to %1, not “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not “%4”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be one of %2, not “%3”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the next cell is chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heuristic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the cost still to come (H) is guessed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manhattan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chebyshev</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Octile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Landmarks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own heuristic: the distance in straight moves, from dx and dy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies H in A*; above 1, the path may not be a cheapest one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With diagonal moves, or without</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>8 ways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4 ways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a diagonal move may pass the corner of a wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut past one wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut between walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Costs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lengths of a straight and a diagonal move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 / √2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>10 / 14</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which cell goes first when F is equal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower H, then newest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oldest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reopen closed cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a closed cell again when a cheaper way in is found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the nearest cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the goal cannot be reached, go as near to it as possible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prefer the fewest turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the equally cheap paths, take one that turns least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the path is given fewer points once it is found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop points in line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line of sight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Funnel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The side of HPA*&apos;s clusters, in cells, or auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop after this many steps, with the best partial path if the search goes cell by cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agent size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent is N × N cells, placed by its top left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no setting called “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is over the limit of %1 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a map of %1 × %2 has no cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the map is over the limit of %1 × %1 cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is a second “%1”; the first is in cell %2,%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” in column %2 is not one of . # S G or 1 to 9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exact costs (they are rounded to 1–9)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a start or goal that has no free cell of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the terrain under the start or goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open and closed cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>G, H and F</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parent arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route that H imagines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rulers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes and annotations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level art</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open or closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost so far (G)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess of the rest (H)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort key (F)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order of expansion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why not this way?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every equally cheap path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heuristic doctor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who explored what</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep in place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell size and origin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X of the top left corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Y of the top left corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The world&apos;s Y grows upwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an animation lasts from %1 to %2 seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an animation cannot be transparent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a deck&apos;s name must end in .pptx or .pdf, or in .png or .svg for numbered pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MP4 needs ffmpeg, which is not installed. Install it, or export a GIF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is not enough memory for the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a picture&apos;s name must end in .png, .svg or .pdf, and an animation&apos;s in .gif or .mp4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> against </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A grid map of %1 by %2 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at step %2, with %3 cells open and %4 closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open-list size at each step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greyscale, for print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a picture&apos;s sides must be from %1 to %2 pixels, not %3 × %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H counts the straight moves to the goal, across and then up or down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H counts the columns or the rows to the goal, whichever are more, as straight moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H is the length of a straight line to the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H goes diagonally until level with the goal, and then straight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H is the guess “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search from the start %1 to the goal %2. A cell is (column, row).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent covers %1 × %1 cells, and is placed by its top left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 For the start, H is %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F = G + H.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F = G + %1 × H.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each step takes the open cell with the fewest moves. A cell keeps the first way found into it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each step takes the open cell with the lowest %1. An open cell is improved by a lower G; a closed one %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is then reopened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is left alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill in the table on the next page for steps 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the next page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why does step %1 take the cell that it does?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the G of the cell taken at step %1 as a sum of moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has G %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which cell does step %1 take?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is this search sure to find a cheapest path? Why?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes. A cell&apos;s %1 never overstates a path through it, so when the goal is taken, no cell still waiting can lead to a cheaper one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheet: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map after step %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At step 0 only the start is open. Round to two decimals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed: the cell taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>G</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opened or improved, each with its %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells open after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a worksheet&apos;s name must end in .pdf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search takes no step, so there is nothing to work out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed over the tuned A*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (log scale)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot run here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out of time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, on %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, query by query: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cost of the cheapest path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimisation lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A* with an unsorted open list, and a list of allocated nodes searched for every neighbour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes are found by their hash, not by going through a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The open list is a binary heap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes are found through an array with a place for every cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The array holds the nodes themselves, so nothing is allocated or cleared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The open list is a ring of buckets, of which only the first is sorted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loop that the timeline shows: it compares all neighbours at once, without branches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Textbook lists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ hash set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ binary heap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ flat array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ pooled nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ bucket ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tuned A*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A*, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A*, weight %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ran out of time after %1 of %2 queries, and its figures are of those alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 kB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls in the way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reachable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a cell, or drag a route, to see why the path does not go that way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a cheapest path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;No other cell&lt;/b&gt; lies on a cheapest path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;%1 cells&lt;/b&gt; lie on a cheapest path. Between equally cheap paths, the tie rule and the order of neighbours decide, unless you prefer the fewest turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess too high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A little low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over a quarter low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoomed in, each cell shows the guess above the true cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each cell has the colour of the search that has closed it so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show slide %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No way in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not reached: no G or F</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open list · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agent does not fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before smoothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H&apos;s route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open: waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed: done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open, from the goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed, from the goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polygons crossed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In sight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of sight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edge crossed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worked out so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entrance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forced neighbour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Landmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meeting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ties on %1 go to the lower H, then to the cell opened or improved most recently.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ties on %1 go to the cell opened or improved most recently.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ties on %1 go to the cell opened or improved longest ago.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Neighbours are looked at in the order %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N, E, S, W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N, E, S, W, NE, SE, SW, NW</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves go up, down, left or right, and cost %1 times the cost of the cell entered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A diagonal needs both cells beside it free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A diagonal needs one of the cells beside it free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A diagonal may pass between two walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A straight move costs %1 and a diagonal %2, times the cost of the cell entered. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>√2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 straight × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 diagonal × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lower of %1. The g is what was last settled; the rhs is the best that the neighbours&apos; g allow. Its key is [%2; %3]: F, then G.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing spent; the search begins here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to reach %2 + %3 from there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>counted before a cell on its route was reopened; that route now costs %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, from the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, to the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 − %2, the true costs to the landmark %3 from %4 and from %5. Walls are counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 − %2, the true costs from the landmark %3 to %5 and to %4. Walls are counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(%1 across + %2 up or down)%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(the larger of %1 across and %2 up or down)%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>√(%1 + %2)%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(%4 with dx = %1 and dy = %2)%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the zero heuristic always guesses 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing left; it has arrived.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, ignoring walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, all × %2 (the cheapest terrain), ignoring walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cost so far (G)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>guess of the rest (H)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moves made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H + start&apos;s moves (km)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key (F)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>whole trip (F)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept from before: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opened from %1 with G %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put on the open list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cheaper way in from %1: G %2 → %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reopened from %1: G %2 → %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken and closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never reached: walls cut it off from the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the goal was taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the step limit was reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never reached: %1 first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never reached: %1 before the search looked around any cell that leads here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This search has no need to take it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never taken: the search ended first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never taken: the step limit was reached first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never taken: the goal was ahead of it in the queue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never taken: it tied with the goal on %1, %2, and the goal won the tie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never taken: the search ended at %1 %2, while this cell waited with %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An agent of %1 × %1 cells does not fit here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can enter a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its g and rhs are both ∞: no way into it is known now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not seen yet. It is opened at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open · next in line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open · %1 of %2 in line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed · this step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unseen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, by the goal&apos;s search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>G: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parent: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an agent of %1 × %1 cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 is outside the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 has no room for %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 is in a wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cheapest path costs %1, over the budget of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no path from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Query %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Query “%1”: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cells from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreachable region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreachable for the agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagonal gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Narrow passage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choke point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is room at %1 for %2, but no way there is wide enough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an agent that cuts between two walls can step from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The passage at %1 is too narrow for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocking %1 would cut off %2 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocking any one of %1 would cut off up to %2 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faults: %1. Remarks: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Took %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start&apos;s search took %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal&apos;s search took %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, the only cell waiting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%3 is already closed with G %2; this way in would cost %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%3 keeps its G of %2; this way in would cost %1, which is no better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%3 keeps its G of %2. This way in would cost only %1, but breadth-first search keeps the first way it finds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%3 is closed with G %2. This way in would cost only %1, but closed cells are not reopened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is new, so it is opened with G %2: %3 so far, and %4 for the move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a cheaper way into %3, whose G drops from %2 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a cheaper way into the closed cell %3, so it is reopened: its G drops from %2 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent does not fit at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The move to %1 would cut the corner of a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%3 (G %2 → %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found a cheaper way into %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opened %1 new neighbours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opened %1 new cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opened %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No neighbour changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1, neighbour %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it joined the queue before %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its %3 of %1 is lower than the %2 of %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>was opened or improved more recently</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has waited longer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>looks closer to the goal (H %1 against %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>looks closer to the start (H %1 against %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has the lower G (%1 against %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>comes first in reading order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it ties with %1 on the lowest %2, %3, and %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the start, %1, is waiting on the open list. Nothing has been spent yet, so its G is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking around %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This search no longer has the moment “%1”, so its end is shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search begins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cheaper way in is first found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The open list is at its longest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal is first seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start is the goal, so the path costs 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path found: cost %1, %2 cells expanded in the search between entrances.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path found: cost %1, %2 cells expanded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No path: walls cut the goal %1 off from the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start %1 is in a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An agent of %2 × %2 cells does not fit at the start %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal %1 is in a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An agent of %2 × %2 cells does not fit at the goal %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped at the step limit, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has no start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has no start and no goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has no goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start %1 is outside the map, which runs from (0, 0) to (%2, %3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal %1 is outside the map, which runs from (0, 0) to (%2, %3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nearest cell reached is %1, at a cost of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before smoothing it cost %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells expanded by this repair: %1; by A* starting again: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot run like this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds a cheapest path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May miss the cheapest path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HPA* finds a path whenever there is one, but it plans through the entrances of its clusters, so the path may not be a cheapest one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path is made of straight lines at any angle. It is often shorter than any made of grid moves, but may not be the shortest there is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greedy search ignores the cost so far, so its path may not be a cheapest one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breadth-first search counts moves, not their cost, so its path may not be a cheapest one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula of your own may guess too high; the heuristic doctor says whether it does on this map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A weight of %1 can make the guess too high, so the path may not be a cheapest one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 guess is too high for a diagonal move, so the path may not be a cheapest one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With these settings, any path found is a cheapest one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weight %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 expanded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot run like this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, cost %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, no path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search runs from the goal, %1, so that it still holds when the start moves. Its rhs is 0 and its g is ∞; they disagree, so it is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start, %1, has rhs 0 and g ∞; they disagree, so it is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last search is kept. Cells edited since: %1.%2 Cells that are open, because their g and rhs disagree: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start has moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 relied on it, but another neighbour gives the same rhs, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 relied on it, so its rhs is worked out again: %2 → %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This way in lowers the rhs of %1: %2 → %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 keeps its rhs of %2; this way would give %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 keeps its G of %2; no way in from here is cheaper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is closed with G %2, and closed cells are not reopened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parent, %1, can see %2, so it is joined straight to it, with G %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wall hides %2 from the parent, %1, so the way bends here, with G %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other search has reached it too, which makes a path costing %1. A cheaper one may still exist, since F here is only %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other search has closed it already, so it is not expanded. The best path so far costs %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best path through a cell that both have reached costs %1. F here is %2, which is no lower, so the search stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>g %1, rhs %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two searches will take turns, one from the start %1 and one from the goal %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map is cut into clusters, and the costs between each one&apos;s entrances are known already. The start, %1, is linked to its own cluster&apos;s entrances, and is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rectangles cover the free cells. The search goes from the start, %1, through doors: the cells by which one rectangle is entered from another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its g was above its rhs, so g becomes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its g of %1 was lower than any neighbour now bears out, so g becomes ∞.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refining: the link from %1 to %2 becomes its moves, which cost %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straightening found no stretch to make cheaper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straightening the kinks at the entrances saves %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Funnel: both of its sides now reach %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Funnel: a side moves only inwards. After this edge, the left reaches %1 and the right %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Funnel: what comes next lies wholly past one side, so the path runs from %1 to that side&apos;s end, %2. A new funnel starts there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Funnel: nothing stands between %1 and the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is new, so it is opened with G %2: %3 so far, and %4 to get there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way to the goal %1 is clear, so it is opened with G %2: %3 so far, and %4 for the jump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scan stops at %1, where a wall ends and a new way opens. This jump point is opened with G %2: %3 so far, and %4 for the jump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neighbours whose rhs was worked out anew: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its scans found nothing to open or improve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never opened: only the jump points at which a scan stops are, and the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never opened: only the entrances that the search reaches are, and the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never opened: only the doors that the search reaches are, and the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not reached before the search ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smoothing by line of sight or funnel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs plain ground: it jumps over cells without asking what they cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs plain ground: it costs a line by its length alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs 8 moves: its lines go at any angle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs exact costs: it costs a line by its true length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs the strict corner rule: its forced neighbours assume that no corner is cut.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a guess that is sure never to fall by more than a move costs. Use the automatic heuristic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 measures straight lines, so it needs the Euclidean or the automatic heuristic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot use landmarks: an edit changes their costs, and with them every key it has kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot go to the nearest cell; A*, Dijkstra, breadth-first and greedy search can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot prefer the fewest turns, which chooses among paths of grid moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not set to be worked by hand. Choose A*, Dijkstra, breadth-first or greedy search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>put the start on the open list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>while the open list is not empty:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take the oldest cell; close it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take the cell with the lowest %1; close it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if it is unseen: open it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if open, and new G is lower: update it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if closed, and new G is lower: reopen it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>otherwise leave it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if it is the goal: follow the parents back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for each neighbour that can be entered:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new G = this cell&apos;s G + the move&apos;s cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open the start and the goal, a list each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by turns, until a list is empty:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take the cell with the lowest F; close it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if both reached it: keep the best path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if F ≥ the best path: that is the answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if both closed it: end this turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>answer with the best path, if any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>beforehand: store every scan&apos;s length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>look up scans ahead and past wall corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scan ahead, and past wall corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for the goal, or else each jump point hit:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new G = this cell&apos;s G + the jump&apos;s cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>beforehand: link each cluster&apos;s entrances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>link the start and goal to their clusters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for each cell that it is linked to:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new G = this cell&apos;s G + the link&apos;s cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if it is the goal: go to “refine”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>refine: turn each link into its moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>straighten stretches where that is cheaper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if the start moved: km += H of the move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at first: the %1&apos;s rhs = 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after an edit: redo rhs around it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>until the %1&apos;s g is certain:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of cells with g ≠ rhs, take the lowest key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if g &gt; rhs: g = rhs; for each neighbour:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if it has no rhs: rhs = g + the move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if g + the move is lower: lower its rhs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if g &lt; rhs: g = ∞</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>redo the rhs of those that relied on it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>follow the parents from the %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if its g is ∞, there is no path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>beforehand: cover free cells with polygons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for the goal, or else each door onwards:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new G = this cell&apos;s G + the distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if it is the goal: go to “funnel”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>funnel: for each edge crossed on the way:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>narrow the funnel to fit through it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if it lies past a side: bend there; go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>go straight to the goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if this cell&apos;s parent sees it: go from there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new G = G there, or here, + the distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is outside the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The move from %1 to %2 is diagonal, and only four moves are allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The move from %1 to %2 would cut the corner of a wall, which the corner rule forbids.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is longer, which costs %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is shorter, which costs %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It enters %1 of %2, against the path&apos;s %3, which costs %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two would swap places if %1 cost less than %2; it costs %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two would swap places if %1 cost more than %2; it costs %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Admissible here:&lt;/b&gt; %1 is never above the true cost, in any of the %2 cells that can reach the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Not admissible:&lt;/b&gt; %1 is too high in %2 of %3 cells. At %4 it says %5, but the goal is only %6 away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Consistent here:&lt;/b&gt; no move lowers it by more than the move costs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Not consistent:&lt;/b&gt; from %1 to %2 it falls by %3, though that move costs only %4. So a cell can be closed before its cheapest way in is found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The guess is judged against grid moves, by which the cheapest path costs %1. The path found goes at any angle, and costs %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This time it did no harm: the path found, at %1, is a cheapest one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path found, at %1, is a cheapest one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path found costs %1, but the cheapest costs %2: it came out %3% dearer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cheapest way through %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cheapest way along your route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Not allowed.&lt;/b&gt; %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;No way through.&lt;/b&gt; Walls cut %1 off from the start or from the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 costs %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 costs %2 in grid moves. The path costs %3, but it goes at any angle, so the two cannot be set against each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;The path does go this way,&lt;/b&gt; at a cost of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;An exact tie.&lt;/b&gt; %1 costs %2, as the path does. Neither is better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;It costs %1.&lt;/b&gt; %2 costs %3; the path costs %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells that the start can reach: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removing one wall would open a way: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fewer than %1 walls must go to open a way, such as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removing %1 walls would open a way: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 makes no guess: H is 0 everywhere, which is admissible and consistent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the guess (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the guess (%1 × %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This judges the guess towards the goal. A search from the goal makes the same kind of guess towards the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To fix the guess: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use weight %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use %1 with weight %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds no map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text for %1; leave it empty to remove it:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit a note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Callout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was pasted: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a cell to inspect it; drag to pan, or to move the start or goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint walls or terrain; Shift+click draws a line, right-click picks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint plain ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a line; Shift holds it to eight directions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a rectangle; Shift makes a square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag an ellipse; Shift makes a circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill a connected area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to select; drag the selection to move it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click where the search begins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place the goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click where the search should end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a cell&apos;s terrain for the brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a cell, or drag a route, to set it against the path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a cell to pin a note to it, or to change its note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag an arrow; click one to remove it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag over cells to highlight them; click a highlight to remove it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from a cell to where its text should stand; click one to change it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to put it down. X and Y flip it, Z turns it, Esc drops it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Pathglass %1&lt;/b&gt;&lt;p&gt;Draw a map, scrub its search, and see why the path goes the way it does.&lt;p&gt;Free software under the GNU General Public License, version 3 or later. It is built on Qt and QCustomPlot. The Chinese text is model-translated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to slides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language of the window, from its next start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes when Pathglass next starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;%1&lt;/b&gt;&lt;br&gt;That is for an agent of %2 × %2 cells. The cheapest path for one of a single cell costs %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A one-cell agent&apos;s path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dijkstra</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breadth-first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bidirectional A*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JPS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JPS+</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HPA*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theta*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LPA*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D* Lite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Navigation mesh</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pathglass::Autosave</name>
    <message>
        <source>Autosave failed. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pathglass::Canvas</name>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pathglass::CanvasArea</name>
    <message>
        <source>Click a map to make it the one that the toolbar and the panels are about</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pathglass::CheckPanel</name>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pathglass::ComparePanel</name>
    <message>
        <source>cannot run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a search to compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These searches take the same cells in the same order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show one more search beside these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the chosen search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the first step at which they take different cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour each cell by who explored it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures of each search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pathglass::Docks</name>
    <message>
        <source>As opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chosen cell&apos;s state, G, H and F</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cells that are waiting, in the order they will be taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The algorithm, with the current line lit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers about the path and the heuristic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every setting of the search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figures of searches side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key moments and bookmarks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work the search by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The storyboard of a deck or a lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each terrain&apos;s name, colour and cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map&apos;s pairs of start and goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regions that cannot be reached, choke points and other findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimisation lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which optimisation is worth it on this map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every step that can be undone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole map, for finding your way around it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pathglass::DocumentFile</name>
    <message>
        <source>%1 cannot hold:
• %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed on disk. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds more than Pathglass would write back. Save under another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a Pathglass document…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save without them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changes that are not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed on disk, and has unsaved changes here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 changed on disk, and was reloaded. Undo takes that back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level changed, and the search followed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pathglass::ExplainPanel</name>
    <message>
        <source>Change the settings so that the guess is never too high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix the heuristic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pathglass::ExportDialog</name>
    <message>
        <source>Looping GIF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PowerPoint deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbered PNG pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbered SVG pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag this into a slide program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export an animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is in view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the picture to the clipboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>16:9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4:3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>720p</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1080p</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists. Replace the series?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pathglass::GenerateDialog</name>
    <message>
        <source>Generate a map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a random seed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pathglass::ImportDialog</name>
    <message>
        <source>Free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 cells, of which %3 are walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the mapping saved with the document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers, tiles and values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the chosen rows become</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chosen rows become</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shape blocks a cell if it overlaps this central share of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collider box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels per cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the level&apos;s art in the preview</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pathglass::Inspector</name>
    <message>
        <source>Why not this way?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the cheapest way through this cell against the path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run until it is taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the step that takes this cell off the open list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once the map has a start and a goal, click any cell to see its numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>G:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parent:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pathglass::LabPanel</name>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time every optimisation on these queries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the figures as CSV, or the plots as a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of the map&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which queries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeded random queries, or those of this document or scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many queries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seed </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the plots show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a bar to choose its rung, or a dot to open its query in the timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures of each rung</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map or its rules have changed. Run again for figures that are true of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no queries to run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which optimisation is worth it on this map? Run the same queries up a ladder, from the textbook&apos;s A* to the fastest algorithms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a query of the lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the lab&apos;s results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every query&apos;s figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF picture</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pathglass::LessonBar</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous page (Page Up)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next page (Page Down)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the captions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pathglass::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1[*] – Pathglass</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pathglass::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pathglass::MomentsPanel</name>
    <message>
        <source>Add a bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key moments and bookmarks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one of your bookmarks first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename a bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmark this moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename this bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not in this search: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pathglass::OpenListModel</name>
    <message>
        <source>next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>G</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pathglass::OpenListPanel</name>
    <message>
        <source>Open list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open list · %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pathglass::Presenter</name>
    <message>
        <source>Presenting</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pathglass::PseudocodePanel</name>
    <message>
        <source>Pseudocode, at: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pathglass::QueryModel</name>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Query %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a query</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pathglass::QueryPanel</name>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a query to search it; double-click its name or budget to change it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a query, starting as a copy of this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a query</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pathglass::QuizPanel</name>
    <message>
        <source>Ask me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the next question about this search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work this search by hand, a step at a time, from where the playhead is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>G</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark these numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no search to ask about.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Which cell is taken next?&lt;/b&gt; Click it on the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;What will the G, H and F of %1 be,&lt;/b&gt; once it is reached from %2? One decimal is enough.%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here F means %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not on the open list, so it cannot be taken. %2 is next, with the lowest %3, %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ties for first place. The search happens to take %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is next: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a number for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>G: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Right.&lt;/b&gt; %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Not quite.&lt;/b&gt; %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search has moved on. Ask again from here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pathglass::SettingEditor</name>
    <message>
        <source>such as max(dx, dy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pathglass::StepChart</name>
    <message>
        <source>%1 open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open-list size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart of the open list&apos;s size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to go to a step, scroll to zoom, double-click to see every step</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pathglass::StoryboardPanel</name>
    <message>
        <source>Add a slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added slide %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggest slides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title; if empty, the moment&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caption; if empty, the narration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give this slide the moment and view now on show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retake a slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move this slide earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move this slide later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a slide for each key moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit a slide&apos;s words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>⚠ This moment no longer exists</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pathglass::Tabs</name>
    <message>
        <source>Example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (recovered)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pathglass did not close properly. This is the work that was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pathglass::TerrainPanel</name>
    <message>
        <source>Road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map holds at most %1 kinds of terrain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose this terrain&apos;s colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this terrain; its cells become plain ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a terrain to paint with it; double-click its name or cost to change it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cost runs from 0.01 to 1000, in hundredths; “%1” is not one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blocks</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pathglass::Timeline</name>
    <message>
        <source>Closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest F</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this curve in the chart too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;%1&lt;/b&gt; Press 1 and click a cell to place the start; press 2 for the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;%1.&lt;/b&gt; %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pathglass::Track</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to scrub. A diamond is a step that found a cheaper way in.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pathglass::Transport</name>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to a step (G)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast it plays (- and +)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 step a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 steps a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First step (Home)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step back (Left)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous neighbour (Shift+Left)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next neighbour (Shift+Right)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step forward (Right)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last step (End)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
