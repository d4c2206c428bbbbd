<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>BuiltIn</name>
    <message>
        <source>Mud</source>
        <translation>泥地</translation>
    </message>
    <message>
        <source>F = G + H</source>
        <translation>F = G + H</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排比较</translation>
    </message>
    <message>
        <source>The path needs it</source>
        <translation>路径正需要它</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水域</translation>
    </message>
    <message>
        <source>Stop when it is taken</source>
        <translation>取出时才停</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>最早的优先</translation>
    </message>
    <message>
        <source>Lower H first</source>
        <translation>H 小的优先</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Past one wall</source>
        <translation>贴着一面墙过</translation>
    </message>
    <message>
        <source>Between two walls</source>
        <translation>从两墙之间过</translation>
    </message>
    <message>
        <source>An honest guess</source>
        <translation>诚实的估计</translation>
    </message>
    <message>
        <source>Trust the guess more</source>
        <translation>更信任估计</translation>
    </message>
    <message>
        <source>When to stop</source>
        <translation>何时停止</translation>
    </message>
    <message>
        <source>Is it worth it?</source>
        <translation>值得吗？</translation>
    </message>
    <message>
        <source>Where sight ends</source>
        <translation>视线的尽头</translation>
    </message>
    <message>
        <source>A* over the mesh</source>
        <translation>在导航网格上运行 A*</translation>
    </message>
    <message>
        <source>The funnel</source>
        <translation>漏斗</translation>
    </message>
    <message>
        <source>Line of sight</source>
        <translation>视线</translation>
    </message>
    <message>
        <source>Cover is a cell behind a wall that the enemy has no line of sight to. The sequence takes cover, waits, steps out to attack, and moves to the next cover nearer the enemy; the tree lights the node that is running. Send the orange unit elsewhere, and what counts as cover changes.</source>
        <translation>掩体是墙后敌人视线看不到的格子。顺序节点依次寻找掩体、等待、探身攻击，再前往离敌人更近的下一处掩体；树中会点亮正在运行的节点。把橙色单位派到别处，哪里算掩体也会随之改变。</translation>
    </message>
    <message>
        <source>Every path here is a straight line, and they all collide. Each neighbour rules out half of a unit&apos;s possible velocities, shaded red, and the unit takes the nearest one left to what it wants. Pause in the thick of it, then switch avoidance off in Options.</source>
        <translation>这里每条路径都是直线，而且彼此相撞。每个邻居排除单位可选速度的一个半平面（红色阴影），单位在剩下的速度中选最接近期望的那个。在最拥挤时暂停，再到“选项”里关闭避让。</translation>
    </message>
    <message>
        <source>The door shuts across the path, and a crate keeps getting in the way. The orange stretch is the repair. In Options, choose how units react: search again, repair locally, or D* Lite. Then press C to chart what each way costs.</source>
        <translation>门在路径上关闭，还有一个箱子不断挡路。橙色的一段是修补的部分。在“选项”里选择单位的应对方式：重新搜索、局部修补或 D* Lite。然后按 C，用图表比较各自的开销。</translation>
    </message>
    <message>
        <source>The blue guard walks its beat, more slowly in the mud. When it sees the intruder, its selector drops the patrol for a chase, which asks for a new path each time the intruder changes cell. Select either unit and right-click to give it an order of your own.</source>
        <translation>蓝色守卫沿路线巡逻，在泥地里走得较慢。一看到入侵者，选择节点就放弃巡逻改为追击；入侵者每换一格，它就请求一条新路径。选中任一单位并右击，即可自己下达命令。</translation>
    </message>
    <message>
        <source>300 units share one goal, so one search from the goal leaves an arrow in every cell and serves them all. Chart the queue length, then switch flow fields off in Options: each unit now waits for a search of its own. On arrival they spread out, and those at rest make way.</source>
        <translation>300 个单位共用一个终点，所以从终点出发搜索一次，在每格留下一个箭头，就够所有单位使用。查看队列长度图，再到“选项”里关闭流场：每个单位都要等待自己的搜索。到达后它们会散开，停下的单位会让路。</translation>
    </message>
    <message>
        <source>Searching backwards</source>
        <translation>反向搜索</translation>
    </message>
    <message>
        <source>A pit</source>
        <translation>陷坑</translation>
    </message>
    <message>
        <source>Why it never looks</source>
        <translation>它为什么从不去看</translation>
    </message>
    <message>
        <source>Honest again</source>
        <translation>重归诚实</translation>
    </message>
    <message>
        <source>Columns zigzag</source>
        <translation>列呈锯齿形</translation>
    </message>
    <message>
        <source>H counts moves</source>
        <translation>H 数的是步数</translation>
    </message>
    <message>
        <source>The path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>“A*” (say A star) adds the two numbers. Their sum is called “F”.
Each cell now shows all three. G is at the top left, H is at the top right, and F is in the middle.</source>
        <translation>“A*”（读作 A 星）把这两个数相加，它们的和叫作“F”。
现在每个格子都显示这三个数：G 在左上，H 在右上，F 在中间。</translation>
    </message>
    <message>
        <source>The whole trip</source>
        <translation>全程</translation>
    </message>
    <message>
        <source>G is the way behind a cell, and H guesses the way ahead. So F guesses the cost of the whole trip.</source>
        <translation>G 是走到这个格子已花的代价，H 估计前面的路。所以 F 估计的是全程的代价。</translation>
    </message>
    <message>
        <source>The marked cell will have a G of 3 and an H of 9. What is its F?</source>
        <translation>标出的格子 G 将是 3，H 将是 9。它的 F 是多少？</translation>
    </message>
    <message>
        <source>6</source>
        <translation>6</translation>
    </message>
    <message>
        <source>F is a sum. Add G and H.</source>
        <translation>F 是两数之和。把 G 和 H 加起来。</translation>
    </message>
    <message>
        <source>9</source>
        <translation>9</translation>
    </message>
    <message>
        <source>That is H alone. Add the cost so far.</source>
        <translation>这只是 H。还要加上已花的代价。</translation>
    </message>
    <message>
        <source>12</source>
        <translation>12</translation>
    </message>
    <message>
        <source>F is 3 + 9.</source>
        <translation>F 是 3 + 9。</translation>
    </message>
    <message>
        <source>Lowest F first</source>
        <translation>F 最小的优先</translation>
    </message>
    <message>
        <source>A* always takes the waiting cell with the lowest F.</source>
        <translation>A* 总是从等候的格子中取出 F 最小的。</translation>
    </message>
    <message>
        <source>Click the cell that is taken next.</source>
        <translation>点击下一个被取出的格子。</translation>
    </message>
    <message>
        <source>Compare the big numbers in the blue cells, and pick the lowest.</source>
        <translation>比较蓝色格子里的大号数字，选最小的。</translation>
    </message>
    <message>
        <source>(3, 4) has an F of 10. All the others have 12.</source>
        <translation>(3, 4) 的 F 是 10，其他的都是 12。</translation>
    </message>
    <message>
        <source>Tempted too</source>
        <translation>同样被吸引</translation>
    </message>
    <message>
        <source>A* runs into the dead end too, because those cells promise a trip of only 10.
The wall breaks that promise. Now the lowest F that waits is 12.</source>
        <translation>A* 也走进了死胡同，因为从这些格子看，全程只要 10。
墙让这个希望落了空。现在等候的格子中，最小的 F 是 12。</translation>
    </message>
    <message>
        <source>A second chance</source>
        <translation>第二次机会</translation>
    </message>
    <message>
        <source>A move away from the goal adds to both G and H, so F rises. Once the lower ones are used up, such cells get their turn.
Here A* takes (0, 6), with an F of 14. Greedy search never did.</source>
        <translation>背离终点走一步，G 和 H 都增加，所以 F 会升高。等 F 更小的格子取完，就轮到这些格子了。
这里 A* 取出了 F 为 14 的 (0, 6)。贪心搜索从未取出过它。</translation>
    </message>
    <message>
        <source>The cheapest path</source>
        <translation>最省路径</translation>
    </message>
    <message>
        <source>A* finds the path that costs 14, as Dijkstra&apos;s search did.
But it takes only 33 cells, and not 62. Cells that lead away from the goal have a high F, so most of them are never taken.</source>
        <translation>和 Dijkstra 搜索一样，A* 找到了代价为 14 的路径。
但它只取出 33 个格子，而不是 62 个。背离终点的格子 F 较大，所以大多不会被取出。</translation>
    </message>
    <message>
        <source>Why it is sure</source>
        <translation>为什么可靠</translation>
    </message>
    <message>
        <source>Walls can only make a trip dearer, so H is never too high. A trip that goes on from a cell costs at least its F.</source>
        <translation>墙只会让行程更贵，所以 H 从不偏高。从一个格子继续走下去，全程的代价至少是它的 F。</translation>
    </message>
    <message>
        <source>(2, 1) still waits, with an F of 16. Could it lead to a path cheaper than 14?</source>
        <translation>(2, 1) 还在等候，F 为 16。经过它能找到代价低于 14 的路径吗？</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Even with no wall ahead, that trip would cost 16.</source>
        <translation>即使前面没有墙，那样走的代价也要 16。</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>It costs 16 at best. No waiting cell has an F below 14, so A* can stop.</source>
        <translation>它最少也要 16。等候的格子中没有 F 低于 14 的，所以 A* 可以停下。</translation>
    </message>
    <message>
        <source>The first way in</source>
        <translation>最先找到的路</translation>
    </message>
    <message>
        <source>A* has just opened (3, 0), from the cell below it. That way in costs 34.
But the first way found into a cell is not always the cheapest.</source>
        <translation>A* 刚从下方的格子开放了 (3, 0)。这样走过来的代价是 34。
但通往一个格子的路，最先找到的不一定最省。</translation>
    </message>
    <message>
        <source>Another way in</source>
        <translation>另一条路</translation>
    </message>
    <message>
        <source>Next, A* will take (2, 1), whose G is 14. From there, (3, 0) is one diagonal move away.</source>
        <translation>接下来，A* 将取出 G 为 14 的 (2, 1)。从那里斜走一步就到 (3, 0)。</translation>
    </message>
    <message>
        <source>What does this way into (3, 0) cost?</source>
        <translation>这样走到 (3, 0) 的代价是多少？</translation>
    </message>
    <message>
        <source>24</source>
        <translation>24</translation>
    </message>
    <message>
        <source>A diagonal costs 14, not 10.</source>
        <translation>斜走一步的代价是 14，不是 10。</translation>
    </message>
    <message>
        <source>28</source>
        <translation>28</translation>
    </message>
    <message>
        <source>It is 14 + 14, which is less than 34.</source>
        <translation>是 14 + 14，比 34 小。</translation>
    </message>
    <message>
        <source>48</source>
        <translation>48</translation>
    </message>
    <message>
        <source>Start from the G of (2, 1), not from that of (3, 0).</source>
        <translation>要从 (2, 1) 的 G 算起，而不是 (3, 0) 的。</translation>
    </message>
    <message>
        <source>Keep the cheaper one</source>
        <translation>留下更省的</translation>
    </message>
    <message>
        <source>The new way is cheaper, so (3, 0) is “improved”. Its G drops to 28, and its arrow turns to its new parent.
Its F drops too, so it moves up the open list.</source>
        <translation>新的走法更省，所以 (3, 0) 得到“改进”。它的 G 降到 28，箭头转向新的父格。
它的 F 也随之降低，所以它在开放列表中排得更靠前。</translation>
    </message>
    <message>
        <source>The cheapest path runs through that very cell, and costs 72.
By the first way in, it would cost 6 more. A search that forgets to improve cells can miss the cheapest path.</source>
        <translation>最省路径正好经过这个格子，代价是 72。
若按最先找到的路走，就要多花 6。搜索如果忘了改进格子，就可能错过最省路径。</translation>
    </message>
    <message>
        <source>Two searches</source>
        <translation>两个搜索</translation>
    </message>
    <message>
        <source>A “bidirectional” search is two A* searches that take turns. One goes from the start towards the goal, and one from the goal towards the start.
Each has its own open list, and its own colours.</source>
        <translation>“双向”搜索是两个轮流进行的 A* 搜索。一个从起点搜向终点，另一个从终点搜向起点。
它们各有自己的开放列表和颜色。</translation>
    </message>
    <message>
        <source>They touch</source>
        <translation>相遇了</translation>
    </message>
    <message>
        <source>(8, 7) has now been reached from both sides. So there is a path through it, which costs 184.</source>
        <translation>现在两边都到达了 (8, 7)。所以有一条路径经过它，代价是 184。</translation>
    </message>
    <message>
        <source>Can the search stop now?</source>
        <translation>搜索现在可以停下吗？</translation>
    </message>
    <message>
        <source>A waiting cell with a lower F could still lead to a cheaper path.</source>
        <translation>F 更小的等候格子仍可能通向更省的路径。</translation>
    </message>
    <message>
        <source>Cells with an F below 184 still wait, so a cheaper path may turn up.</source>
        <translation>还有 F 低于 184 的格子在等候，所以可能出现更省的路径。</translation>
    </message>
    <message>
        <source>It stops when it takes a cell whose F is no lower than the best path so far. Nothing on that list can do better.
The path costs 164.</source>
        <translation>当取出的格子的 F 不低于目前最佳路径的代价时，搜索就停下。那个列表里不会有更好的了。
路径的代价是 164。</translation>
    </message>
    <message>
        <source>Here the two searches take 60 cells between them. A* alone takes 82.
On many maps it is the other way round, so measure before you choose.</source>
        <translation>这里两个搜索共取出 60 个格子，单独的 A* 要取出 82 个。
在许多地图上情况正相反，所以先测一测再选。</translation>
    </message>
    <message>
        <source>The open list</source>
        <translation>开放列表</translation>
    </message>
    <message>
        <source>A search keeps a list of the cells that it has found, but not yet looked around. This is the “open list”. The cells on it “wait” for their turn.
At first, only the start waits.</source>
        <translation>搜索用一个列表记下已经发现、但还没查看过四周的格子。这就是“开放列表”。其中的格子在排队“等候”。
一开始，只有起点在等候。</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>一步</translation>
    </message>
    <message>
        <source>In each “step”, the search takes one cell off the list and looks at its neighbours. This is called “expanding” the cell.
Each new neighbour is “opened”: it joins the list, and turns blue. Its number counts the moves from the start.</source>
        <translation>在每一“步”中，搜索从列表里取出一个格子，查看它的邻居。这叫作“扩展”这个格子。
每个新邻居都被“开放”：它加入列表，变成蓝色。上面的数字是从起点过来的移动次数。</translation>
    </message>
    <message>
        <source>Wait your turn</source>
        <translation>排队等候</translation>
    </message>
    <message>
        <source>“Breadth-first” search takes the cell that has waited longest, as in a queue. These four joined in the order up, right, down, left.</source>
        <translation>“广度优先”搜索像排队一样，取出等得最久的格子。这四个是按上、右、下、左的顺序加入的。</translation>
    </message>
    <message>
        <source>Which blue cell joined first? Up comes before right, down and left.</source>
        <translation>哪个蓝色格子最先加入？上排在右、下、左之前。</translation>
    </message>
    <message>
        <source>(2, 2) is above the start, so it joined the list first.</source>
        <translation>(2, 2) 在起点上方，所以它最先加入列表。</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>一圈又一圈</translation>
    </message>
    <message>
        <source>A cell that has been taken is “closed”, and turns yellow. The search spreads in rings: first all the cells 1 move away, then all those 2 away.</source>
        <translation>取出过的格子就被“关闭”，变成黄色。搜索一圈圈向外扩散：先是移动 1 次能到的所有格子，再是移动 2 次能到的。</translation>
    </message>
    <message>
        <source>What number will (3, 0) get?</source>
        <translation>(3, 0) 会得到什么数字？</translation>
    </message>
    <message>
        <source>3</source>
        <translation>3</translation>
    </message>
    <message>
        <source>The blue cells beside it have 3. It takes one more move to get here.</source>
        <translation>它旁边的蓝色格子是 3。到这里还要再移动一次。</translation>
    </message>
    <message>
        <source>4</source>
        <translation>4</translation>
    </message>
    <message>
        <source>It is one move beyond a cell with 3.</source>
        <translation>它比数字为 3 的格子多一次移动。</translation>
    </message>
    <message>
        <source>5</source>
        <translation>5</translation>
    </message>
    <message>
        <source>Look at the blue cells beside it, and add just one move.</source>
        <translation>看看它旁边的蓝色格子，只加一次移动。</translation>
    </message>
    <message>
        <source>The way back</source>
        <translation>回去的路</translation>
    </message>
    <message>
        <source>Each cell remembers the cell that opened it: its “parent”. A small arrow points there.</source>
        <translation>每个格子都记得是哪个格子开放了它，那就是它的“父格”。小箭头指向那里。</translation>
    </message>
    <message>
        <source>Click the parent of the marked cell, (5, 1).</source>
        <translation>点击标出的格子 (5, 1) 的父格。</translation>
    </message>
    <message>
        <source>Follow the arrow in the marked cell for one move.</source>
        <translation>顺着标出的格子里的箭头移动一次。</translation>
    </message>
    <message>
        <source>(5, 1) was opened from (4, 1), so its arrow points left.</source>
        <translation>(5, 1) 是从 (4, 1) 开放的，所以它的箭头指向左边。</translation>
    </message>
    <message>
        <source>The search ends when it takes the goal. Follow the parents back from there, and you have the path.
It has 9 moves. No path has fewer, or an earlier ring would have held the goal.</source>
        <translation>取出终点时，搜索就结束了。从那里沿着父格往回走，就得到了路径。
它有 9 次移动。没有哪条路径的移动更少，否则终点就会出现在更早的一圈里。</translation>
    </message>
    <message>
        <source>No way through</source>
        <translation>无路可走</translation>
    </message>
    <message>
        <source>What if there is no path? Click cells to add walls. Click one of yours to take it back.</source>
        <translation>如果没有路径会怎样？点击格子可以加墙，点击自己加的墙可以撤掉它。</translation>
    </message>
    <message>
        <source>With three walls, cut the goal off from the start.</source>
        <translation>用三堵墙把终点和起点隔开。</translation>
    </message>
    <message>
        <source>There is still a path. The long wall has a gap at each end.</source>
        <translation>仍然有路径。长墙的两端各有一个缺口。</translation>
    </message>
    <message>
        <source>The open list ran empty before the goal was taken. That is how a search knows that there is no path.</source>
        <translation>还没取出终点，开放列表就空了。搜索就是这样知道没有路径的。</translation>
    </message>
    <message>
        <source>What you know</source>
        <translation>你学到了什么</translation>
    </message>
    <message>
        <source>Every search in this course works like this. It takes a waiting cell, opens its neighbours, and does that again.
Searches differ in which cell they take next. The next lesson shows why that matters.</source>
        <translation>本课程中的每种搜索都是这样工作的：取出一个等候的格子，开放它的邻居，如此反复。
各种搜索的区别在于下一个取出哪个格子。下一课会说明这为什么重要。</translation>
    </message>
    <message>
        <source>Keep clear of walls</source>
        <translation>不碰墙</translation>
    </message>
    <message>
        <source>A diagonal move passes between two cells. May one of them be a wall? That is for a “corner rule” to say.
The usual rule says no: both must be free. This path costs 106.</source>
        <translation>斜走时要从两个格子之间经过。其中一个可以是墙吗？这由“切角规则”决定。
通常的规则是不行：两个都必须空着。这条路径的代价是 106。</translation>
    </message>
    <message>
        <source>A looser rule needs only one of the two cells to be free.
Now the path shaves the end of the wall, and costs 100. A wide walker would scrape it there.</source>
        <translation>宽松一些的规则只要求两个格子中有一个空着。
现在路径贴着墙的尽头走，代价是 100。身形较宽的行人会在那里蹭到墙。</translation>
    </message>
    <message>
        <source>The loosest rule needs neither cell to be free. The path slips through a crack, and costs 78.</source>
        <translation>最宽松的规则不要求任何一个格子空着。路径从缝里溜了过去，代价是 78。</translation>
    </message>
    <message>
        <source>In your game, this wall must keep people out. Which rule will not do?</source>
        <translation>在你的游戏里，这堵墙必须把人挡住。哪条规则不能用？</translation>
    </message>
    <message>
        <source>Both cells must be free</source>
        <translation>两个格子都必须空着</translation>
    </message>
    <message>
        <source>That rule never lets a diagonal touch a wall.</source>
        <translation>这条规则从不让斜走碰到墙。</translation>
    </message>
    <message>
        <source>One cell must be free</source>
        <translation>必须有一个格子空着</translation>
    </message>
    <message>
        <source>That rule shaves corners, but never passes between two walls.</source>
        <translation>这条规则会贴着墙角走，但从不从两堵墙之间穿过。</translation>
    </message>
    <message>
        <source>Neither need be free</source>
        <translation>两个都不必空着</translation>
    </message>
    <message>
        <source>Under that rule, a slanting wall is no wall at all.</source>
        <translation>按这条规则，斜向的墙形同虚设。</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>最新的优先</translation>
    </message>
    <message>
        <source>“Depth-first” search takes the cell that joined the list last. Its list is a “stack”, like a pile of plates.
The number in a cell is its “depth”: how many moves the search made to get there.</source>
        <translation>“深度优先”搜索取出最后加入列表的格子。它的列表是一个“栈”，就像一摞盘子。
格子里的数字是它的“深度”：搜索移动了多少次才到那里。</translation>
    </message>
    <message>
        <source>Top of the pile</source>
        <translation>最上面的一个</translation>
    </message>
    <message>
        <source>These four joined in the order up, right, down, left.</source>
        <translation>这四个是按上、右、下、左的顺序加入的。</translation>
    </message>
    <message>
        <source>That one joined first. Breadth-first search would take it.</source>
        <translation>这个是最先加入的。广度优先搜索才会取它。</translation>
    </message>
    <message>
        <source>Which of the blue cells joined last?</source>
        <translation>哪个蓝色格子是最后加入的？</translation>
    </message>
    <message>
        <source>(0, 2) is left of the start, so it joined last.</source>
        <translation>(0, 2) 在起点左边，所以它最后加入。</translation>
    </message>
    <message>
        <source>Ever deeper</source>
        <translation>越走越深</translation>
    </message>
    <message>
        <source>The newest cells are neighbours of the one just taken. So the search follows one trail as far as it can.
It goes back to an older cell only at a dead end.</source>
        <translation>最新的格子是刚取出的那个格子的邻居。所以搜索会沿着一条路尽量往前走。
只有走进死胡同，它才回到较早的格子。</translation>
    </message>
    <message>
        <source>Any path will do</source>
        <translation>有路就行</translation>
    </message>
    <message>
        <source>It does reach the goal, by a path of 18 moves. Breadth-first search finds one of 10.</source>
        <translation>它确实到达了终点，路径有 18 次移动。广度优先搜索找到的只有 10 次。</translation>
    </message>
    <message>
        <source>What does depth-first search promise?</source>
        <translation>深度优先搜索能保证什么？</translation>
    </message>
    <message>
        <source>The fewest moves</source>
        <translation>移动次数最少</translation>
    </message>
    <message>
        <source>Its path has 18 moves, where 10 would do.</source>
        <translation>它的路径有 18 次移动，而 10 次就够了。</translation>
    </message>
    <message>
        <source>Some path, if there is one</source>
        <translation>只要有路径，就能找到一条</translation>
    </message>
    <message>
        <source>It takes no cell twice, so it must come to the goal in the end.</source>
        <translation>它不会两次取出同一个格子，所以最终一定会到达终点。</translation>
    </message>
    <message>
        <source>The least work</source>
        <translation>工作量最少</translation>
    </message>
    <message>
        <source>It was lucky here. It can wander over the whole map first.</source>
        <translation>这次是它运气好。它可能先把整张地图逛个遍。</translation>
    </message>
    <message>
        <source>Next door</source>
        <translation>就在隔壁</translation>
    </message>
    <message>
        <source>Click a cell to move the goal there.</source>
        <translation>点击一个格子，把终点移到那里。</translation>
    </message>
    <message>
        <source>Put the goal where the search takes more than 30 cells to find it.</source>
        <translation>把终点放到一个位置，让搜索取出超过 30 个格子才找到它。</translation>
    </message>
    <message>
        <source>That took %1. Which neighbour of the start is at the bottom of the stack?</source>
        <translation>这次取出了 %1 个。起点的哪个邻居在栈底？</translation>
    </message>
    <message>
        <source>The goal can be near the start, and still be found very late.</source>
        <translation>终点即使离起点很近，也可能很晚才被找到。</translation>
    </message>
    <message>
        <source>Eight neighbours</source>
        <translation>八个邻居</translation>
    </message>
    <message>
        <source>Many games also allow a “diagonal” move, across a corner. A cell then has eight neighbours.
A diagonal is about 1.4 times as long as a straight move. To keep whole numbers, we charge 10 for straight and 14 for diagonal.</source>
        <translation>许多游戏还允许“斜走”，即沿对角移动。这样一个格子就有八个邻居。
斜走一步的长度约为直走的 1.4 倍。为了只用整数，我们把直走的代价定为 10，斜走定为 14。</translation>
    </message>
    <message>
        <source>Adding up G</source>
        <translation>算出 G</translation>
    </message>
    <message>
        <source>G is still the sum of the moves so far.</source>
        <translation>G 仍是到目前为止各次移动的代价之和。</translation>
    </message>
    <message>
        <source>What do these three moves cost?</source>
        <translation>这三次移动的代价是多少？</translation>
    </message>
    <message>
        <source>30</source>
        <translation>30</translation>
    </message>
    <message>
        <source>Two of the moves are diagonal, and cost 14 each.</source>
        <translation>其中两次是斜走，每次的代价是 14。</translation>
    </message>
    <message>
        <source>38</source>
        <translation>38</translation>
    </message>
    <message>
        <source>It is 14 + 14 + 10.</source>
        <translation>是 14 + 14 + 10。</translation>
    </message>
    <message>
        <source>42</source>
        <translation>42</translation>
    </message>
    <message>
        <source>The last move is straight, and costs only 10.</source>
        <translation>最后一次是直走，代价只有 10。</translation>
    </message>
    <message>
        <source>A new guess</source>
        <translation>新的估计</translation>
    </message>
    <message>
        <source>H must allow for diagonals too. Go diagonally until you are level with the goal, then straight. This is the “octile” distance.
From (2, 1) that is one diagonal and four straight moves: 14 + 40 = 54.</source>
        <translation>H 也得考虑斜走。先斜走到与终点同行或同列，再直走。这就是“八向”距离。
从 (2, 1) 出发是一次斜走加四次直走：14 + 40 = 54。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>The marked cell is 2 columns and 2 rows from the goal.</source>
        <translation>标出的格子与终点相隔 2 列、2 行。</translation>
    </message>
    <message>
        <source>What is its H?</source>
        <translation>它的 H 是多少？</translation>
    </message>
    <message>
        <source>20</source>
        <translation>20</translation>
    </message>
    <message>
        <source>Two moves, yes. But they are diagonal.</source>
        <translation>是两次移动没错，但都是斜走。</translation>
    </message>
    <message>
        <source>Two diagonals cost 14 each.</source>
        <translation>两次斜走，每次的代价是 14。</translation>
    </message>
    <message>
        <source>40</source>
        <translation>40</translation>
    </message>
    <message>
        <source>That is four straight moves. Diagonals are cheaper.</source>
        <translation>这是四次直走。斜走更省。</translation>
    </message>
    <message>
        <source>The same A*</source>
        <translation>还是那个 A*</translation>
    </message>
    <message>
        <source>Nothing else changes. A* still takes the lowest F, and stops when it takes the goal.
This path costs 76. The way under the wall costs just the same.</source>
        <translation>其他都没变。A* 仍然取出 F 最小的格子，取出终点时停下。
这条路径的代价是 76。从墙下方绕行的代价也一样。</translation>
    </message>
    <message>
        <source>Mud is slow</source>
        <translation>泥地难走</translation>
    </message>
    <message>
        <source>Ground comes in kinds, called “terrain”. A move onto dry ground costs 1. A move into mud costs 3.</source>
        <translation>地面有不同的种类，叫作“地形”。走进干地的代价是 1，走进泥地是 3。</translation>
    </message>
    <message>
        <source>What does the straight walk to the goal cost?</source>
        <translation>径直走到终点的代价是多少？</translation>
    </message>
    <message>
        <source>That is how many moves it has. Three of them go into mud.</source>
        <translation>这是移动的次数。其中有三次走进泥地。</translation>
    </message>
    <message>
        <source>Three dry moves cost 3, and three muddy ones cost 9.</source>
        <translation>三次走进干地，代价共 3；三次走进泥地，代价共 9。</translation>
    </message>
    <message>
        <source>18</source>
        <translation>18</translation>
    </message>
    <message>
        <source>Only three of its moves go into mud. The others cost 1 each.</source>
        <translation>只有三次移动走进泥地，其余每次的代价是 1。</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>移动最少</translation>
    </message>
    <message>
        <source>Breadth-first search counts only moves, so it walks straight through the mud.
Its path has 6 moves, and costs 12. We can do better if we count costs.</source>
        <translation>广度优先搜索只数移动次数，所以它径直穿过泥地。
它的路径有 6 次移动，代价是 12。如果改为计算代价，就能做得更好。</translation>
    </message>
    <message>
        <source>G: the cost so far</source>
        <translation>G：已花的代价</translation>
    </message>
    <message>
        <source>“G” is the cost of the best way found so far from the start to a cell. Each cell now shows its G.
(3, 3) has a G of 1. A move into mud costs 3. So (4, 3) gets a G of 1 + 3 = 4.</source>
        <translation>“G”是目前找到的从起点到某个格子的最佳走法的代价。现在每个格子都显示它的 G。
(3, 3) 的 G 是 1，走进泥地的代价是 3，所以 (4, 3) 的 G 是 1 + 3 = 4。</translation>
    </message>
    <message>
        <source>Lowest G first</source>
        <translation>G 最小的优先</translation>
    </message>
    <message>
        <source>“Dijkstra&apos;s search” always takes the waiting cell with the lowest G.</source>
        <translation>“Dijkstra 搜索”总是从等候的格子中取出 G 最小的。</translation>
    </message>
    <message>
        <source>Compare the numbers in the blue cells, and pick the lowest.</source>
        <translation>比较蓝色格子里的数字，选最小的。</translation>
    </message>
    <message>
        <source>(2, 2) has a G of 1. Every other waiting cell has more.</source>
        <translation>(2, 2) 的 G 是 1，其他等候的格子都比它大。</translation>
    </message>
    <message>
        <source>Mud has to wait</source>
        <translation>泥地得等一等</translation>
    </message>
    <message>
        <source>(4, 3) is near the start, but its G is 4. It had to wait for every cell with a lower G. Now it is next.</source>
        <translation>(4, 3) 离起点很近，但它的 G 是 4。它得等所有 G 更小的格子先取出。现在轮到它了。</translation>
    </message>
    <message>
        <source>What G will (5, 3) get from it?</source>
        <translation>从它走过去，(5, 3) 的 G 会是多少？</translation>
    </message>
    <message>
        <source>That is the last move alone. Add the G of (4, 3).</source>
        <translation>这只是最后一次移动的代价。还要加上 (4, 3) 的 G。</translation>
    </message>
    <message>
        <source>(5, 3) is mud, so the move into it costs more than 1.</source>
        <translation>(5, 3) 是泥地，所以走进去的代价不止 1。</translation>
    </message>
    <message>
        <source>7</source>
        <translation>7</translation>
    </message>
    <message>
        <source>It is 4 so far, and 3 for the move into mud.</source>
        <translation>已花的代价是 4，走进泥地再加 3。</translation>
    </message>
    <message>
        <source>The way round</source>
        <translation>绕行</translation>
    </message>
    <message>
        <source>The search spreads fast on dry ground and slowly in mud. It reaches the goal by the way round, which costs 10.
It takes cheap cells before dear ones, so it always finds a cheapest path.</source>
        <translation>搜索在干地上扩散得快，在泥地里扩散得慢。它绕行到达终点，代价是 10。
它先取代价低的格子，后取代价高的，所以总能找到最省路径。</translation>
    </message>
    <message>
        <source>Dry the mud</source>
        <translation>把泥地变干</translation>
    </message>
    <message>
        <source>Click a muddy cell to make it dry ground.</source>
        <translation>点击一个泥地格子，把它变成干地。</translation>
    </message>
    <message>
        <source>Dry two cells so that a path costs less than 10.</source>
        <translation>把两个格子变干，让某条路径的代价低于 10。</translation>
    </message>
    <message>
        <source>The cheapest path still costs %1. Try the straight line from the start to the goal.</source>
        <translation>最省路径的代价仍有 %1。试试从起点到终点的那条直线。</translation>
    </message>
    <message>
        <source>The straight way now costs 8, and the search finds it.</source>
        <translation>现在直走的代价是 8，搜索找到了这条路。</translation>
    </message>
    <message>
        <source>So much work</source>
        <translation>工作量真大</translation>
    </message>
    <message>
        <source>Dijkstra&apos;s search took 58 cells to find this path. It even searched to the left, away from the goal.
It never asks where the goal is. The next search does.</source>
        <translation>为了找到这条路径，Dijkstra 搜索取出了 58 个格子。它甚至背离终点，搜到了左边。
它从不问终点在哪里。下一种搜索会问。</translation>
    </message>
    <message>
        <source>Search from the goal</source>
        <translation>从终点开始搜索</translation>
    </message>
    <message>
        <source>A robot finds new walls near itself, which is where LPA* has most to mend.
So “D* Lite” runs LPA* from the goal. Each settled g is then the cost still to go.</source>
        <translation>机器人总是在自己附近发现新的墙，而这正是 LPA* 修补起来最费事的地方。
所以“D* Lite”从终点开始运行 LPA*。这样，每个已确定的 g 就是剩余的代价。</translation>
    </message>
    <message>
        <source>Walk on</source>
        <translation>往前走</translation>
    </message>
    <message>
        <source>The path costs 140. The cost still to go from a cell stays true as the robot walks. Click a cell to move the start there.</source>
        <translation>路径的代价是 140。机器人行走时，从各个格子出发的剩余代价依然成立。点击一个格子，把起点移到那里。</translation>
    </message>
    <message>
        <source>Move the start along the path, so that less than 110 is left.</source>
        <translation>沿路径移动起点，让剩余的代价低于 110。</translation>
    </message>
    <message>
        <source>Now there is no path at all. Leave a way through.</source>
        <translation>现在完全没有路径了。请留出一条通路。</translation>
    </message>
    <message>
        <source>From there it costs %1. Go further along the line.</source>
        <translation>从那里出发的代价是 %1。沿着这条线再往前一些。</translation>
    </message>
    <message>
        <source>That took %1 steps. Stay on the path, whose costs are known.</source>
        <translation>这用了 %1 步。请留在路径上，那里的代价是已知的。</translation>
    </message>
    <message>
        <source>There was little or nothing to search. The old costs still hold.</source>
        <translation>几乎不用搜索，甚至完全不用。原来的代价仍然成立。</translation>
    </message>
    <message>
        <source>A surprise</source>
        <translation>意外</translation>
    </message>
    <message>
        <source>Now the robot finds a wall that it did not know of. Click a cell to put one there.</source>
        <translation>现在机器人发现了一堵原先不知道的墙。点击一个格子，在那里放一堵墙。</translation>
    </message>
    <message>
        <source>Make the path dearer, with fewer than 20 steps of mending.</source>
        <translation>让路径变贵，且修补少于 20 步。</translation>
    </message>
    <message>
        <source>The path still costs %1. Put the wall where the path has to bend round it.</source>
        <translation>路径的代价仍是 %1。把墙放在能迫使路径绕行的地方。</translation>
    </message>
    <message>
        <source>That took %1 steps. Try a wall nearer the start.</source>
        <translation>这用了 %1 步。试试把墙放得离起点近一些。</translation>
    </message>
    <message>
        <source>Costs are counted from the goal, so a wall near the robot spoils few of them.</source>
        <translation>代价是从终点算起的，所以机器人附近的墙只会让少数代价失效。</translation>
    </message>
    <message>
        <source>A search that works</source>
        <translation>正确的搜索</translation>
    </message>
    <message>
        <source>This is A* after its first step, with four moves. Mud costs 3. Every number here is right.
Each of the next pages runs a program with one mistake in it: a “bug”. Check its numbers as you would your own.</source>
        <translation>这是 A* 完成第一步后的样子，采用四向移动，泥地的代价是 3。这里的每个数都是对的。
接下来每一页运行的程序都有一处“错误”（bug）。像检查自己的计算一样检查它的数字。</translation>
    </message>
    <message>
        <source>The first program</source>
        <translation>第一个程序</translation>
    </message>
    <message>
        <source>This program has taken its first step. One of the four blue cells has the wrong G.</source>
        <translation>这个程序完成了第一步。四个蓝色格子中，有一个的 G 错了。</translation>
    </message>
    <message>
        <source>Click that cell.</source>
        <translation>点击那个格子。</translation>
    </message>
    <message>
        <source>Work out each G yourself. What does the move into that cell cost?</source>
        <translation>自己算一算每个 G。走进那个格子的代价是多少？</translation>
    </message>
    <message>
        <source>It is mud, so its G should be 3, not 1. This program ignores terrain.</source>
        <translation>它是泥地，所以 G 应该是 3，而不是 1。这个程序忽略了地形。</translation>
    </message>
    <message>
        <source>The second program</source>
        <translation>第二个程序</translation>
    </message>
    <message>
        <source>This one has also taken just one step. Look at G in the blue cells.</source>
        <translation>这个程序也只完成了一步。看看蓝色格子里的 G。</translation>
    </message>
    <message>
        <source>What is its bug?</source>
        <translation>它错在哪里？</translation>
    </message>
    <message>
        <source>It ignores terrain</source>
        <translation>它忽略了地形</translation>
    </message>
    <message>
        <source>Mud still costs 2 more than dry ground. But each G is too high by the same 5.</source>
        <translation>泥地的代价仍比干地多 2。但每个 G 都同样多了 5。</translation>
    </message>
    <message>
        <source>It adds to F, not to G</source>
        <translation>它在 F 上累加，而不是在 G 上</translation>
    </message>
    <message>
        <source>The start has an F of 5, and each G is 5 too high.</source>
        <translation>起点的 F 是 5，而每个 G 都多了 5。</translation>
    </message>
    <message>
        <source>It swaps G and H</source>
        <translation>它把 G 和 H 弄反了</translation>
    </message>
    <message>
        <source>Its H is right: (2, 2) is 4 columns from the goal.</source>
        <translation>它的 H 是对的：(2, 2) 与终点相隔 4 列。</translation>
    </message>
    <message>
        <source>The third program</source>
        <translation>第三个程序</translation>
    </message>
    <message>
        <source>Its G is right everywhere. But see which cells it has taken.</source>
        <translation>它的 G 处处都对。但看看它取出了哪些格子。</translation>
    </message>
    <message>
        <source>It sorts by H alone</source>
        <translation>它只按 H 排序</translation>
    </message>
    <message>
        <source>Then it would head for the goal, and not spread to the left.</source>
        <translation>那样它就会直奔终点，而不会向左扩散。</translation>
    </message>
    <message>
        <source>It sorts by G alone</source>
        <translation>它只按 G 排序</translation>
    </message>
    <message>
        <source>It spreads every way, like Dijkstra&apos;s search. It has left H out of F.</source>
        <translation>它像 Dijkstra 搜索一样向四面八方扩散。它的 F 漏掉了 H。</translation>
    </message>
    <message>
        <source>It walks through walls</source>
        <translation>它会穿墙</translation>
    </message>
    <message>
        <source>No wall has been opened.</source>
        <translation>没有哪堵墙被开放过。</translation>
    </message>
    <message>
        <source>The fourth program</source>
        <translation>第四个程序</translation>
    </message>
    <message>
        <source>Now there are eight moves, which should cost 10 and 14.</source>
        <translation>现在是八向移动，代价应该是 10 和 14。</translation>
    </message>
    <message>
        <source>Click a cell whose G is wrong.</source>
        <translation>点击一个 G 有错的格子。</translation>
    </message>
    <message>
        <source>That G is not wrong. Which moves should cost 14?</source>
        <translation>这个 G 没有错。哪些移动的代价应该是 14？</translation>
    </message>
    <message>
        <source>Its G should be 14. This program charges a diagonal as a straight move.</source>
        <translation>它的 G 应该是 14。这个程序把斜走的代价算成了直走的。</translation>
    </message>
    <message>
        <source>The fifth program</source>
        <translation>第五个程序</translation>
    </message>
    <message>
        <source>This program has just taken (2, 3), whose G is 14. Try the move from there into each blue cell beside it.</source>
        <translation>这个程序刚取出 G 为 14 的 (2, 3)。算一算从那里走进旁边每个蓝色格子的代价。</translation>
    </message>
    <message>
        <source>Click a cell whose G is too high.</source>
        <translation>点击一个 G 偏高的格子。</translation>
    </message>
    <message>
        <source>Add the move to 14. Where is that sum lower than the G in the cell?</source>
        <translation>把移动的代价加到 14 上。哪个格子里的 G 比这个和大？</translation>
    </message>
    <message>
        <source>(2, 4) should have dropped to 24, and (3, 4) to 28. This program never improves a cell.</source>
        <translation>(2, 4) 本应降到 24，(3, 4) 本应降到 28。这个程序从不改进格子。</translation>
    </message>
    <message>
        <source>Your own program</source>
        <translation>你自己的程序</translation>
    </message>
    <message>
        <source>To find a bug, look for the first number that is wrong. All that follows may be wrong because of it.
When you write your own A*, have it print each cell that it takes. Drop that file on the map, and Pathglass finds the first wrong step.</source>
        <translation>要找出错误，就找第一个不对的数。后面的一切都可能因它而错。
自己写 A* 时，让它输出取出的每个格子。把那个文件拖到地图上，Pathglass 就会找出第一个出错的步骤。</translation>
    </message>
    <message>
        <source>The goal is in sight</source>
        <translation>终点在望</translation>
    </message>
    <message>
        <source>This goal lies in water, where a move costs five times as much. A* has just opened it, by a diagonal, with a G of 98.</source>
        <translation>这个终点在水里，那里移动的代价是五倍。A* 刚从斜向开放了它，G 为 98。</translation>
    </message>
    <message>
        <source>Can A* stop now?</source>
        <translation>A* 现在可以停下吗？</translation>
    </message>
    <message>
        <source>Other cells wait with an F below 98. One of them may lead to a cheaper way in.</source>
        <translation>还有 F 低于 98 的格子在等候。其中某个也许通向更省的走法。</translation>
    </message>
    <message>
        <source>Other cells wait with an F below 98, so there may be a cheaper way in.</source>
        <translation>还有 F 低于 98 的格子在等候，所以可能有更省的走法。</translation>
    </message>
    <message>
        <source>A cheaper way in</source>
        <translation>更省的走法</translation>
    </message>
    <message>
        <source>One step later, A* takes (4, 4). A straight move into the water costs 50, where the diagonal cost 70.
So the goal is improved, from 98 to 88.</source>
        <translation>一步之后，A* 取出 (4, 4)。直走进水里的代价是 50，而斜走是 70。
于是终点得到改进，从 98 降到 88。</translation>
    </message>
    <message>
        <source>The goal waits like any other cell. When it is taken, no waiting cell has a lower F, so nothing can beat it.
The path costs 88. Stopping at first sight would have cost 10 more.</source>
        <translation>终点和其他格子一样要等候。它被取出时，等候的格子中没有 F 更小的，所以不会有更好的走法。
路径的代价是 88。如果一看到终点就停下，就要多花 10。</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>D</source>
        <translation>D</translation>
    </message>
    <message>
        <source>E</source>
        <translation>E</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>Nodes and edges</source>
        <translation>节点和边</translation>
    </message>
    <message>
        <source>Not every map is made of squares. A “graph” is a set of places, called “nodes”, joined by “edges”. The number on an edge is its cost.</source>
        <translation>地图不都是由方块组成的。“图”由一些地点组成，这些地点叫作“节点”，由“边”连接起来。边上的数字是它的代价。</translation>
    </message>
    <message>
        <source>What does the path S, B, D, T cost?</source>
        <translation>路径 S、B、D、T 的代价是多少？</translation>
    </message>
    <message>
        <source>That is how many edges it has. Add the numbers on them.</source>
        <translation>这是边的条数。把边上的数字加起来。</translation>
    </message>
    <message>
        <source>11</source>
        <translation>11</translation>
    </message>
    <message>
        <source>It is 2 + 7 + 2.</source>
        <translation>是 2 + 7 + 2。</translation>
    </message>
    <message>
        <source>Add only the edges from S to B, from B to D and from D to T.</source>
        <translation>只加从 S 到 B、从 B 到 D 和从 D 到 T 这几条边。</translation>
    </message>
    <message>
        <source>The same search</source>
        <translation>同样的搜索</translation>
    </message>
    <message>
        <source>A* works on a graph just as before. The neighbours of a node are those at the far ends of its edges.
There are no columns to count, so each node comes with its own H. That of S is 8.</source>
        <translation>A* 在图上的做法和之前一样。一个节点的邻居，就是它各条边另一端的节点。
这里没有列可数，所以每个节点都自带 H。S 的 H 是 8。</translation>
    </message>
    <message>
        <source>A* has taken S, and opened both its neighbours.</source>
        <translation>A* 已取出 S，并开放了它的两个邻居。</translation>
    </message>
    <message>
        <source>Click the node that is taken next.</source>
        <translation>点击下一个被取出的节点。</translation>
    </message>
    <message>
        <source>Compare F in the two waiting nodes, and pick the lower.</source>
        <translation>比较两个等候节点的 F，选较小的。</translation>
    </message>
    <message>
        <source>B has an F of 2 + 7 = 9, and C has 5 + 5 = 10.</source>
        <translation>B 的 F 是 2 + 7 = 9，C 的是 5 + 5 = 10。</translation>
    </message>
    <message>
        <source>A better way to C</source>
        <translation>到 C 的更好走法</translation>
    </message>
    <message>
        <source>The edge from S to C costs 5. The way by B costs only 2 + 2 = 4, so C is improved.</source>
        <translation>从 S 到 C 的边代价是 5。经过 B 只要 2 + 2 = 4，所以 C 得到改进。</translation>
    </message>
    <message>
        <source>The search tree</source>
        <translation>搜索树</translation>
    </message>
    <message>
        <source>The “search tree” has the start at the top, and under each node the ones opened from it.
C is in it twice, for two ways into C were found. The dearer one was beaten.</source>
        <translation>“搜索树”的顶端是起点，每个节点下面是从它开放的节点。
C 出现了两次，因为找到了两条通往 C 的路。较贵的那条被淘汰了。</translation>
    </message>
    <message>
        <source>A* stops when it takes T. The parents lead back to the start, and give the path S, B, C, E, T. It costs 10.</source>
        <translation>A* 取出 T 时停下。沿父节点回到起点，就得到路径 S、B、C、E、T，代价是 10。</translation>
    </message>
    <message>
        <source>Click the node that was opened, but never taken.</source>
        <translation>点击那个被开放过、却从未被取出的节点。</translation>
    </message>
    <message>
        <source>Look on the graph for the node that still waits.</source>
        <translation>在图上找找还在等候的节点。</translation>
    </message>
    <message>
        <source>Its F is 11, and the goal was taken with 10.</source>
        <translation>它的 F 是 11，而终点被取出时 F 是 10。</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>死胡同</translation>
    </message>
    <message>
        <source>The door at (8, 4) is now shut. Greedy search does not know that, for H ignores walls.
Each move to the right lowers H, so it runs to the far end.</source>
        <translation>(8, 4) 处的门现在关上了。贪心搜索并不知道，因为 H 无视墙。
每向右走一步 H 都会变小，所以它一直跑到了尽头。</translation>
    </message>
    <message>
        <source>Backing out</source>
        <translation>退出来</translation>
    </message>
    <message>
        <source>It can get no closer here. But it still follows its one rule: lowest H first.</source>
        <translation>在这里它无法再靠近了。但它仍遵守唯一的规则：H 最小的优先。</translation>
    </message>
    <message>
        <source>It takes the lowest H, even in a dead end.</source>
        <translation>即使在死胡同里，它也取 H 最小的。</translation>
    </message>
    <message>
        <source>(7, 3) has an H of 4. It looks close, though it leads nowhere.</source>
        <translation>(7, 3) 的 H 是 4。它看起来很近，其实走不通。</translation>
    </message>
    <message>
        <source>Over the top</source>
        <translation>从上方绕过</translation>
    </message>
    <message>
        <source>Greedy search fills the dead end, then climbs out over the top.
It does reach the goal. Its path costs 16.</source>
        <translation>贪心搜索填满了死胡同，然后从上方绕了出去。
它确实到达了终点，路径的代价是 16。</translation>
    </message>
    <message>
        <source>A cheaper way</source>
        <translation>更省的走法</translation>
    </message>
    <message>
        <source>Dijkstra&apos;s search goes underneath, for only 14. But it takes 62 cells, where greedy took 29.</source>
        <translation>Dijkstra 搜索从下方走，代价只有 14。但它取出了 62 个格子，而贪心只取出 29 个。</translation>
    </message>
    <message>
        <source>Why did greedy miss this path?</source>
        <translation>贪心为什么错过了这条路径？</translation>
    </message>
    <message>
        <source>It added the costs wrongly</source>
        <translation>它把代价加错了</translation>
    </message>
    <message>
        <source>It does not go by costs at all. It looks only at H.</source>
        <translation>它根本不按代价来选，只看 H。</translation>
    </message>
    <message>
        <source>It ignores the cost so far</source>
        <translation>它不管已花的代价</translation>
    </message>
    <message>
        <source>It asks how close a cell looks, never what it cost to get there.</source>
        <translation>它只问格子看起来有多近，从不问走到那里花了多少。</translation>
    </message>
    <message>
        <source>It never found (0, 5)</source>
        <translation>它没发现 (0, 5)</translation>
    </message>
    <message>
        <source>It did open (0, 5). That cell just looked too far from the goal.</source>
        <translation>它确实开放了 (0, 5)。只是那个格子看起来离终点太远。</translation>
    </message>
    <message>
        <source>The best of both</source>
        <translation>兼取两者之长</translation>
    </message>
    <message>
        <source>Dijkstra&apos;s search goes by G. It is sure, but slow.
Greedy search goes by H. It is often quick, but it can be fooled.
The next search uses both numbers.</source>
        <translation>Dijkstra 搜索按 G 来选，可靠，但是慢。
贪心搜索按 H 来选，往往很快，但会上当。
下一种搜索两个数都用。</translation>
    </message>
    <message>
        <source>H: a guess</source>
        <translation>H：估计值</translation>
    </message>
    <message>
        <source>“H” is a guess of the cost from a cell to the goal. A rule for guessing is called a “heuristic”.
Ours counts the columns and rows to the goal, as if there were no walls. The start is 10 columns away, so its H is 10.</source>
        <translation>“H”是对从某个格子到终点的代价的估计。用来估计的规则叫作“启发函数”。
我们的规则是假设没有墙，数一数到终点有几列几行。起点与终点相隔 10 列，所以它的 H 是 10。</translation>
    </message>
    <message>
        <source>Across and down</source>
        <translation>横着数，竖着数</translation>
    </message>
    <message>
        <source>Columns plus rows is called the “Manhattan” distance. (0, 3) is 10 columns and 1 row from the goal, so its H is 11.</source>
        <translation>列数加行数叫作“曼哈顿”距离。(0, 3) 与终点相隔 10 列、1 行，所以它的 H 是 11。</translation>
    </message>
    <message>
        <source>What is H of the marked cell, (6, 1)?</source>
        <translation>标出的格子 (6, 1) 的 H 是多少？</translation>
    </message>
    <message>
        <source>That is the columns alone. Add the rows.</source>
        <translation>这只是列数。还要加上行数。</translation>
    </message>
    <message>
        <source>It is 4 columns and 3 rows from the goal.</source>
        <translation>它与终点相隔 4 列、3 行。</translation>
    </message>
    <message>
        <source>Add the columns and the rows. Do not multiply them.</source>
        <translation>把列数和行数相加，不要相乘。</translation>
    </message>
    <message>
        <source>Lowest H first</source>
        <translation>H 最小的优先</translation>
    </message>
    <message>
        <source>“Greedy” search always takes the waiting cell with the lowest H: the one that looks closest to the goal.</source>
        <translation>“贪心”搜索总是从等候的格子中取出 H 最小的，也就是看起来离终点最近的那个。</translation>
    </message>
    <message>
        <source>(3, 4) has an H of 7, the lowest of all.</source>
        <translation>(3, 4) 的 H 是 7，是其中最小的。</translation>
    </message>
    <message>
        <source>Straight there</source>
        <translation>直奔终点</translation>
    </message>
    <message>
        <source>Greedy search heads straight for the goal, and takes only 11 cells.
Its path costs 10. No path is cheaper.</source>
        <translation>贪心搜索直奔终点，只取出 11 个格子。
它的路径代价是 10。没有更省的路径了。</translation>
    </message>
    <message>
        <source>Dijkstra is slower</source>
        <translation>Dijkstra 更慢</translation>
    </message>
    <message>
        <source>On the same map, Dijkstra&apos;s search takes 47 cells. It finds the same path.
So why would anyone not use greedy search?</source>
        <translation>在同一张地图上，Dijkstra 搜索取出 47 个格子，找到的是同一条路径。
那还有什么理由不用贪心搜索呢？</translation>
    </message>
    <message>
        <source>Can you fool it?</source>
        <translation>你能骗过它吗？</translation>
    </message>
    <message>
        <source>A search goes wrong if its path costs more than the cheapest. Click a cell to put a wall there.</source>
        <translation>如果找到的路径比最省路径贵，搜索就算出了错。点击一个格子，在那里放一堵墙。</translation>
    </message>
    <message>
        <source>Add one wall that makes greedy go wrong.</source>
        <translation>加一堵墙，让贪心出错。</translation>
    </message>
    <message>
        <source>Its path is still a cheapest one. Let it walk a long way first, and then shut the door.</source>
        <translation>它的路径仍是最省的。先让它走上很远，再把门关上。</translation>
    </message>
    <message>
        <source>Greedy found a path, but there is a cheaper one. The next lesson shows why.</source>
        <translation>贪心找到了一条路径，但还有更省的。下一课会说明原因。</translation>
    </message>
    <message>
        <source>Six neighbours</source>
        <translation>六个邻居</translation>
    </message>
    <message>
        <source>A “hex” is a cell with six sides, and so six neighbours. All are equally far, so every move costs 10.
There is no corner to cut. A* itself does not change.</source>
        <translation>“六边形格”是有六条边的格子，所以有六个邻居。它们一样远，所以每次移动的代价都是 10。
这里没有角可切。A* 本身不用改变。</translation>
    </message>
    <message>
        <source>Every odd row is shifted half a cell to the right.
So (2, 4) touches columns 1 and 2 of the row above it, while (2, 3) touches columns 2 and 3.</source>
        <translation>每个奇数行都向右错开半个格子。
所以 (2, 4) 挨着上一行的第 1、2 列，而 (2, 3) 挨着的是第 2、3 列。</translation>
    </message>
    <message>
        <source>H is the cost of the fewest moves to the goal, if there were no walls. From the start that is 8 moves, so 80.</source>
        <translation>H 是假设没有墙时，用最少的移动到达终点的代价。从起点出发要移动 8 次，所以是 80。</translation>
    </message>
    <message>
        <source>What is H of the marked cell?</source>
        <translation>标出的格子的 H 是多少？</translation>
    </message>
    <message>
        <source>Two slanting moves reach the goal.</source>
        <translation>斜着移动两次就到终点了。</translation>
    </message>
    <message>
        <source>That adds columns and rows. A slanting move changes the row, and gains half a column too.</source>
        <translation>这是把列数和行数相加了。斜着移动一次，不但换了行，还前进了半列。</translation>
    </message>
    <message>
        <source>Not as on squares</source>
        <translation>和方格不同</translation>
    </message>
    <message>
        <source>Adding columns and rows gives 110 for (0, 5), where the true cost is 90.
In every red cell that guess (above) is too high. It is not admissible on hexes.</source>
        <translation>把列数和行数相加，(0, 5) 会得到 110，而真实代价是 90。
在每个红色格子里，这个估计（上面的数）都偏高。它在六边形格上不可采纳。</translation>
    </message>
    <message>
        <source>The last page</source>
        <translation>最后一页</translation>
    </message>
    <message>
        <source>With the right guess, A* finds a cheapest path, at 80.
That is the end of the course. Press Quiz me to test yourself, or Try it on my own to draw a map of yours.</source>
        <translation>用上正确的估计，A* 找到了一条最省路径，代价为 80。
课程到此结束。按「考考我」测试一下自己，或按「自己试试」画一张自己的地图。</translation>
    </message>
    <message>
        <source>Plan in big steps</source>
        <translation>大步规划</translation>
    </message>
    <message>
        <source>“HPA*” cuts a large map into squares, called “clusters”. Each opening between two clusters gets “entrances”: cells to cross by.
The costs between the entrances of each cluster are worked out beforehand.</source>
        <translation>“HPA*”把大地图切成一个个方块，叫作“簇”。两个簇之间的每处开口都设有“入口”，即用来跨越边界的格子。
每个簇内各入口之间的代价都事先算好。</translation>
    </message>
    <message>
        <source>Entrance to entrance</source>
        <translation>从入口到入口</translation>
    </message>
    <message>
        <source>A* now goes from entrance to entrance, and not from cell to cell.
One such “hop” is a move over a border, or a whole walk across a cluster.</source>
        <translation>现在 A* 从入口走到入口，而不是从格子走到格子。
这样的一个“跳段”，是越过边界的一次移动，或是穿过一个簇的整段路。</translation>
    </message>
    <message>
        <source>Fill in the moves</source>
        <translation>补全移动</translation>
    </message>
    <message>
        <source>Once the goal is taken, each hop is turned back into the moves that it stands for.
A last pass straightens the kinks where it can.</source>
        <translation>取出终点后，每个跳段都被还原成它所代表的移动。
最后再过一遍，尽量把弯折处拉直。</translation>
    </message>
    <message>
        <source>A weaker promise</source>
        <translation>较弱的保证</translation>
    </message>
    <message>
        <source>HPA* took 43 cells, and A* 211. Here both paths cost 272.</source>
        <translation>HPA* 取出了 43 个格子，A* 取出了 211 个。这里两条路径的代价都是 272。</translation>
    </message>
    <message>
        <source>Does HPA* always find a cheapest path?</source>
        <translation>HPA* 总能找到最省路径吗？</translation>
    </message>
    <message>
        <source>A cheapest path may cross a border where there is no entrance.</source>
        <translation>最省路径可能在没有入口的地方越过边界。</translation>
    </message>
    <message>
        <source>It plans by the entrances, which a cheapest path may not use.</source>
        <translation>它按入口来规划，而最省路径不一定经过入口。</translation>
    </message>
    <message>
        <source>A bound on F</source>
        <translation>给 F 设界限</translation>
    </message>
    <message>
        <source>“IDA*” is iterative deepening with a bound on F, and not on depth.
The first bound is the F of the start, 8. Both neighbours of S are over it, so this round ends at once.</source>
        <translation>“IDA*”也是迭代加深，只是界限针对 F，而不是深度。
第一个界限是起点的 F，即 8。S 的两个邻居都超出了界限，所以这一轮立刻结束。</translation>
    </message>
    <message>
        <source>The next bound</source>
        <translation>下一个界限</translation>
    </message>
    <message>
        <source>B would have had an F of 9, and C an F of 10. The new bound should let in something new, but no more than it must.</source>
        <translation>B 的 F 本来会是 9，C 的会是 10。新的界限应当放进新的节点，但要尽量少放。</translation>
    </message>
    <message>
        <source>What is the next bound?</source>
        <translation>下一个界限是多少？</translation>
    </message>
    <message>
        <source>It is the lowest F that was over the old bound.</source>
        <translation>它是超出旧界限的 F 中最小的。</translation>
    </message>
    <message>
        <source>10</source>
        <translation>10</translation>
    </message>
    <message>
        <source>A jump that far could let a dearer path win.</source>
        <translation>一下提高这么多，可能让更贵的路径胜出。</translation>
    </message>
    <message>
        <source>19</source>
        <translation>19</translation>
    </message>
    <message>
        <source>Do not add them. Pick one.</source>
        <translation>不要相加，选其中一个。</translation>
    </message>
    <message>
        <source>Round two</source>
        <translation>第二轮</translation>
    </message>
    <message>
        <source>With a bound of 9, it goes from S to B, and on to C.
E would have an F of 10, which is over the bound. So this round fails too.</source>
        <translation>界限为 9 时，它从 S 走到 B，再走到 C。
E 的 F 会是 10，超出了界限。所以这一轮也失败了。</translation>
    </message>
    <message>
        <source>Round three</source>
        <translation>第三轮</translation>
    </message>
    <message>
        <source>With a bound of 10, it reaches T. The path costs 10, the same as that of A*.
H is never too high here, so there is no cheaper path. A lower bound would have let it in.</source>
        <translation>界限为 10 时，它到达了 T。路径的代价是 10，与 A* 的相同。
这里 H 从不偏高，所以没有更省的路径。如果有，界限更低时就找到了。</translation>
    </message>
    <message>
        <source>When to use it</source>
        <translation>何时使用</translation>
    </message>
    <message>
        <source>IDA* took 10 steps here, where A* takes 5.</source>
        <translation>IDA* 在这里用了 10 步，而 A* 只用 5 步。</translation>
    </message>
    <message>
        <source>So what is it good for?</source>
        <translation>那它有什么好处？</translation>
    </message>
    <message>
        <source>Saving time</source>
        <translation>节省时间</translation>
    </message>
    <message>
        <source>It takes more steps, for it starts again in each round.</source>
        <translation>它用的步数更多，因为每一轮都要从头开始。</translation>
    </message>
    <message>
        <source>Saving memory</source>
        <translation>节省内存</translation>
    </message>
    <message>
        <source>It keeps only one trail, so it can solve puzzles whose open list would never fit in memory.</source>
        <translation>它只保存一条路线，所以即使谜题的开放列表大到内存装不下，它也能求解。</translation>
    </message>
    <message>
        <source>One guess changed</source>
        <translation>改动一个估计</translation>
    </message>
    <message>
        <source>Here we have typed an H of 12 for (1, 2). That is its true cost, so the guess is still admissible.
The start has an H of 7. All the other cells keep the Manhattan distance too.</source>
        <translation>这里我们给 (1, 2) 手填了 H，值为 12。这正是它的真实代价，所以估计仍然可采纳。
起点的 H 是 7。其他所有格子也都仍用曼哈顿距离。</translation>
    </message>
    <message>
        <source>A guess that jumps</source>
        <translation>骤变的估计</translation>
    </message>
    <message>
        <source>A heuristic is “consistent” if no move lowers H by more than the move costs. Each move here costs 1.</source>
        <translation>如果任何一次移动中，H 的降幅都不超过这次移动的代价，启发函数就是“一致”的。这里每次移动的代价是 1。</translation>
    </message>
    <message>
        <source>H is 12 at (1, 2), and 5 at (2, 2). Is that consistent?</source>
        <translation>H 在 (1, 2) 是 12，在 (2, 2) 是 5。这是一致的吗？</translation>
    </message>
    <message>
        <source>H falls by 7, in a move that costs only 1.</source>
        <translation>这次移动的代价只有 1，H 却降了 7。</translation>
    </message>
    <message>
        <source>H falls by 7, in a move that costs only 1. The guess is “inconsistent”.</source>
        <translation>这次移动的代价只有 1，H 却降了 7。这个估计“不一致”。</translation>
    </message>
    <message>
        <source>Closed too soon</source>
        <translation>关闭得太早</translation>
    </message>
    <message>
        <source>Its high F keeps (1, 2) waiting, so A* goes round the top.
It closes (3, 2) with a G of 7, though the straight way there costs only 3.</source>
        <translation>(1, 2) 的 F 很大，只好一直等候，于是 A* 从上方绕行。
它关闭 (3, 2) 时 G 为 7，而直走到那里的代价只有 3。</translation>
    </message>
    <message>
        <source>The wrong path</source>
        <translation>错误的路径</translation>
    </message>
    <message>
        <source>When (1, 2) is taken at last, its neighbour is already closed. Plain A* never changes a closed cell.
So its path costs 17, and is not the cheapest.</source>
        <translation>等到 (1, 2) 终于被取出，它的邻居已经关闭了。普通的 A* 从不改动已关闭的格子。
所以它的路径代价是 17，并不是最省的。</translation>
    </message>
    <message>
        <source>Open it again</source>
        <translation>再次开放</translation>
    </message>
    <message>
        <source>The cure is to “reopen” a closed cell when a cheaper way in turns up. It goes back on the open list.
Now A* finds the cheapest path, at 13. Some cells are taken twice.</source>
        <translation>解决办法是：出现更省的走法时，就“重新开放”已关闭的格子，让它回到开放列表。
现在 A* 找到了代价为 13 的最省路径。有些格子被取出了两次。</translation>
    </message>
    <message>
        <source>When is it needed?</source>
        <translation>何时需要？</translation>
    </message>
    <message>
        <source>With a consistent guess, the first time that a cell is taken is by its cheapest way. Manhattan and octile distances are consistent for their own moves.</source>
        <translation>估计一致时，一个格子第一次被取出，走的就是到它的最省走法。曼哈顿距离和八向距离在各自的移动方式下都是一致的。</translation>
    </message>
    <message>
        <source>Does A* need to reopen cells with those?</source>
        <translation>用这些估计时，A* 需要重新开放格子吗？</translation>
    </message>
    <message>
        <source>No cheaper way into a closed cell can ever turn up.</source>
        <translation>通往已关闭格子的更省走法绝不会出现。</translation>
    </message>
    <message>
        <source>J</source>
        <translation>J</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>L</source>
        <translation>L</translation>
    </message>
    <message>
        <source>Go only so deep</source>
        <translation>限制深度</translation>
    </message>
    <message>
        <source>A depth-first search can get lost far down the wrong branch. So give it a “bound”: a depth that it may not pass.
With a bound of 1, it takes S, B and C, and goes no deeper. It has not found T.</source>
        <translation>深度优先搜索可能在错误的分支里越陷越深。所以给它一个“界限”：不许超过的深度。
界限为 1 时，它取出 S、B 和 C，不再深入。它没有找到 T。</translation>
    </message>
    <message>
        <source>Start again, deeper</source>
        <translation>从头再来，更深一层</translation>
    </message>
    <message>
        <source>“Iterative deepening” starts with a bound of 0. Each time that it fails, it forgets everything, adds 1 to the bound and starts again.
Here it is back at S, with a bound of 2.</source>
        <translation>“迭代加深”从界限 0 开始。每失败一次，它就忘掉一切，把界限加 1，再从头开始。
现在它回到了 S，界限是 2。</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>回退</translation>
    </message>
    <message>
        <source>This search tries left branches first. It has come down to D, at depth 2. The bound is 2.</source>
        <translation>这个搜索先试左边的分支。它已向下走到 D，深度为 2。界限是 2。</translation>
    </message>
    <message>
        <source>K is at depth 3, which is past the bound.</source>
        <translation>K 的深度是 3，超出了界限。</translation>
    </message>
    <message>
        <source>It backs up only as far as it must.</source>
        <translation>它只回退到必要的地方，不会多退。</translation>
    </message>
    <message>
        <source>K is too deep, so the search backs up to B and tries E.</source>
        <translation>K 太深了，所以搜索退回 B，再试 E。</translation>
    </message>
    <message>
        <source>Little memory</source>
        <translation>内存用得少</translation>
    </message>
    <message>
        <source>It keeps only the trail that it is on, and the branches beside it. All the rest is forgotten, so it needs very little memory.
It finds T in 2 moves. No path has fewer, or a lower bound would have found it.</source>
        <translation>它只保存当前的路线和沿途的分支，其余的全都忘掉，所以只需要很少的内存。
它找到了移动 2 次就到 T 的路径。没有哪条路径的移动更少，否则界限更低时就找到了。</translation>
    </message>
    <message>
        <source>The price</source>
        <translation>不足之处</translation>
    </message>
    <message>
        <source>This search took 11 steps. Breadth-first search needs 7.</source>
        <translation>这个搜索用了 11 步，广度优先搜索只要 7 步。</translation>
    </message>
    <message>
        <source>Why does it take more?</source>
        <translation>它为什么用得更多？</translation>
    </message>
    <message>
        <source>It goes too deep</source>
        <translation>它走得太深</translation>
    </message>
    <message>
        <source>It never took K or L. The bound kept it from them.</source>
        <translation>它从未取出 K 或 L。界限挡住了它。</translation>
    </message>
    <message>
        <source>It repeats the early steps</source>
        <translation>它重复了前面的步骤</translation>
    </message>
    <message>
        <source>It took S three times, and B and C twice. On a grid, where many trails meet, it repeats far more.</source>
        <translation>它取出了 S 三次，B 和 C 各两次。网格上有许多路线交汇，重复还会多得多。</translation>
    </message>
    <message>
        <source>Wasted work</source>
        <translation>白费的工作</translation>
    </message>
    <message>
        <source>On open ground, many paths tie: they are the same moves in another order. A* tries a lot of them, and takes 47 cells here.
“Jump point search”, or “JPS”, tries only those that make their diagonals first.</source>
        <translation>在开阔地上，许多路径代价相同：只是同样的移动换了个顺序。A* 会试其中的很多条，在这里取出了 47 个格子。
“跳点搜索”简称“JPS”，它只试那些先斜走的路径。</translation>
    </message>
    <message>
        <source>Scan, do not open</source>
        <translation>扫描，而不开放</translation>
    </message>
    <message>
        <source>JPS does not open the neighbours of a cell. It “scans”: it runs along each line, until it meets a wall or finds a reason to stop.
Each move of a diagonal scan also sends out two straight scans.</source>
        <translation>JPS 不开放格子的邻居，而是“扫描”：沿每条线一直往前，直到遇到墙，或有了停下的理由。
斜向扫描每前进一次，还会发出两条直向扫描。</translation>
    </message>
    <message>
        <source>A reason to stop</source>
        <translation>停下的理由</translation>
    </message>
    <message>
        <source>A straight scan stops just past the end of a wall, as at (6, 5). A path may have to turn there, to reach (6, 4).
Such a cell round the corner is a “forced neighbour”. The cell where a scan stops is a “jump point”.</source>
        <translation>直向扫描刚过墙的尽头就停下，比如在 (6, 5)。路径可能得在那里转弯，才能到达 (6, 4)。
这种拐角后面的格子叫作“强制邻居”。扫描停下的格子叫作“跳点”。</translation>
    </message>
    <message>
        <source>Diagonals stop too</source>
        <translation>斜向也会停</translation>
    </message>
    <message>
        <source>A diagonal scan stops as soon as one of its straight scans finds a jump point. It opens the cell where it stands.</source>
        <translation>斜向扫描发出的直向扫描一找到跳点，它就停下，并开放自己所在的格子。</translation>
    </message>
    <message>
        <source>Click the cell that was opened because a scan found (6, 5).</source>
        <translation>点击因扫描发现 (6, 5) 而被开放的格子。</translation>
    </message>
    <message>
        <source>Look along the row of the marked cell, for a blue one.</source>
        <translation>沿着标出的格子所在的行，找一个蓝色格子。</translation>
    </message>
    <message>
        <source>(3, 5) is on a diagonal from the start, and in the same row as (6, 5).</source>
        <translation>(3, 5) 在从起点出发的斜线上，又与 (6, 5) 同行。</translation>
    </message>
    <message>
        <source>The rest is A*</source>
        <translation>其余就是 A*</translation>
    </message>
    <message>
        <source>JPS takes the waiting cell with the lowest F, as ever. It finds a cheapest path, at 158, and takes only 7 cells.
It needs every free cell to cost the same.</source>
        <translation>JPS 照样从等候的格子中取出 F 最小的。它找到了代价为 158 的最省路径，只取出 7 个格子。
它要求所有可通行格子的代价都相同。</translation>
    </message>
    <message>
        <source>If you read the papers</source>
        <translation>如果你去读论文</translation>
    </message>
    <message>
        <source>These are the steps of the papers, for a walker that never cuts corners.
The first paper lets a diagonal pass the end of a wall. Its jump points lie beside that end, and not one cell past it.</source>
        <translation>这些是论文中的步骤，针对从不切角的行人。
第一篇论文允许贴着墙的尽头斜走。它的跳点就在墙的尽头旁边，而不是再过去一个格子。</translation>
    </message>
    <message>
        <source>Look the jumps up</source>
        <translation>查表跳跃</translation>
    </message>
    <message>
        <source>JPS+ takes the same 4 cells as JPS, in the same order. It only spends less time on each.</source>
        <translation>JPS+ 和 JPS 按相同的顺序取出相同的 4 个格子，只是在每个格子上花的时间更少。</translation>
    </message>
    <message>
        <source>When must the table be worked out again?</source>
        <translation>什么时候必须重新计算这张表？</translation>
    </message>
    <message>
        <source>When the goal moves</source>
        <translation>终点移动时</translation>
    </message>
    <message>
        <source>The table holds nothing about the goal.</source>
        <translation>表里没有任何关于终点的内容。</translation>
    </message>
    <message>
        <source>When the start moves</source>
        <translation>起点移动时</translation>
    </message>
    <message>
        <source>When a wall changes</source>
        <translation>墙改变时</translation>
    </message>
    <message>
        <source>So JPS+ suits maps that seldom change.</source>
        <translation>所以 JPS+ 适合很少变化的地图。</translation>
    </message>
    <message>
        <source>No stop on a diagonal</source>
        <translation>不在斜线上停</translation>
    </message>
    <message>
        <source>The papers open a cell where a diagonal scan finds something to one side: here (4, 0) and (3, 5).
Our faster version does not stop there. It opens what the straight scans found, (6, 0) and (6, 5).</source>
        <translation>斜向扫描在一侧有所发现时，论文的做法是开放所在的格子：这里是 (4, 0) 和 (3, 5)。
我们的版本更快，不在那里停下，而是开放直向扫描找到的 (6, 0) 和 (6, 5)。</translation>
    </message>
    <message>
        <source>Straight to the goal</source>
        <translation>直达终点</translation>
    </message>
    <message>
        <source>Once a scan reaches the goal by a way as cheap as H, as here, ours opens the goal alone.
It also pauses a diagonal scan that has led away from the goal for 32 moves.</source>
        <translation>如果像这里一样，扫描以与 H 相等的代价到达终点，我们的版本就只开放终点。
斜向扫描若背离终点移动了 32 次，也会被暂停。</translation>
    </message>
    <message>
        <source>Fewer steps still</source>
        <translation>步数更少</translation>
    </message>
    <message>
        <source>Our version takes 4 cells. The papers&apos; version takes 7 cells.</source>
        <translation>我们的版本取出 4 个格子，论文的版本取出 7 个。</translation>
    </message>
    <message>
        <source>Which finds the cheaper path?</source>
        <translation>哪个找到的路径更省？</translation>
    </message>
    <message>
        <source>Ours</source>
        <translation>我们的</translation>
    </message>
    <message>
        <source>It takes fewer steps, but both paths cost 158.</source>
        <translation>它用的步数更少，但两条路径的代价都是 158。</translation>
    </message>
    <message>
        <source>The papers&apos;</source>
        <translation>论文的</translation>
    </message>
    <message>
        <source>Both paths cost 158.</source>
        <translation>两条路径的代价都是 158。</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>一样省</translation>
    </message>
    <message>
        <source>Both cost 158. Only the steps differ.</source>
        <translation>代价都是 158，只是搜索的步骤不同。</translation>
    </message>
    <message>
        <source>Too low a guess</source>
        <translation>估计太低</translation>
    </message>
    <message>
        <source>The octile distance ignores walls. In this dead end the guess (above) is far below the true cost (below).
So A* fills the whole dead end before it looks anywhere else.</source>
        <translation>八向距离无视墙。在这条死胡同里，估计值（上面的数）远低于真实代价（下面的数）。
所以 A* 要先填满整条死胡同，才会去看别处。</translation>
    </message>
    <message>
        <source>Measure once</source>
        <translation>只测量一次</translation>
    </message>
    <message>
        <source>A “landmark” is a cell whose true cost to every other cell is worked out beforehand. Each diamond is one.</source>
        <translation>“地标”是这样一个格子：它到其他每个格子的真实代价都已事先算好。每个菱形就是一个地标。</translation>
    </message>
    <message>
        <source>Say a landmark is 200 from you, and 50 from the goal. You are at least how far from the goal?</source>
        <translation>假设某个地标距你 200，距终点 50。你距终点至少有多远？</translation>
    </message>
    <message>
        <source>50</source>
        <translation>50</translation>
    </message>
    <message>
        <source>You can say more. If it were that near, the landmark would be within 100 of you.</source>
        <translation>你还能说得更准。如果真那么近，地标距你就不会超过 100。</translation>
    </message>
    <message>
        <source>150</source>
        <translation>150</translation>
    </message>
    <message>
        <source>If it were less, the landmark would be under 200 from you, by way of the goal.</source>
        <translation>如果比这更近，那么经过终点去地标，就用不了 200。</translation>
    </message>
    <message>
        <source>250</source>
        <translation>250</translation>
    </message>
    <message>
        <source>That is the most that it can be.</source>
        <translation>这是它可能的最大值。</translation>
    </message>
    <message>
        <source>A guess that knows walls</source>
        <translation>知道墙的估计</translation>
    </message>
    <message>
        <source>H is the highest such number from any landmark, or the octile distance if that is higher.
It is still never too high, but it is much nearer the truth.</source>
        <translation>H 取各个地标这样算出的最大值；如果八向距离更大，就取八向距离。
它仍然从不偏高，但离真实代价近得多。</translation>
    </message>
    <message>
        <source>Less work</source>
        <translation>工作量更少</translation>
    </message>
    <message>
        <source>With landmarks, A* takes 25 cells. With the octile distance it took 79.
Click a cell to see where its H came from.</source>
        <translation>用地标时，A* 取出 25 个格子；用八向距离时是 79 个。
点击一个格子，看看它的 H 是怎么来的。</translation>
    </message>
    <message>
        <source>One way only</source>
        <translation>只能单向通过</translation>
    </message>
    <message>
        <source>A “ledge” can be crossed one way only: here, downwards.
The goal is three moves above the start. But the path has to go round the end of the ledge, and costs 110.</source>
        <translation>“台坎”只能单向通过：这里是向下。
终点在起点上方，只隔三次移动。但路径得绕过台坎的尽头，代价是 110。</translation>
    </message>
    <message>
        <source>The trip back</source>
        <translation>回程</translation>
    </message>
    <message>
        <source>Each move here costs 10. Suppose that we walk from the goal to the start.</source>
        <translation>这里每次移动的代价是 10。假设我们从终点走到起点。</translation>
    </message>
    <message>
        <source>What does the cheapest trip back cost?</source>
        <translation>最省的回程代价是多少？</translation>
    </message>
    <message>
        <source>It jumps straight down the ledge.</source>
        <translation>直接跳下台坎就行。</translation>
    </message>
    <message>
        <source>110</source>
        <translation>110</translation>
    </message>
    <message>
        <source>Going down, there is no need to go round.</source>
        <translation>往下走不需要绕行。</translation>
    </message>
    <message>
        <source>H ignores it</source>
        <translation>H 无视它</translation>
    </message>
    <message>
        <source>From (2, 3) the move up is not allowed, so (2, 2) is not opened.
H ignores the ledge, as it ignores a wall. It guesses 20 where the true cost is 100, so it is still not too high.</source>
        <translation>从 (2, 3) 不能向上走，所以 (2, 2) 没有被开放。
H 无视台坎，就像无视墙一样。真实代价是 100，它估计为 20，所以仍不偏高。</translation>
    </message>
    <message>
        <source>A search from the goal must ask which cells can step into this one. (2, 3) cannot step up into (2, 2), so it is not opened.
A search that forgot this would jump down the ledge, and report 30.</source>
        <translation>从终点出发的搜索必须问：哪些格子能走进这个格子？(2, 3) 不能向上走进 (2, 2)，所以它没有被开放。
搜索如果忘了这一点，就会跳下台坎，报出 30。</translation>
    </message>
    <message>
        <source>A “thin wall” stands between two cells, and blocks both ways. With a ledge, it makes the marked corner a “pit”: you can drop in, but never get out.
Map › Check the level finds every such place.</source>
        <translation>“薄墙”立在两个格子之间，两个方向都挡。它和台坎一起把标出的角落围成了“陷坑”：跳得进去，却再也出不来。
「地图 › 检查关卡」能找出所有这样的地方。</translation>
    </message>
    <message>
        <source>Keep the search</source>
        <translation>保留搜索</translation>
    </message>
    <message>
        <source>When a map changes, A* starts again. “LPA*” keeps its old search, and mends only what the change has spoiled.
Its first search is much like that of A*. This path costs 140.</source>
        <translation>地图一变，A* 就得从头再来。“LPA*”则保留原来的搜索，只修补因变化而失效的部分。
它的第一次搜索和 A* 很像。这条路径的代价是 140。</translation>
    </message>
    <message>
        <source>Two numbers a cell</source>
        <translation>每个格子两个数</translation>
    </message>
    <message>
        <source>To spot what is spoiled, each cell keeps two costs from the start. Its “g” is the cost last settled. Its “rhs” is the best that its neighbours now offer.
A cell waits exactly when the two differ. The map shows the lower as G.</source>
        <translation>为了发现哪里失效，每个格子保存两个从起点算起的代价。“g”是上次确定的代价，“rhs”是邻居现在能提供的最好值。
当且仅当两者不同时，格子才在等候。地图把其中较小的显示为 G。</translation>
    </message>
    <message>
        <source>Spoil the path</source>
        <translation>破坏路径</translation>
    </message>
    <message>
        <source>Click a cell to put a wall there. The timeline then shows only the mending.</source>
        <translation>点击一个格子，在那里放一堵墙。之后时间轴只显示修补的过程。</translation>
    </message>
    <message>
        <source>That took %1 steps. A wall spoils the costs beyond it, so try one nearer the goal.</source>
        <translation>这用了 %1 步。墙会让它后面的代价失效，所以试试把墙放得离终点近一些。</translation>
    </message>
    <message>
        <source>Costs are counted from the start, so a wall near the goal spoils few of them.</source>
        <translation>代价是从起点算起的，所以终点附近的墙只会让少数代价失效。</translation>
    </message>
    <message>
        <source>If you use a textbook</source>
        <translation>如果你用教科书</translation>
    </message>
    <message>
        <source>In the textbook, a new wall joins the open list, and a step sets its g to ∞. Ours does that at once, so it can count fewer steps.
Where both F and G tie, ours takes the first cell in reading order.</source>
        <translation>在教科书中，新的墙会加入开放列表，再用一步把它的 g 设为 ∞。我们则立即这样做，所以步数可能更少。
F 和 G 都相同时，我们按阅读顺序取第一个格子。</translation>
    </message>
    <message>
        <source>Cover the floor</source>
        <translation>铺满地面</translation>
    </message>
    <message>
        <source>A “navigation mesh” covers the free cells with a few large shapes, here rectangles.</source>
        <translation>“导航网格”用少数几个大的形状覆盖可通行的格子，这里用的是矩形。</translation>
    </message>
    <message>
        <source>How do you get between two points of one rectangle?</source>
        <translation>同一个矩形里的两点之间该怎么走？</translation>
    </message>
    <message>
        <source>Search its cells</source>
        <translation>搜索其中的格子</translation>
    </message>
    <message>
        <source>There is no need. A rectangle holds no walls.</source>
        <translation>不需要。矩形里没有墙。</translation>
    </message>
    <message>
        <source>Walk straight</source>
        <translation>走直线</translation>
    </message>
    <message>
        <source>The line between them never leaves the rectangle, so it meets no wall.</source>
        <translation>两点间的直线不会离开矩形，所以不会遇到墙。</translation>
    </message>
    <message>
        <source>The search goes from rectangle to rectangle, by the cells where one is entered from another.
It only chooses which rectangles to cross.</source>
        <translation>搜索从一个矩形走到另一个矩形，经过的是两者之间用来进出的格子。
它只决定穿过哪些矩形。</translation>
    </message>
    <message>
        <source>A funnel opens from the last bend onto the next edge to be crossed. Later edges can only narrow it.
When an edge lies wholly past one side, the path bends at the end of that side.</source>
        <translation>漏斗从上一个拐点张开，对着下一条要穿过的边。之后的边只能让它变窄。
当某条边完全越过漏斗的一侧时，路径就在那一侧的端点拐弯。</translation>
    </message>
    <message>
        <source>Pulled tight</source>
        <translation>拉紧</translation>
    </message>
    <message>
        <source>The result is the shortest line through those rectangles. It costs 12.66.
On other maps, another choice of rectangles may be shorter still.</source>
        <translation>结果是穿过这些矩形的最短折线，代价为 12.66。
在别的地图上，换一组矩形也许还能更短。</translation>
    </message>
    <message>
        <source>Too high a guess</source>
        <translation>估计太高</translation>
    </message>
    <message>
        <source>This map has eight moves, but A* is using the Manhattan distance. That counts a diagonal as 20, though it costs only 14.
A guess that is too high is an “overestimate”. With it, A* finds a path that costs 148.</source>
        <translation>这张地图采用八向移动，A* 用的却是曼哈顿距离。它把斜走一步算作 20，而实际只要 14。
偏高的估计叫作“高估”。用它时，A* 找到的路径代价是 148。</translation>
    </message>
    <message>
        <source>Guess and truth</source>
        <translation>估计与真实</translation>
    </message>
    <message>
        <source>The “true cost” of a cell is what the cheapest way from there to the goal really costs.
Each cell now shows its guess above its true cost. In the red cells, the guess is too high.</source>
        <translation>一个格子的“真实代价”，是从那里到终点的最省走法实际要花的代价。
现在每个格子上面显示估计值，下面显示真实代价。红色格子的估计偏高。</translation>
    </message>
    <message>
        <source>Left waiting</source>
        <translation>一直在等</translation>
    </message>
    <message>
        <source>(1, 2) is on the cheapest path, and its true cost is 116. But its H is 140.</source>
        <translation>(1, 2) 在最省路径上，真实代价是 116。但它的 H 是 140。</translation>
    </message>
    <message>
        <source>Why did A* miss the way through it?</source>
        <translation>A* 为什么错过了经过它的路？</translation>
    </message>
    <message>
        <source>It never opened (1, 2)</source>
        <translation>它从未开放 (1, 2)</translation>
    </message>
    <message>
        <source>It did: the cell is blue, so it is on the open list.</source>
        <translation>开放过了：这个格子是蓝色的，说明它在开放列表里。</translation>
    </message>
    <message>
        <source>Its F looked too high</source>
        <translation>它的 F 显得太大</translation>
    </message>
    <message>
        <source>Its F is 154. The goal was taken first, with an F of 148.</source>
        <translation>它的 F 是 154。F 为 148 的终点先被取出了。</translation>
    </message>
    <message>
        <source>Its G was wrong</source>
        <translation>它的 G 错了</translation>
    </message>
    <message>
        <source>Its G of 14 is right: it is one diagonal from the start.</source>
        <translation>它的 G 是 14，没有错：从起点斜走一步就到。</translation>
    </message>
    <message>
        <source>A heuristic that is never too high is called “admissible”. The octile distance is one.
With it, A* finds the cheapest path, which costs 130.</source>
        <translation>从不偏高的启发函数称为“可采纳”的。八向距离就是一个。
用它时，A* 找到了代价为 130 的最省路径。</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>This map is made of squares, called “cells”. The dark cells are “walls”: nobody can enter them.
We want to walk from the “start”, the green dot, to the “goal”, the red flag.</source>
        <translation>这张地图由方块组成，它们叫作“格子”。深色的格子是“墙”，谁也进不去。
我们要从“起点”（绿色圆点）走到“终点”（红旗）。</translation>
    </message>
    <message>
        <source>Naming a cell</source>
        <translation>格子的名字</translation>
    </message>
    <message>
        <source>A cell is named by its column, then its row. Both count from 0, along the top and the left of the map. The start is (1, 2).</source>
        <translation>格子用先列后行来命名。列和行都从 0 数起，分别标在地图的上边和左边。起点是 (1, 2)。</translation>
    </message>
    <message>
        <source>Click the cell (3, 1).</source>
        <translation>点击格子 (3, 1)。</translation>
    </message>
    <message>
        <source>That is column 1 and row 3. The column comes first.</source>
        <translation>那是第 1 列、第 3 行。列要写在前面。</translation>
    </message>
    <message>
        <source>Find column 3 along the top. Then go down to row 1.</source>
        <translation>先沿上边找到第 3 列，再往下找到第 1 行。</translation>
    </message>
    <message>
        <source>It is in column 3 and row 1.</source>
        <translation>它在第 3 列、第 1 行。</translation>
    </message>
    <message>
        <source>Four moves</source>
        <translation>四种移动</translation>
    </message>
    <message>
        <source>A “move” goes one cell up, right, down or left. The cells next to a cell in this way are its “neighbours”.</source>
        <translation>一次“移动”就是向上、右、下或左走一个格子。这样与一个格子相邻的格子，叫作它的“邻居”。</translation>
    </message>
    <message>
        <source>How many moves can you make from (3, 2)?</source>
        <translation>从 (3, 2) 出发有几种移动？</translation>
    </message>
    <message>
        <source>2</source>
        <translation>2</translation>
    </message>
    <message>
        <source>Look again: up, down and left are all free.</source>
        <translation>再看看：上、下、左都是空的。</translation>
    </message>
    <message>
        <source>Up, down and left. A wall blocks the move to the right.</source>
        <translation>上、下、左。向右的移动被墙挡住了。</translation>
    </message>
    <message>
        <source>One of its neighbours is a wall, and nobody can enter a wall.</source>
        <translation>它有一个邻居是墙，而墙谁也进不去。</translation>
    </message>
    <message>
        <source>A path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>A “path” is a chain of moves from the start to the goal. Each move has a price, here 1. Their sum is the path&apos;s “cost”.
This path has 10 moves, so it costs 10. No path here is cheaper.</source>
        <translation>“路径”是从起点到终点的一连串移动。每次移动都有花费，这里是 1。它们的总和就是路径的“代价”。
这条路径有 10 次移动，所以代价是 10。这里没有更省的路径了。</translation>
    </message>
    <message>
        <source>Block the way</source>
        <translation>挡住去路</translation>
    </message>
    <message>
        <source>The line always shows a cheapest path. Click a cell to put a wall there.</source>
        <translation>这条线总是显示一条最省路径。点击一个格子，在那里放一堵墙。</translation>
    </message>
    <message>
        <source>Add one wall so that the cheapest path costs more than 10.</source>
        <translation>加一堵墙，让最省路径的代价超过 10。</translation>
    </message>
    <message>
        <source>A path that costs %1 is still there. Look for a cell that the way over the top cannot do without.</source>
        <translation>还有一条代价为 %1 的路径。找一个从上方绕行时必经的格子。</translation>
    </message>
    <message>
        <source>The way over the top is shut. The way underneath costs 12.</source>
        <translation>上方的路被堵住了。从下方走的代价是 12。</translation>
    </message>
    <message>
        <source>What a search is</source>
        <translation>什么是搜索</translation>
    </message>
    <message>
        <source>You see the whole map at once. A computer looks at one cell at a time. Its recipe for doing so is a “search”.
Press Run, under the map, to watch one. The next lesson shows how it works.</source>
        <translation>你一眼就能看到整张地图，计算机却一次只看一个格子。它这样找路的方法叫作“搜索”。
按地图下方的「运行」来看一次搜索。下一课会讲它的原理。</translation>
    </message>
    <message>
        <source>Cheap ground</source>
        <translation>好走的地面</translation>
    </message>
    <message>
        <source>A move along a road costs half as much as one on plain ground.
So the cheapest path goes far out of its way to use the road. It costs 80.</source>
        <translation>沿道路移动的代价只有平地的一半。
所以最省路径特意绕远去走道路。它的代价是 80。</translation>
    </message>
    <message>
        <source>Guess with care</source>
        <translation>小心估计</translation>
    </message>
    <message>
        <source>The goal is 11 straight moves away. On plain ground that would cost 110. Yet the true cost is only 80.</source>
        <translation>直走 11 次就到终点。在平地上，这要花 110。可真实代价只有 80。</translation>
    </message>
    <message>
        <source>Would 110 be an admissible guess?</source>
        <translation>110 是可采纳的估计吗？</translation>
    </message>
    <message>
        <source>It is above the true cost, so it is an overestimate.</source>
        <translation>它高于真实代价，所以是高估。</translation>
    </message>
    <message>
        <source>It is higher than the true cost of 80.</source>
        <translation>它比真实代价 80 高。</translation>
    </message>
    <message>
        <source>Assume the best</source>
        <translation>往最好处想</translation>
    </message>
    <message>
        <source>To stay admissible, H assumes the cheapest terrain all the way. Here that halves it, to 55.
A lower guess says less, so A* has more cells to try.</source>
        <translation>为了保持可采纳，H 假定一路都是最省的地形。这里 H 因此减半，成了 55。
估计越低，提供的信息就越少，所以 A* 要试更多格子。</translation>
    </message>
    <message>
        <source>Only the turns</source>
        <translation>只留拐点</translation>
    </message>
    <message>
        <source>“Smoothing” tidies a path after the search. The simplest kind keeps only the points where it turns.
In this chapter a straight move costs 1, and a diagonal about 1.41. This path costs 13.66, as it did before.</source>
        <translation>“平滑”是在搜索之后整理路径。最简单的一种只保留路径转弯处的点。
在本章中，直走的代价是 1，斜走约为 1.41。这条路径的代价是 13.66，和之前一样。</translation>
    </message>
    <message>
        <source>Two points have “line of sight” if no wall is on the straight line between them. A turn between two such points can go.
That cuts the zigzags, and the cost falls to 13.4.</source>
        <translation>如果两点间的直线上没有墙，它们之间就有“视线”。这样两点之间的拐点可以去掉。
这样就去掉了锯齿，代价降到 13.4。</translation>
    </message>
    <message>
        <source>The “funnel” method pulls the path tight, like a string. It now costs 12.66.</source>
        <translation>“漏斗”法把路径像绳子一样拉紧。现在它的代价是 12.66。</translation>
    </message>
    <message>
        <source>Where does the tight path bend?</source>
        <translation>拉紧的路径在哪里拐弯？</translation>
    </message>
    <message>
        <source>At the centres of cells</source>
        <translation>在格子的中心</translation>
    </message>
    <message>
        <source>Look closely at each bend of the line.</source>
        <translation>仔细看看这条线的每个拐弯处。</translation>
    </message>
    <message>
        <source>At the corners of walls</source>
        <translation>在墙角</translation>
    </message>
    <message>
        <source>A string bends only where something is in its way.</source>
        <translation>绳子只在有东西挡着的地方拐弯。</translation>
    </message>
    <message>
        <source>A short cut</source>
        <translation>捷径</translation>
    </message>
    <message>
        <source>A “teleporter” is a move between two far cells. This one goes from (0, 2) to (11, 2), for 10.</source>
        <translation>“传送门”是两个相距很远的格子之间的一次移动。这一个从 (0, 2) 通到 (11, 2)，代价是 10。</translation>
    </message>
    <message>
        <source>What does the cheapest path cost?</source>
        <translation>最省路径的代价是多少？</translation>
    </message>
    <message>
        <source>You must also walk to the teleporter, and from it to the goal.</source>
        <translation>你还得走到传送门，再从传送门走到终点。</translation>
    </message>
    <message>
        <source>It is 20 to the teleporter, 10 for the jump and 10 to the goal.</source>
        <translation>走到传送门是 20，传送是 10，再到终点是 10。</translation>
    </message>
    <message>
        <source>80</source>
        <translation>80</translation>
    </message>
    <message>
        <source>That is the straight walk. Try stepping back first.</source>
        <translation>这是径直走过去的代价。试试先往回走。</translation>
    </message>
    <message>
        <source>A* misses it</source>
        <translation>A* 错过了它</translation>
    </message>
    <message>
        <source>With the usual octile guess, A* walks straight to the goal, for 80.
It never tries the teleporter, which lies the wrong way.</source>
        <translation>用通常的八向估计，A* 径直走向终点，花了 80。
传送门在相反的方向，它从没去试。</translation>
    </message>
    <message>
        <source>At (1, 2) the guess is 90, where the true cost is 30. So that cell has an F of 100, and is never taken.
In every red cell the guess (above) is too high.</source>
        <translation>(1, 2) 的估计值是 90，而真实代价是 30。所以这个格子的 F 是 100，始终没被取出。
在每个红色格子里，估计值（上面的数）都偏高。</translation>
    </message>
    <message>
        <source>A guess that knows it</source>
        <translation>知道传送门的估计</translation>
    </message>
    <message>
        <source>Make two guesses, and use the lower: straight to the goal, or by the teleporter.
From the start, the second is 20 + 10 + 10 = 40. No real way is cheaper than both, so H is admissible again.</source>
        <translation>作两个估计，取较小的：直接去终点，或者经过传送门。
从起点出发，后者是 20 + 10 + 10 = 40。没有哪条真实的路比两者都省，所以 H 又可采纳了。</translation>
    </message>
    <message>
        <source>With that guess, A* finds the cheapest path, at 40.
Dijkstra&apos;s search finds it too. But it takes 33 cells, where A* takes 5.</source>
        <translation>用这个估计，A* 找到了代价为 40 的最省路径。
Dijkstra 搜索也能找到它，但要取出 33 个格子，而 A* 只取出 5 个。</translation>
    </message>
    <message>
        <source>Three kinds of ground</source>
        <translation>三种地面</translation>
    </message>
    <message>
        <source>A move onto dry ground costs 1. A move into mud costs 3, and one into water 5.
The goal is only 9 moves away. But the straight walk is wet, and costs 23.</source>
        <translation>走进干地的代价是 1，走进泥地是 3，走进水里是 5。
只要移动 9 次就能到终点。但直走一路泥水，代价是 23。</translation>
    </message>
    <message>
        <source>Into the water</source>
        <translation>走进水里</translation>
    </message>
    <message>
        <source>A* has just taken (2, 3), whose G is 1. It is about to look at the water on its right.</source>
        <translation>A* 刚取出 G 为 1 的 (2, 3)，正要查看它右边的水域。</translation>
    </message>
    <message>
        <source>What G will (3, 3) get?</source>
        <translation>(3, 3) 的 G 会是多少？</translation>
    </message>
    <message>
        <source>That would be right for dry ground. Water costs more.</source>
        <translation>如果是干地，这就对了。水域的代价更高。</translation>
    </message>
    <message>
        <source>That is the last move alone. Add the G of (2, 3).</source>
        <translation>这只是最后一次移动的代价。还要加上 (2, 3) 的 G。</translation>
    </message>
    <message>
        <source>It is 1 so far, and 5 for the move into water.</source>
        <translation>已花的代价是 1，走进水里再加 5。</translation>
    </message>
    <message>
        <source>Costly ground waits</source>
        <translation>难走的地面要等</translation>
    </message>
    <message>
        <source>G counts what mud and water cost, but H ignores them.
The muddy cell (8, 2) is near the goal, yet its F is 17. So A* tries the long, dry way first, where F is 15.</source>
        <translation>G 计入泥地和水域的代价，H 却无视它们。
泥地格子 (8, 2) 离终点很近，F 却是 17。所以 A* 先试那条较长的干路，那里的 F 是 15。</translation>
    </message>
    <message>
        <source>The dry way has 15 moves, and costs 15. It is longer than the straight walk, but cheaper.
A* looks for the cheapest path, not the shortest.</source>
        <translation>干路有 15 次移动，代价是 15。它比直走长，却更省。
A* 找的是最省的路径，而不是最短的。</translation>
    </message>
    <message>
        <source>Into the mud</source>
        <translation>走进泥地</translation>
    </message>
    <message>
        <source>Click a cell to put a wall there.</source>
        <translation>点击一个格子，在那里放一堵墙。</translation>
    </message>
    <message>
        <source>Add one wall so that the cheapest path has to cross mud.</source>
        <translation>加一堵墙，让最省路径不得不穿过泥地。</translation>
    </message>
    <message>
        <source>There is still a dry path that costs %1. Where is the dry way only one cell wide?</source>
        <translation>还有一条代价为 %1 的干路。干路在哪里只有一个格子宽？</translation>
    </message>
    <message>
        <source>With the dry way shut, wading is the best that is left.</source>
        <translation>干路被堵住后，蹚过去就是剩下的最好办法。</translation>
    </message>
    <message>
        <source>Any angle</source>
        <translation>任意角度</translation>
    </message>
    <message>
        <source>“Theta*” is A* with one more question for each neighbour: has my parent line of sight to it?
If so, the neighbour is joined straight to that parent, however far away it is.</source>
        <translation>“Theta*”就是对每个邻居多问一句的 A*：我的父格和它之间有视线吗？
如果有，无论多远，都把邻居直接连到那个父格。</translation>
    </message>
    <message>
        <source>When a wall is in the way, the neighbour is joined to the cell being taken, as in A*.
These are the only places where the path bends.</source>
        <translation>有墙挡着时，邻居就像在 A* 中一样，连到正被取出的格子。
路径只会在这些地方拐弯。</translation>
    </message>
    <message>
        <source>Shorter than moves</source>
        <translation>比逐格移动更短</translation>
    </message>
    <message>
        <source>This path costs 13.4. The cheapest path made of moves costs 13.66.</source>
        <translation>这条路径的代价是 13.4。由逐格移动组成的最省路径是 13.66。</translation>
    </message>
    <message>
        <source>Is it the shortest line that there is?</source>
        <translation>它是所有路线中最短的吗？</translation>
    </message>
    <message>
        <source>It bends only at the centres of cells. The funnel found a line of 12.66.</source>
        <translation>它只在格子中心拐弯。漏斗法找到过一条 12.66 的路线。</translation>
    </message>
    <message>
        <source>It bends only at the centres of cells. A tight string costs 12.66.</source>
        <translation>它只在格子中心拐弯。像绳子一样拉紧后，代价是 12.66。</translation>
    </message>
    <message>
        <source>What a tie is</source>
        <translation>什么是平局</translation>
    </message>
    <message>
        <source>Two cells wait, and both have an F of 14. This is a “tie”.
A* may take either. A “tie rule” says which one it picks.</source>
        <translation>两个格子在等候，F 都是 14。这就是“平局”。
A* 取哪个都可以。“平局规则”决定它选哪一个。</translation>
    </message>
    <message>
        <source>Many ways, one cost</source>
        <translation>走法很多，代价相同</translation>
    </message>
    <message>
        <source>With no walls, every path that heads only right and down costs 14. Every cell here lies on such a path.
So this map is full of ties.</source>
        <translation>没有墙时，只向右和向下走的路径，代价都是 14。这里每个格子都在这样一条路径上。
所以这张地图上到处是平局。</translation>
    </message>
    <message>
        <source>One tie rule picks the cell that has waited longest.
Then A* creeps along all these paths at once. It takes 60 cells: the whole map.</source>
        <translation>一种平局规则是选等得最久的格子。
这样 A* 会同时沿着所有这些路径慢慢推进。它取出了 60 个格子，也就是整张地图。</translation>
    </message>
    <message>
        <source>Another tie rule picks the cell with the lower H. Three cells wait here, all with an F of 14.</source>
        <translation>另一种平局规则是选 H 较小的格子。这里有三个格子在等候，F 都是 14。</translation>
    </message>
    <message>
        <source>Click a cell that this rule could pick.</source>
        <translation>点击一个这条规则可能选中的格子。</translation>
    </message>
    <message>
        <source>Its H is 13. The other two look closer to the goal.</source>
        <translation>它的 H 是 13。另外两个看起来离终点更近。</translation>
    </message>
    <message>
        <source>Compare H, at the top right of the three blue cells.</source>
        <translation>比较三个蓝色格子右上角的 H。</translation>
    </message>
    <message>
        <source>(1, 1) and (0, 2) both have an H of 12, so either will do.</source>
        <translation>(1, 1) 和 (0, 2) 的 H 都是 12，所以选哪个都行。</translation>
    </message>
    <message>
        <source>Much less work</source>
        <translation>工作量少多了</translation>
    </message>
    <message>
        <source>With lower H first, A* follows one path to its end. It takes only 15 cells.</source>
        <translation>H 小的优先时，A* 沿一条路径走到底，只取出 15 个格子。</translation>
    </message>
    <message>
        <source>Which tie rule finds the cheaper path?</source>
        <translation>哪种平局规则找到的路径更省？</translation>
    </message>
    <message>
        <source>It does more work, but its path costs 14 too.</source>
        <translation>它的工作量更大，但路径的代价也是 14。</translation>
    </message>
    <message>
        <source>It does less work, but its path costs 14 too.</source>
        <translation>它的工作量更小，但路径的代价也是 14。</translation>
    </message>
    <message>
        <source>Both paths cost 14. A tie rule changes the work, and not the cost.</source>
        <translation>两条路径的代价都是 14。平局规则改变的是工作量，而不是代价。</translation>
    </message>
    <message>
        <source>Being sure is work</source>
        <translation>要有把握，就得费工夫</translation>
    </message>
    <message>
        <source>Plain A* proves that its path, at 120, is the cheapest.
To do so it takes 37 cells, among them every one with an F below 120.</source>
        <translation>普通的 A* 证明了它那条代价为 120 的路径是最省的。
为此它取出了 37 个格子，包括所有 F 低于 120 的格子。</translation>
    </message>
    <message>
        <source>A “weight” multiplies H. With a weight of 1.5, F is G + 1.5 × H, so cells near the goal jump the queue.
Now A* takes only 22 cells. Here it happens to find a path just as cheap.</source>
        <translation>“权重”是乘在 H 上的数。权重为 1.5 时，F 是 G + 1.5 × H，所以靠近终点的格子会插队。
现在 A* 只取出 22 个格子。这次它碰巧找到了同样省的路径。</translation>
    </message>
    <message>
        <source>Speed has a price</source>
        <translation>求快有得也有失</translation>
    </message>
    <message>
        <source>With a weight of 3, it takes only 17 cells. But its path costs 126, and is no longer the cheapest.
The higher the weight, the more A* acts like greedy search.</source>
        <translation>权重为 3 时，它只取出 17 个格子。但路径的代价是 126，不再是最省的。
权重越大，A* 就越像贪心搜索。</translation>
    </message>
    <message>
        <source>How bad can it get?</source>
        <translation>最差会怎样？</translation>
    </message>
    <message>
        <source>The path never costs more than the weight times the cheapest. Here the cheapest costs 120.</source>
        <translation>路径的代价绝不会超过最省代价乘以权重。这里最省的代价是 120。</translation>
    </message>
    <message>
        <source>With a weight of 1.5, what is the most that a path could cost?</source>
        <translation>权重为 1.5 时，路径的代价最多可能是多少？</translation>
    </message>
    <message>
        <source>120</source>
        <translation>120</translation>
    </message>
    <message>
        <source>Only a weight of 1 or less promises the cheapest.</source>
        <translation>只有权重不超过 1，才能保证最省。</translation>
    </message>
    <message>
        <source>180</source>
        <translation>180</translation>
    </message>
    <message>
        <source>That is 1.5 × 120. Most paths come out far better.</source>
        <translation>即 1.5 × 120。大多数路径都比这好得多。</translation>
    </message>
    <message>
        <source>360</source>
        <translation>360</translation>
    </message>
    <message>
        <source>Multiply the cheapest cost by 1.5.</source>
        <translation>把最省的代价乘以 1.5。</translation>
    </message>
    <message>
        <source>The first map shows greedy search, and the second A*. Press Run to race them.
Greedy ends a little sooner, with a path that costs 16. The path of A* costs 14.</source>
        <translation>第一张图是贪心搜索，第二张是 A*。按「运行」让它们比一比。
贪心稍早结束，路径的代价是 16。A* 的路径代价是 14。</translation>
    </message>
    <message>
        <source>What the scans from a jump point hit does not depend on the start or the goal. “JPS+” works that out beforehand.
The start had to scan, but this cell is a jump point. Its orange lines are read from a table, not walked.</source>
        <translation>从一个跳点出发的扫描会碰到什么，与起点和终点无关。“JPS+”事先把它算好。
起点必须扫描，而这个格子是跳点。它的橙线是查表得到的，不必一步步去走。</translation>
    </message>
    <message>
        <source>The table holds nothing about the start.</source>
        <translation>表里没有起点的任何信息。</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Searching</source>
        <translation>正在搜索</translation>
    </message>
    <message>
        <source>The map, in place of the one that the scenario names</source>
        <translation>用来代替场景文件所指地图的地图</translation>
    </message>
    <message>
        <source>How many queries run at once (default: 1)</source>
        <translation>同时运行多少个查询（默认：1）</translation>
    </message>
    <message>
        <source>%1 queries, %2 wrong, in %3 s (%4 s to prepare); %5 cells expanded.
Cost over the listed length: %6 on average, %7 at worst.</source>
        <translation>%1 个查询，%2 个错误，用时 %3 秒（准备 %4 秒）；扩展了 %5 格。
代价与所列长度之比：平均 %6，最差 %7。</translation>
    </message>
    <message>
        <source>fault: %1</source>
        <translation>缺陷：%1</translation>
    </message>
    <message>
        <source>remark: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>%1. And %2 more, which --json lists.</source>
        <translation>%1。另有 %2 项，可用 --json 列出。</translation>
    </message>
    <message>
        <source>The most that any query&apos;s path may cost, in place of the file&apos;s</source>
        <translation>任一查询的路径所允许的最高代价，代替文件中的值</translation>
    </message>
    <message>
        <source>--budget needs a start and a goal. Set them with --from X,Y and --to X,Y.</source>
        <translation>--budget 需要起点和终点。请用 --from X,Y 和 --to X,Y 设置。</translation>
    </message>
    <message>
        <source>Describe a map</source>
        <translation>描述一张地图</translation>
    </message>
    <message>
        <source>Convert a map to the format that the output&apos;s suffix names</source>
        <translation>把地图转换为输出文件后缀所指的格式</translation>
    </message>
    <message>
        <source>Make a maze, rooms, caves or noise terrain, with a start and goal</source>
        <translation>生成带起点和终点的迷宫、房间、洞穴或噪声地形</translation>
    </message>
    <message>
        <source>Find faults in a level, such as a region that cannot be reached</source>
        <translation>查找关卡中的缺陷，例如无法到达的区域</translation>
    </message>
    <message>
        <source>Find a path</source>
        <translation>寻找路径</translation>
    </message>
    <message>
        <source>Explain a cell, a way not taken or the heuristic, in plain words</source>
        <translation>用平实的话解释一个格子、一条没走的路或启发函数</translation>
    </message>
    <message>
        <source>Draw a search as PNG, SVG or PDF, or play it as GIF or MP4</source>
        <translation>把搜索画成 PNG、SVG 或 PDF，或做成 GIF、MP4</translation>
    </message>
    <message>
        <source>Make slides as PPTX, PDF or numbered pictures, or a worksheet</source>
        <translation>制作 PPTX、PDF 或编号图片形式的幻灯片，或练习单</translation>
    </message>
    <message>
        <source>Run a Moving AI scenario, checking each length</source>
        <translation>运行 Moving AI 场景并核对每个长度</translation>
    </message>
    <message>
        <source>pathglass: there is not enough memory</source>
        <translation>pathglass：内存不足</translation>
    </message>
    <message>
        <source>the standard output cannot be written</source>
        <translation>无法写入标准输出</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>正在绘制</translation>
    </message>
    <message>
        <source>Wrote %1; pages: %2</source>
        <translation>已写入 %1；页数：%2</translation>
    </message>
    <message>
        <source>--%1 %2 is outside the map, which runs from (0, 0) to %3</source>
        <translation>--%1 %2 在地图之外，地图范围是 (0, 0) 到 %3</translation>
    </message>
    <message>
        <source>With --cell: at this step (default: last)</source>
        <translation>与 --cell 同用：在这一步（默认：最后一步）</translation>
    </message>
    <message>
        <source>give --cell (with --step if you like), or --via, or neither to judge the heuristic</source>
        <translation>请给出 --cell（可加 --step）或 --via；都不给则评判启发函数</translation>
    </message>
    <message>
        <source>--%1 applies only to %2</source>
        <translation>--%1 只适用于 %2</translation>
    </message>
    <message>
        <source>In cells (default: %1x%2)</source>
        <translation>以格为单位（默认：%1x%2）</translation>
    </message>
    <message>
        <source>The same seed gives the same map (default: 1)</source>
        <translation>相同的种子生成相同的地图（默认：1）</translation>
    </message>
    <message>
        <source>For %1: %2, from %3 to %4 (default: %5)</source>
        <translation>用于 %1：%2，从 %3 到 %4（默认：%5）</translation>
    </message>
    <message>
        <source>there is no generator “%1”; there are: %2</source>
        <translation>没有名为“%1”的生成器；可用的有：%2</translation>
    </message>
    <message>
        <source>--size must be from 1x1 to %1x%1</source>
        <translation>--size 必须在 1x1 到 %1x%1 之间</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Size: %1 × %2</source>
        <translation>大小：%1 × %2</translation>
    </message>
    <message>
        <source>Walls: %1</source>
        <translation>墙：%1</translation>
    </message>
    <message>
        <source>Costs: %1 to %2</source>
        <translation>代价：%1 到 %2</translation>
    </message>
    <message>
        <source>Start: %1</source>
        <translation>起点：%1</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>终点：%1</translation>
    </message>
    <message>
        <source>Queries: %1</source>
        <translation>查询：%1</translation>
    </message>
    <message>
        <source>Layers: %1</source>
        <translation>图层：%1</translation>
    </message>
    <message>
        <source>Levels: %1</source>
        <translation>关卡：%1</translation>
    </message>
    <message>
        <source>%1 has changed, and was imported again.</source>
        <translation>%1 已更改，已重新导入。</translation>
    </message>
    <message>
        <source>The map is as it was saved, because its level cannot be read. %1.</source>
        <translation>无法读取关卡，地图保持保存时的样子。%1。</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>显示此帮助</translation>
    </message>
    <message>
        <source>Print the result as one JSON object</source>
        <translation>把结果输出为一个 JSON 对象</translation>
    </message>
    <message>
        <source>The layer whose every tile is a wall (in an LDtk IntGrid, value 1)</source>
        <translation>其中每个图块都是墙的图层（在 LDtk IntGrid 中为值 1）</translation>
    </message>
    <message>
        <source>The level, in a file that has several</source>
        <translation>文件含多个关卡时，选哪一个</translation>
    </message>
    <message>
        <source>A collider blocks a cell if it overlaps this central share of it (default: %1)</source>
        <translation>碰撞体与格子中央这一比例的区域重叠即挡住该格（默认：%1）</translation>
    </message>
    <message>
        <source>Turn that off, whatever the file says</source>
        <translation>无论文件如何设置，都关闭该项</translation>
    </message>
    <message>
        <source>%1 (default: %2)</source>
        <translation>%1（默认：%2）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Which of the file&apos;s queries to use, by name or by number from 1</source>
        <translation>使用文件中的哪个查询，按名称或从 1 起的序号</translation>
    </message>
    <message>
        <source>Usage: pathglass %1 %2 [options]</source>
        <translation>用法：pathglass %1 %2 [选项]</translation>
    </message>
    <message>
        <source>%1 takes %2</source>
        <translation>%1 需要参数 %2</translation>
    </message>
    <message>
        <source>%1 needs --%2</source>
        <translation>%1 需要 --%2</translation>
    </message>
    <message>
        <source>--%1 must be a number from %2 to %3, not “%4”</source>
        <translation>--%1 必须是 %2 到 %3 之间的数，而不是“%4”</translation>
    </message>
    <message>
        <source>--%1 must look like %2, not “%3”</source>
        <translation>--%1 应形如 %2，而不是“%3”</translation>
    </message>
    <message>
        <source>--heuristic formula needs --formula</source>
        <translation>--heuristic formula 需要 --formula</translation>
    </message>
    <message>
        <source>%1 cannot hold: %2.</source>
        <translation>%1 无法保存：%2。</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>%1 Set them with --from X,Y and --to X,Y.</source>
        <translation>%1 请用 --from X,Y 和 --to X,Y 设置。</translation>
    </message>
    <message>
        <source>The file to write; its suffix names the format</source>
        <translation>要写入的文件；后缀决定格式</translation>
    </message>
    <message>
        <source>In pixels, up to %1 a side (default: 1920x1080; 1280x720 for an animation)</source>
        <translation>以像素为单位，每边至多 %1（默认：1920x1080；动画为 1280x720）</translation>
    </message>
    <message>
        <source>What the picture holds, from: %1</source>
        <translation>图片包含哪些部分，可选：%1</translation>
    </message>
    <message>
        <source>--cell is outside the map</source>
        <translation>--cell 在地图之外</translation>
    </message>
    <message>
        <source>The step to draw, or to play up to (default: last)</source>
        <translation>要画的一步，或播放到哪一步（默认：最后一步）</translation>
    </message>
    <message>
        <source>Start from this slide of the deck, counted from 1</source>
        <translation>从这张幻灯片开始，序号从 1 起</translation>
    </message>
    <message>
        <source>The cell to mark and to show in the inspector card</source>
        <translation>要标出并显示在检视卡片中的格子</translation>
    </message>
    <message>
        <source>What colours closed cells: %1</source>
        <translation>已关闭格子的着色依据：%1</translation>
    </message>
    <message>
        <source>Layers to leave out, from: %1</source>
        <translation>要隐藏的图层，可选：%1</translation>
    </message>
    <message>
        <source>In place of the narration</source>
        <translation>代替解说</translation>
    </message>
    <message>
        <source>How long an animation plays (default: 10)</source>
        <translation>动画播放多久（默认：10）</translation>
    </message>
    <message>
        <source>Then apply each line, x,y,COST or x,y,wall, and plan again</source>
        <translation>随后逐行应用 x,y,COST 或 x,y,wall，并重新规划</translation>
    </message>
    <message>
        <source>After editing %1: %2</source>
        <translation>编辑 %1 之后：%2</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>正在写入</translation>
    </message>
    <message>
        <source>Usage: pathglass [FILE…]      open the window</source>
        <translation>用法：pathglass [文件…]       打开窗口</translation>
    </message>
    <message>
        <source>       pathglass COMMAND …    work without it; each has --help</source>
        <translation>      pathglass 命令 …        不开窗口；每个命令都有 --help</translation>
    </message>
    <message>
        <source>pathglass: “%1” is neither a command nor a file</source>
        <translation>pathglass：“%1”既不是命令，也不是文件</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Take back the last change</source>
        <translation>撤销上一次更改</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Make the change again</source>
        <translation>再次进行该更改</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>Move the selected cells to the clipboard</source>
        <translation>把选中的格子移到剪贴板</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the selection, or the whole map; it pastes as text elsewhere</source>
        <translation>复制选区或整张地图；在别处会粘贴为文本</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Paste as a &amp;new map</source>
        <translation>粘贴为新地图(&amp;N)</translation>
    </message>
    <message>
        <source>Open the map on the clipboard in a tab of its own</source>
        <translation>在新标签页中打开剪贴板里的地图</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>粘贴的地图</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select the whole map</source>
        <translation>选中整张地图</translation>
    </message>
    <message>
        <source>Select n&amp;one</source>
        <translation>取消选择(&amp;O)</translation>
    </message>
    <message>
        <source>Drop the selection</source>
        <translation>放弃选区</translation>
    </message>
    <message>
        <source>&amp;Let go</source>
        <translation>放下(&amp;L)</translation>
    </message>
    <message>
        <source>Drop what is in hand, the selection, the explanation or the chosen cell</source>
        <translation>放下手中的内容、选区、解释或选定的格子</translation>
    </message>
    <message>
        <source>Applies to what is being pasted, or else the selection, or else the whole map</source>
        <translation>作用于正在粘贴的内容；没有则作用于选区；再没有则作用于整张地图</translation>
    </message>
    <message>
        <source>Flip &amp;horizontally</source>
        <translation>水平翻转(&amp;H)</translation>
    </message>
    <message>
        <source>Flip &amp;vertically</source>
        <translation>垂直翻转(&amp;V)</translation>
    </message>
    <message>
        <source>Rotate r&amp;ight</source>
        <translation>向右旋转(&amp;I)</translation>
    </message>
    <message>
        <source>Rotate l&amp;eft</source>
        <translation>向左旋转(&amp;E)</translation>
    </message>
    <message>
        <source>Export a worksheet</source>
        <translation>导出练习单</translation>
    </message>
    <message>
        <source>-worksheet</source>
        <translation>-练习单</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Writing the worksheet</source>
        <translation>正在生成练习单</translation>
    </message>
    <message>
        <source>-search</source>
        <translation>-搜索</translation>
    </message>
    <message>
        <source>&amp;Picture…</source>
        <translation>图片(&amp;P)…</translation>
    </message>
    <message>
        <source>Export this moment as PNG, SVG or PDF</source>
        <translation>把此刻导出为 PNG、SVG 或 PDF</translation>
    </message>
    <message>
        <source>&amp;Copy as a picture</source>
        <translation>复制为图片(&amp;C)</translation>
    </message>
    <message>
        <source>Put this moment on the clipboard, at 1920 × 1080</source>
        <translation>把此刻以 1920 × 1080 放到剪贴板</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已在剪贴板上。</translation>
    </message>
    <message>
        <source>&amp;Animation…</source>
        <translation>动画(&amp;A)…</translation>
    </message>
    <message>
        <source>Add to &amp;slides</source>
        <translation>加入幻灯片(&amp;S)</translation>
    </message>
    <message>
        <source>Capture this moment and view for the storyboard</source>
        <translation>把此刻和当前视图加入故事板</translation>
    </message>
    <message>
        <source>S&amp;uggest slides</source>
        <translation>建议幻灯片(&amp;U)</translation>
    </message>
    <message>
        <source>Add a slide for each key moment</source>
        <translation>为每个关键时刻添加一张幻灯片</translation>
    </message>
    <message>
        <source>A&amp;nnotate</source>
        <translation>标注(&amp;N)</translation>
    </message>
    <message>
        <source>Remove all</source>
        <translation>全部移除</translation>
    </message>
    <message>
        <source>Remove every arrow, highlight and callout</source>
        <translation>移除所有箭头、高亮和说明框</translation>
    </message>
    <message>
        <source>Remove annotations</source>
        <translation>移除标注</translation>
    </message>
    <message>
        <source>&amp;Deck…</source>
        <translation>演示文稿(&amp;D)…</translation>
    </message>
    <message>
        <source>Export the slides as PPTX, PDF or numbered pictures</source>
        <translation>把幻灯片导出为 PPTX、PDF 或编号图片</translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>练习单(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Map…</source>
        <translation>地图(&amp;M)…</translation>
    </message>
    <message>
        <source>Export the map for Tiled, a game engine or a benchmark</source>
        <translation>为 Tiled、游戏引擎或基准测试导出地图</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新建(&amp;N)…</translation>
    </message>
    <message>
        <source>Start an empty map</source>
        <translation>从空白地图开始</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>生成(&amp;G)…</translation>
    </message>
    <message>
        <source>Start from a maze, rooms, caves or noise terrain</source>
        <translation>从迷宫、房间、洞穴或噪声地形开始</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>生成的地图</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a document, a map or a game&apos;s level</source>
        <translation>打开文档、地图或游戏关卡</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save the document</source>
        <translation>保存文档</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save under another name</source>
        <translation>以另一个名字保存</translation>
    </message>
    <message>
        <source>Next &amp;tab</source>
        <translation>下一个标签页(&amp;T)</translation>
    </message>
    <message>
        <source>Go to the next document</source>
        <translation>切换到下一个文档</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Close this document</source>
        <translation>关闭此文档</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Close every document</source>
        <translation>关闭所有文档</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Type what you want to do</source>
        <translation>输入你想做的事</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>&amp;Find a command…</source>
        <translation>查找命令(&amp;F)…</translation>
    </message>
    <message>
        <source>List every command with its keys, and run one by typing its name</source>
        <translation>列出所有命令及其按键，输入名称即可运行</translation>
    </message>
    <message>
        <source>Open the &amp;example</source>
        <translation>打开示例(&amp;E)</translation>
    </message>
    <message>
        <source>Open the map of the first screen</source>
        <translation>打开首屏的那张地图</translation>
    </message>
    <message>
        <source>&amp;About Pathglass</source>
        <translation>关于 Pathglass(&amp;A)</translation>
    </message>
    <message>
        <source>Version and licence</source>
        <translation>版本与许可证</translation>
    </message>
    <message>
        <source>About Pathglass</source>
        <translation>关于 Pathglass</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Next page</source>
        <translation>下一页(&amp;N)</translation>
    </message>
    <message>
        <source>Show the next page of the lesson or storyboard</source>
        <translation>显示课程或故事板的下一页</translation>
    </message>
    <message>
        <source>P&amp;revious page</source>
        <translation>上一页(&amp;R)</translation>
    </message>
    <message>
        <source>Show the page before</source>
        <translation>显示前一页</translation>
    </message>
    <message>
        <source>Why n&amp;o path?</source>
        <translation>为什么没有路？(&amp;O)</translation>
    </message>
    <message>
        <source>Show the region reached, and the fewest walls in the way</source>
        <translation>显示能到达的区域，以及挡路的最少几堵墙</translation>
    </message>
    <message>
        <source>Every &amp;equally cheap path</source>
        <translation>所有同样省的路径(&amp;E)</translation>
    </message>
    <message>
        <source>Show each cell that lies on a cheapest path</source>
        <translation>显示位于某条最省路径上的每一格</translation>
    </message>
    <message>
        <source>Heuristic &amp;doctor</source>
        <translation>启发函数诊断(&amp;D)</translation>
    </message>
    <message>
        <source>Set the guess against the true cost in every cell</source>
        <translation>逐格对照估计值与真实代价</translation>
    </message>
    <message>
        <source>&amp;Quiz</source>
        <translation>测验(&amp;Q)</translation>
    </message>
    <message>
        <source>Be asked which cell is next, and for its G, H and F</source>
        <translation>回答下一个是哪一格，以及它的 G、H 和 F</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>Full screen, for a projector and a clicker; Esc ends it</source>
        <translation>全屏显示，配合投影仪和翻页笔；按 Esc 结束</translation>
    </message>
    <message>
        <source>Map the level anew</source>
        <translation>重新映射关卡</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>加大画笔</translation>
    </message>
    <message>
        <source>Paint more cells at once</source>
        <translation>一次画更多格子</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>缩小画笔</translation>
    </message>
    <message>
        <source>Paint fewer cells at once</source>
        <translation>一次画更少格子</translation>
    </message>
    <message>
        <source>Next terrain</source>
        <translation>下一种地形</translation>
    </message>
    <message>
        <source>Put the palette&apos;s next terrain on the brush</source>
        <translation>把面板中的下一种地形放到画笔上</translation>
    </message>
    <message>
        <source>Te&amp;rrain palette</source>
        <translation>地形面板(&amp;R)</translation>
    </message>
    <message>
        <source>Name, colour and cost each terrain</source>
        <translation>设置每种地形的名称、颜色和代价</translation>
    </message>
    <message>
        <source>&amp;Queries</source>
        <translation>查询(&amp;Q)</translation>
    </message>
    <message>
        <source>Keep several pairs of start and goal</source>
        <translation>保存多对起点和终点</translation>
    </message>
    <message>
        <source>Re&amp;size…</source>
        <translation>调整大小(&amp;S)…</translation>
    </message>
    <message>
        <source>Add or cut rows and columns</source>
        <translation>增减行和列</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>&amp;Crop to the selection</source>
        <translation>裁剪到选区(&amp;C)</translation>
    </message>
    <message>
        <source>Keep only the selected cells</source>
        <translation>只保留选中的格子</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Cell size and &amp;origin…</source>
        <translation>格子大小与原点(&amp;O)…</translation>
    </message>
    <message>
        <source>Say where the map lies in your world</source>
        <translation>指明地图在你的世界中的位置</translation>
    </message>
    <message>
        <source>Set the cell size and origin</source>
        <translation>设置格子大小与原点</translation>
    </message>
    <message>
        <source>Level &amp;mapping…</source>
        <translation>关卡映射(&amp;M)…</translation>
    </message>
    <message>
        <source>Change which of the level&apos;s layers and tiles are walls or costs</source>
        <translation>更改关卡中哪些图层和图块是墙或代价</translation>
    </message>
    <message>
        <source>Check the &amp;level</source>
        <translation>检查关卡(&amp;L)</translation>
    </message>
    <message>
        <source>Find regions that cannot be reached, choke points and more</source>
        <translation>查找无法到达的区域、咽喉点等</translation>
    </message>
    <message>
        <source>Step &amp;forward</source>
        <translation>前进一步(&amp;F)</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>后退一步(&amp;B)</translation>
    </message>
    <message>
        <source>Go back one step</source>
        <translation>退回一步</translation>
    </message>
    <message>
        <source>&amp;Next neighbour</source>
        <translation>下一个邻居(&amp;N)</translation>
    </message>
    <message>
        <source>Go on by one neighbour</source>
        <translation>前进一个邻居</translation>
    </message>
    <message>
        <source>Pre&amp;vious neighbour</source>
        <translation>上一个邻居(&amp;V)</translation>
    </message>
    <message>
        <source>Go back by one neighbour</source>
        <translation>后退一个邻居</translation>
    </message>
    <message>
        <source>F&amp;irst step</source>
        <translation>第一步(&amp;I)</translation>
    </message>
    <message>
        <source>Go to step 0</source>
        <translation>转到第 0 步</translation>
    </message>
    <message>
        <source>&amp;Last step</source>
        <translation>最后一步(&amp;L)</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>转到结尾</translation>
    </message>
    <message>
        <source>&amp;Go to step</source>
        <translation>转到某步(&amp;G)</translation>
    </message>
    <message>
        <source>Type a step&apos;s number</source>
        <translation>输入步的序号</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>加快(&amp;A)</translation>
    </message>
    <message>
        <source>Play more steps a second</source>
        <translation>每秒播放更多步</translation>
    </message>
    <message>
        <source>Sl&amp;ower</source>
        <translation>减慢(&amp;O)</translation>
    </message>
    <message>
        <source>Play fewer steps a second</source>
        <translation>每秒播放更少步</translation>
    </message>
    <message>
        <source>That does not happen in the rest of this search.</source>
        <translation>在这次搜索余下的部分中不会发生。</translation>
    </message>
    <message>
        <source>The &amp;chosen cell</source>
        <translation>选定的格子(&amp;C)</translation>
    </message>
    <message>
        <source>Go to the step that takes the chosen cell</source>
        <translation>转到取出选定格子的那一步</translation>
    </message>
    <message>
        <source>The next &amp;improvement</source>
        <translation>下一次改进(&amp;I)</translation>
    </message>
    <message>
        <source>Go to the next step that finds a cheaper way into a cell</source>
        <translation>转到下一个为某格找到更省走法的步骤</translation>
    </message>
    <message>
        <source>The next &amp;tie</source>
        <translation>下一次平局(&amp;T)</translation>
    </message>
    <message>
        <source>Go to the next step that has to break a tie</source>
        <translation>转到下一个需要裁决平局的步骤</translation>
    </message>
    <message>
        <source>The next &amp;key moment</source>
        <translation>下一个关键时刻(&amp;K)</translation>
    </message>
    <message>
        <source>Go to the next mark on the timeline</source>
        <translation>转到时间轴上的下一个标记</translation>
    </message>
    <message>
        <source>All &amp;settings</source>
        <translation>全部设置(&amp;S)</translation>
    </message>
    <message>
        <source>Book&amp;mark this moment</source>
        <translation>为此刻添加书签(&amp;M)</translation>
    </message>
    <message>
        <source>Mark this moment on the timeline; it is saved with the document</source>
        <translation>在时间轴上标记此刻；它随文档保存</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>Show another search beside this one</source>
        <translation>在旁边显示另一个搜索</translation>
    </message>
    <message>
        <source>Ne&amp;xt search</source>
        <translation>下一个搜索(&amp;X)</translation>
    </message>
    <message>
        <source>Make the next of the compared searches the active one</source>
        <translation>把下一个参与比较的搜索设为当前搜索</translation>
    </message>
    <message>
        <source>First &amp;difference</source>
        <translation>第一处不同(&amp;D)</translation>
    </message>
    <message>
        <source>Go to the first step at which the searches differ</source>
        <translation>转到各搜索首次出现不同的那一步</translation>
    </message>
    <message>
        <source>R&amp;emove this search</source>
        <translation>移除此搜索(&amp;E)</translation>
    </message>
    <message>
        <source>Take the active search out of the comparison</source>
        <translation>把当前搜索移出比较</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 格</translation>
    </message>
    <message>
        <source>world %1, %2</source>
        <translation>世界坐标 %1, %2</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>画笔大小</translation>
    </message>
    <message>
        <source>The brush&apos;s side, in cells ([ and ])</source>
        <translation>画笔的边长，以格计（[ 和 ]）</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>实心</translation>
    </message>
    <message>
        <source>Paint walls</source>
        <translation>画墙</translation>
    </message>
    <message>
        <source>Paint %1 (cost %2)</source>
        <translation>画%1（代价 %2）</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>&amp;Colour closed cells by</source>
        <translation>已关闭格子的着色(&amp;C)</translation>
    </message>
    <message>
        <source>What the colour of a closed cell shows</source>
        <translation>已关闭格子的颜色表示什么</translation>
    </message>
    <message>
        <source>&amp;Layers</source>
        <translation>图层(&amp;L)</translation>
    </message>
    <message>
        <source>Show or hide this layer</source>
        <translation>显示或隐藏此图层</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Choose the next cell this way; Enter uses the tool on it</source>
        <translation>选定这个方向的下一格；按 Enter 对它使用工具</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>Put every panel back as at first</source>
        <translation>把所有面板恢复到最初的位置</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Show fewer cells, larger</source>
        <translation>显示更少、更大的格子</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Show more cells</source>
        <translation>显示更多格子</translation>
    </message>
    <message>
        <source>&amp;Fit the map</source>
        <translation>适应地图(&amp;F)</translation>
    </message>
    <message>
        <source>Show the whole map</source>
        <translation>显示整张地图</translation>
    </message>
    <message>
        <source>Zoom to the &amp;numbers</source>
        <translation>放大到能看清数字(&amp;N)</translation>
    </message>
    <message>
        <source>Go close enough to the inspected cell to read G, H and F</source>
        <translation>靠近被检视的格子，以便看清 G、H 和 F</translation>
    </message>
    <message>
        <source>&amp;Move the chosen cell</source>
        <translation>移动选定的格子(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>外观(&amp;A)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>The window&apos;s colours</source>
        <translation>窗口的配色</translation>
    </message>
    <message>
        <source>Pathglass document</source>
        <translation>Pathglass 文档</translation>
    </message>
    <message>
        <source>Text map</source>
        <translation>文本地图</translation>
    </message>
    <message>
        <source>Moving AI map</source>
        <translation>Moving AI 地图</translation>
    </message>
    <message>
        <source>Moving AI scenario</source>
        <translation>Moving AI 场景</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled 地图</translation>
    </message>
    <message>
        <source>Tiled JSON map</source>
        <translation>Tiled JSON 地图</translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation>LDtk 工程</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>ROS occupancy map</source>
        <translation>ROS 占据栅格地图</translation>
    </message>
    <message>
        <source>CSV grid</source>
        <translation>CSV 网格</translation>
    </message>
    <message>
        <source>Tab-separated grid</source>
        <translation>制表符分隔的网格</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 图像</translation>
    </message>
    <message>
        <source>Other image</source>
        <translation>其他图像</translation>
    </message>
    <message>
        <source>there is no level “%1”: this file holds a single map</source>
        <translation>没有名为“%1”的关卡：此文件只含一张地图</translation>
    </message>
    <message>
        <source>import options, such as a layer or a level, do not apply to this format</source>
        <translation>图层、关卡等导入选项不适用于此格式</translation>
    </message>
    <message>
        <source>this is the imported level, which may hold more; choose another name</source>
        <translation>这是被导入的关卡，其中可能含有更多内容；请另选名字</translation>
    </message>
    <message>
        <source>Pathglass writes only maps that end in %1</source>
        <translation>Pathglass 只能写出以 %1 结尾的地图</translation>
    </message>
    <message>
        <source>an edit must look like 3,4,wall or 3,4,2.5</source>
        <translation>一条编辑应形如 3,4,wall 或 3,4,2.5</translation>
    </message>
    <message>
        <source>a cost must be “wall” or a number from 0.01 to 1000, in hundredths, not “%1”</source>
        <translation>代价必须是“wall”或 0.01 到 1000 之间、至多两位小数的数，而不是“%1”</translation>
    </message>
    <message>
        <source>a start or goal outside the map</source>
        <translation>地图之外的起点或终点</translation>
    </message>
    <message>
        <source>control characters in terrain names</source>
        <translation>地形名称中的控制字符</translation>
    </message>
    <message>
        <source>a different file of this name is in the way</source>
        <translation>已有一个同名但内容不同的文件</translation>
    </message>
    <message>
        <source>terrain costs</source>
        <translation>地形代价</translation>
    </message>
    <message>
        <source>terrain names and colours</source>
        <translation>地形名称和颜色</translation>
    </message>
    <message>
        <source>the start and goal</source>
        <translation>起点和终点</translation>
    </message>
    <message>
        <source>the list of queries</source>
        <translation>查询列表</translation>
    </message>
    <message>
        <source>the cell size and origin</source>
        <translation>格子大小与原点</translation>
    </message>
    <message>
        <source>the search settings</source>
        <translation>搜索设置</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>便签</translation>
    </message>
    <message>
        <source>bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>annotations</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>the storyboard</source>
        <translation>故事板</translation>
    </message>
    <message>
        <source>“%1” at character %2 is not known; use dx, dy, numbers, + - * / ^, min, max, abs and sqrt</source>
        <translation>无法识别第 %2 个字符处的“%1”；请使用 dx、dy、数字、+ - * / ^、min、max、abs 和 sqrt</translation>
    </message>
    <message>
        <source>it ends too soon</source>
        <translation>它没有写完</translation>
    </message>
    <message>
        <source>a “(” is never closed</source>
        <translation>有一个“(”没有闭合</translation>
    </message>
    <message>
        <source>it gives %1 for dx = %2 and dy = %3, and a distance must be 0 or more</source>
        <translation>当 dx = %2、dy = %3 时它给出 %1，而距离必须不小于 0</translation>
    </message>
    <message>
        <source>no number</source>
        <translation>非数值</translation>
    </message>
    <message>
        <source>the formula “%1” cannot be used: %2</source>
        <translation>公式“%1”无法使用：%2</translation>
    </message>
    <message>
        <source>it is longer than %1 characters</source>
        <translation>它超过了 %1 个字符</translation>
    </message>
    <message>
        <source>a comma splits it in two; write decimals with a point</source>
        <translation>逗号把它分成了两段；小数请用点号</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Walls opened into loops (%)</source>
        <translation>打通成环的墙（%）</translation>
    </message>
    <message>
        <source>Corridor width</source>
        <translation>通道宽度</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>Plots with a room (%)</source>
        <translation>有房间的地块（%）</translation>
    </message>
    <message>
        <source>Room size</source>
        <translation>房间大小</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>洞穴</translation>
    </message>
    <message>
        <source>Rock to begin with (%)</source>
        <translation>初始岩石（%）</translation>
    </message>
    <message>
        <source>Smoothing passes</source>
        <translation>平滑次数</translation>
    </message>
    <message>
        <source>Noise terrain</source>
        <translation>噪声地形</translation>
    </message>
    <message>
        <source>Peaks that are walls (%)</source>
        <translation>成为墙的山峰（%）</translation>
    </message>
    <message>
        <source>Hill size</source>
        <translation>山丘大小</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>the file is damaged or cut short (%1)</source>
        <translation>文件已损坏或不完整（%1）</translation>
    </message>
    <message>
        <source>this should be %1</source>
        <translation>这里应为%1</translation>
    </message>
    <message>
        <source>this is missing</source>
        <translation>缺少此项</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>this should be a whole number from %1 to %2</source>
        <translation>这里应为 %1 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>this should be a cell, such as [3, 4]</source>
        <translation>这里应为一个格子，如 [3, 4]</translation>
    </message>
    <message>
        <source>A picture is not shown. %1.</source>
        <translation>有一张图片未显示。%1。</translation>
    </message>
    <message>
        <source>%1; choose a larger cell size</source>
        <translation>%1；请选择更大的格子大小</translation>
    </message>
    <message>
        <source>“%1” is not a number such as 2, 0.5 or -1; retype it, or remove it if it is no cell</source>
        <translation>“%1”不是 2、0.5 或 -1 这样的数；请重新输入，若它不是格子则请删除</translation>
    </message>
    <message>
        <source>Read as Tiled&apos;s CSV: -1 is free, and every tile is a wall.</source>
        <translation>按 Tiled 的 CSV 读取：-1 为空地，每个图块都是墙。</translation>
    </message>
    <message>
        <source>Read as LDtk&apos;s CSV: 1 is a wall, and other values are free.</source>
        <translation>按 LDtk 的 CSV 读取：1 是墙，其他值为空地。</translation>
    </message>
    <message>
        <source>Read 0 or a blank as free, 1, # or X as a wall, and any other number as a cost.</source>
        <translation>0 或空白读作空地，1、# 或 X 读作墙，其他数字读作代价。</translation>
    </message>
    <message>
        <source>Blank cells</source>
        <translation>空白格</translation>
    </message>
    <message>
        <source>Value %1</source>
        <translation>值 %1</translation>
    </message>
    <message>
        <source>Values that are neither a wall nor a cost (0.01 to 1000, in hundredths) are free unless mapped, such as: %1.</source>
        <translation>既不是墙也不是代价（0.01 到 1000，至多两位小数）的值，未经映射时视为空地，例如：%1。</translation>
    </message>
    <message>
        <source>the file is over the limit of %L1 different values</source>
        <translation>文件中不同的值超过了 %L1 个的上限</translation>
    </message>
    <message>
        <source>Line %1 is a title or heading, and was skipped.</source>
        <translation>第 %1 行是标题或表头，已跳过。</translation>
    </message>
    <message>
        <source>this row has %1 cells, but the first has %2</source>
        <translation>这一行有 %1 格，而第一行有 %2 格</translation>
    </message>
    <message>
        <source>%1; and %2 more</source>
        <translation>%1；另有 %2 项</translation>
    </message>
    <message>
        <source>Nothing in the level is marked as a wall; choose a layer or a tile.</source>
        <translation>关卡中没有任何内容被标为墙；请选择一个图层或图块。</translation>
    </message>
    <message>
        <source>Guessed that the walls are: %1.</source>
        <translation>推测墙是：%1。</translation>
    </message>
    <message>
        <source>Left walkable: %1.</source>
        <translation>保持可通行：%1。</translation>
    </message>
    <message>
        <source>These could be walls too, but were not used: %1.</source>
        <translation>这些也可能是墙，但未采用：%1。</translation>
    </message>
    <message>
        <source>Nothing is marked as a wall, so this is only a guess: the walls are the fullest layer that leaves room to walk (%1).</source>
        <translation>没有任何内容被标为墙，所以这只是推测：墙是仍留有行走空间的最满的图层（%1）。</translation>
    </message>
    <message>
        <source>a threshold applies only to plain images</source>
        <translation>阈值只适用于普通图像</translation>
    </message>
    <message>
        <source>a cell size applies only to images and ROS maps</source>
        <translation>格子大小只适用于图像和 ROS 地图</translation>
    </message>
    <message>
        <source>Pixels darker than %1 of 255 are walls.</source>
        <translation>暗于 %1（满值 255）的像素是墙。</translation>
    </message>
    <message>
        <source>A cell is %1 × %1 pixels, and is a wall if any of them is.</source>
        <translation>每格为 %1 × %1 像素，其中任一像素是墙则整格是墙。</translation>
    </message>
    <message>
        <source>This is “%1”, one of %2 levels.</source>
        <translation>这是“%1”，共有 %2 个关卡。</translation>
    </message>
    <message>
        <source>there is no layer “%1”; its layers are: %2</source>
        <translation>没有名为“%1”的图层；现有图层：%2</translation>
    </message>
    <message>
        <source>Costs come from: %1.</source>
        <translation>代价来自：%1。</translation>
    </message>
    <message>
        <source>the image is %1 × %2 pixels, over the limit of %L3 a side or %L4 in all</source>
        <translation>图像为 %1 × %2 像素，超过了每边 %L3 或总计 %L4 的上限</translation>
    </message>
    <message>
        <source>the image is damaged, cut short or of an unknown kind (%1)</source>
        <translation>图像已损坏、不完整或类型未知（%1）</translation>
    </message>
    <message>
        <source>Dark pixels</source>
        <translation>深色像素</translation>
    </message>
    <message>
        <source>Light pixels</source>
        <translation>浅色像素</translation>
    </message>
    <message>
        <source>Tile layers</source>
        <translation>图块层</translation>
    </message>
    <message>
        <source>Object layers</source>
        <translation>对象层</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Tile classes</source>
        <translation>图块类别</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Collision shapes</source>
        <translation>碰撞形状</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Single tiles</source>
        <translation>单个图块</translation>
    </message>
    <message>
        <source>The map is empty: nothing in the level became a wall or a cost.</source>
        <translation>地图是空的：关卡中没有任何内容成为墙或代价。</translation>
    </message>
    <message>
        <source>Every cell became a wall, so there is nowhere to walk.</source>
        <translation>每一格都成了墙，无处可走。</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Cost %1</source>
        <translation>代价 %1</translation>
    </message>
    <message>
        <source>there are %1 cells, but the size is %2 × %3</source>
        <translation>有 %1 格，但大小是 %2 × %3</translation>
    </message>
    <message>
        <source>this should be 0 for a wall, or a cost from 0.01 to 1000, in hundredths</source>
        <translation>这里应为 0（墙），或 0.01 到 1000 之间、至多两位小数的代价</translation>
    </message>
    <message>
        <source>this is not a Tiled map, an LDtk project or a grid that Pathglass exported</source>
        <translation>这不是 Tiled 地图、LDtk 工程或 Pathglass 导出的网格</translation>
    </message>
    <message>
        <source>this is not an LDtk project with a level in it</source>
        <translation>这不是含有关卡的 LDtk 工程</translation>
    </message>
    <message>
        <source>there is no level “%1”; its levels are: %2</source>
        <translation>没有名为“%1”的关卡；现有关卡：%2</translation>
    </message>
    <message>
        <source>the level&apos;s file “%1” is missing</source>
        <translation>缺少关卡文件“%1”</translation>
    </message>
    <message>
        <source>the level has no layers</source>
        <translation>关卡没有图层</translation>
    </message>
    <message>
        <source>Value %1 in “%2”</source>
        <translation>“%2”中的值 %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Objects called “%1”</source>
        <translation>名为“%1”的对象</translation>
    </message>
    <message>
        <source>Tiles marked “%1”</source>
        <translation>标为“%1”的图块</translation>
    </message>
    <message>
        <source>Tile %1 of “%2”</source>
        <translation>“%2”的图块 %1</translation>
    </message>
    <message>
        <source>Layer “%1”</source>
        <translation>图层“%1”</translation>
    </message>
    <message>
        <source>its layers unpack past the limit of %L1 cells in all</source>
        <translation>各图层解压后总计超过了 %L1 格的上限</translation>
    </message>
    <message>
        <source>a layer is over the limit of %L1 different tiles or values</source>
        <translation>某图层中不同的图块或值超过了 %L1 个的上限</translation>
    </message>
    <message>
        <source>The picture “%1” is missing, so it is not shown.</source>
        <translation>缺少图片“%1”，因此不显示。</translation>
    </message>
    <message>
        <source>“%1” could mean any of: %2</source>
        <translation>“%1”可能指以下任何一个：%2</translation>
    </message>
    <message>
        <source>The level no longer has the layer “%1”, which the import used.</source>
        <translation>关卡中已没有导入时所用的图层“%1”。</translation>
    </message>
    <message>
        <source>this map was not imported from a level</source>
        <translation>这张地图不是从关卡导入的</translation>
    </message>
    <message>
        <source>this is not a ROS map: it names no “image”</source>
        <translation>这不是 ROS 地图：它没有指定“image”</translation>
    </message>
    <message>
        <source>this should be [x, y, yaw]</source>
        <translation>这里应为 [x, y, yaw]</translation>
    </message>
    <message>
        <source>“%1” is not a number such as 0.05</source>
        <translation>“%1”不是 0.05 这样的数</translation>
    </message>
    <message>
        <source>this should be above 0</source>
        <translation>这里应大于 0</translation>
    </message>
    <message>
        <source>this should be 0, 1, true or false</source>
        <translation>这里应为 0、1、true 或 false</translation>
    </message>
    <message>
        <source>this should be trinary, scale or raw</source>
        <translation>这里应为 trinary、scale 或 raw</translation>
    </message>
    <message>
        <source>the thresholds run from 0 to 1, with this one the lower</source>
        <translation>阈值在 0 到 1 之间，且这一个应较小</translation>
    </message>
    <message>
        <source>this is not a ROS map: it is over 1 MB</source>
        <translation>这不是 ROS 地图：它超过了 1 MB</translation>
    </message>
    <message>
        <source>Occupied</source>
        <translation>已占据</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>空地</translation>
    </message>
    <message>
        <source>%1% occupied</source>
        <translation>占据 %1%</translation>
    </message>
    <message>
        <source>its image cannot be read: %1</source>
        <translation>无法读取它的图像：%1</translation>
    </message>
    <message>
        <source>Occupied and unknown cells are walls.</source>
        <translation>已占据和未知的格子是墙。</translation>
    </message>
    <message>
        <source>Occupied cells are walls.</source>
        <translation>已占据的格子是墙。</translation>
    </message>
    <message>
        <source>%1 Partly occupied cells cost 1, plus 1 for every 10%.</source>
        <translation>%1 部分占据的格子代价为 1，每 10% 再加 1。</translation>
    </message>
    <message>
        <source>The map is turned by %1 radians, which world positions here leave out.</source>
        <translation>地图旋转了 %1 弧度，这里的世界坐标未计入该旋转。</translation>
    </message>
    <message>
        <source>the compression “%1” is not zlib, gzip or zstd</source>
        <translation>压缩方式“%1”不是 zlib、gzip 或 zstd</translation>
    </message>
    <message>
        <source>the layer&apos;s %1 data is damaged or cut short</source>
        <translation>图层的 %1 数据已损坏或不完整</translation>
    </message>
    <message>
        <source>the layer&apos;s data unpacks to more than the %1 tiles that its size allows</source>
        <translation>图层数据解压后超过了其大小所允许的 %1 个图块</translation>
    </message>
    <message>
        <source>the layer&apos;s data ends in the middle of a tile</source>
        <translation>图层数据在一个图块的中途结束</translation>
    </message>
    <message>
        <source>“%1” is not a tile number</source>
        <translation>“%1”不是图块编号</translation>
    </message>
    <message>
        <source>the encoding “%1” is not csv or base64</source>
        <translation>编码“%1”不是 csv 或 base64</translation>
    </message>
    <message>
        <source>the layer has %1 tiles, but its size calls for %2</source>
        <translation>图层有 %1 个图块，但按其大小应有 %2 个</translation>
    </message>
    <message>
        <source>%1 (this one is %2 × %3)</source>
        <translation>%1（这一张是 %2 × %3）</translation>
    </message>
    <message>
        <source>the cell size in the map&apos;s properties should be above 0</source>
        <translation>地图属性中的格子大小应大于 0</translation>
    </message>
    <message>
        <source>groups are nested more than %1 deep</source>
        <translation>分组嵌套超过了 %1 层</translation>
    </message>
    <message>
        <source>this is not a tile number</source>
        <translation>这不是图块编号</translation>
    </message>
    <message>
        <source>this should be a Tiled &lt;%1&gt;, not a &lt;%2&gt;</source>
        <translation>这里应为 Tiled 的 &lt;%1&gt;，而不是 &lt;%2&gt;</translation>
    </message>
    <message>
        <source>“%1” should be a number, not “%2”</source>
        <translation>“%1”应为数字，而不是“%2”</translation>
    </message>
    <message>
        <source>“%1” is missing</source>
        <translation>缺少“%1”</translation>
    </message>
    <message>
        <source>“%1” should be a whole number from %2 to %3</source>
        <translation>“%1”应为 %2 到 %3 之间的整数</translation>
    </message>
    <message>
        <source>the layer “%1” has no data</source>
        <translation>图层“%1”没有数据</translation>
    </message>
    <message>
        <source>The layer “%1” is drawn with an offset; its tiles count in the cells that hold them.</source>
        <translation>图层“%1”带偏移绘制；它的图块仍算在所属的格子里。</translation>
    </message>
    <message>
        <source>Layer “%1” without its filler tiles</source>
        <translation>图层“%1”（不含填充图块）</translation>
    </message>
    <message>
        <source>the tileset “%1” is missing</source>
        <translation>缺少图块集“%1”</translation>
    </message>
    <message>
        <source>The template “%1” is missing, so its objects may lack their name and shape.</source>
        <translation>缺少模板“%1”，其对象可能没有名称和形状。</translation>
    </message>
    <message>
        <source>the template holds no object</source>
        <translation>模板中没有对象</translation>
    </message>
    <message>
        <source>“%1” applies to one direction only, which a cell here cannot hold.</source>
        <translation>“%1”只对一个方向有效，这里的格子无法表示。</translation>
    </message>
    <message>
        <source>Property %1</source>
        <translation>属性 %1</translation>
    </message>
    <message>
        <source>The tiles&apos; collision shapes</source>
        <translation>图块的碰撞形状</translation>
    </message>
    <message>
        <source>tile %1 belongs to no tileset</source>
        <translation>图块 %1 不属于任何图块集</translation>
    </message>
    <message>
        <source>the %1 is not a whole number</source>
        <translation>%1 不是整数</translation>
    </message>
    <message>
        <source>the map&apos;s type is “%1”; only “octile” is a square grid</source>
        <translation>地图类型是“%1”；只有“octile”是方形网格</translation>
    </message>
    <message>
        <source>a Moving AI map starts with the lines “type”, “height”, “width” and “map”</source>
        <translation>Moving AI 地图应以“type”“height”“width”“map”各行开头</translation>
    </message>
    <message>
        <source>there are %1 rows, but the header says %2</source>
        <translation>有 %1 行，但文件头写的是 %2</translation>
    </message>
    <message>
        <source>this row has %1 cells, but the header says %2</source>
        <translation>这一行有 %1 格，但文件头写的是 %2</translation>
    </message>
    <message>
        <source>Water (W) cannot be entered from ground, so it is read as wall.</source>
        <translation>水域（W）无法从平地进入，因此读作墙。</translation>
    </message>
    <message>
        <source>a query has nine fields (bucket, map, width, height, start x and y, goal x and y, length), but this has %1</source>
        <translation>一个查询有九个字段（分组、地图、宽、高、起点 x 和 y、终点 x 和 y、长度），而这里有 %1 个</translation>
    </message>
    <message>
        <source>“%1” is not a whole number</source>
        <translation>“%1”不是整数</translation>
    </message>
    <message>
        <source>“%1” is not a length such as 12.5</source>
        <translation>“%1”不是 12.5 这样的长度</translation>
    </message>
    <message>
        <source>the start or goal is outside the %1 × %2 map</source>
        <translation>起点或终点在 %1 × %2 的地图之外</translation>
    </message>
    <message>
        <source>the map “%1” is not beside the scenario</source>
        <translation>场景文件旁没有地图“%1”</translation>
    </message>
    <message>
        <source>only scenarios of version 1 can be read</source>
        <translation>只能读取版本 1 的场景文件</translation>
    </message>
    <message>
        <source>the scenario has no queries</source>
        <translation>场景文件中没有查询</translation>
    </message>
    <message>
        <source>this query is for another map than the first; split the file by map</source>
        <translation>此查询所用的地图与第一个不同；请按地图拆分文件</translation>
    </message>
    <message>
        <source>“%1” is a scenario, not a map</source>
        <translation>“%1”是场景文件，不是地图</translation>
    </message>
    <message>
        <source>The map was scaled to the scenario&apos;s %1 × %2.</source>
        <translation>地图已缩放到场景文件的 %1 × %2。</translation>
    </message>
    <message>
        <source>a scenario needs a start and a goal with a path between them</source>
        <translation>场景文件需要起点和终点，且两者之间有路</translation>
    </message>
    <message>
        <source>queries without a path</source>
        <translation>没有路径的查询</translation>
    </message>
    <message>
        <source>the names and budgets of queries</source>
        <translation>查询的名称和预算</translation>
    </message>
    <message>
        <source>this is not a Pathglass document</source>
        <translation>这不是 Pathglass 文档</translation>
    </message>
    <message>
        <source>a newer Pathglass saved this file in format %1; this one reads up to %2</source>
        <translation>此文件由更新的 Pathglass 以格式 %1 保存；本版本最高只能读取格式 %2</translation>
    </message>
    <message>
        <source>This release does not know, and left out: %1.</source>
        <translation>本版本不认识并已略去：%1。</translation>
    </message>
    <message>
        <source>this should be a colour, such as #c8a070</source>
        <translation>这里应为颜色，如 #c8a070</translation>
    </message>
    <message>
        <source>a cost runs from 0.01 to 1000, in hundredths</source>
        <translation>代价在 0.01 到 1000 之间，至多两位小数</translation>
    </message>
    <message>
        <source>the first terrain is plain ground, which costs 1</source>
        <translation>第一种地形是平地，代价为 1</translation>
    </message>
    <message>
        <source>this should list ground, wall and up to %1 more terrains</source>
        <translation>这里应列出平地、墙和至多 %1 种其他地形</translation>
    </message>
    <message>
        <source>symbols must differ, and all be one or all be two characters long</source>
        <translation>各符号必须互不相同，且都是一个字符或都是两个字符</translation>
    </message>
    <message>
        <source>there are %1 rows, but the height is %2</source>
        <translation>有 %1 行，但高度是 %2</translation>
    </message>
    <message>
        <source>this row has %1 cells, but the width is %2</source>
        <translation>这一行有 %1 格，但宽度是 %2</translation>
    </message>
    <message>
        <source>“%1” is not in the palette</source>
        <translation>“%1”不在地形面板中</translation>
    </message>
    <message>
        <source>this should be from 0 to 1</source>
        <translation>这里应在 0 到 1 之间</translation>
    </message>
    <message>
        <source>this</source>
        <translation>此项</translation>
    </message>
    <message>
        <source>at most %1 searches can be compared with the first</source>
        <translation>最多可有 %1 个搜索与第一个比较</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>weight must be a number from 0 to %1, not “%2”</source>
        <translation>权重必须是 0 到 %1 之间的数，而不是“%2”</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not “%4”</source>
        <translation>%1 必须是 %2 到 %3 之间的整数，而不是“%4”</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not “%3”</source>
        <translation>%1 必须是 %2 之一，而不是“%3”</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>How the next cell is chosen</source>
        <translation>如何选择下一格</translation>
    </message>
    <message>
        <source>Heuristic</source>
        <translation>启发函数</translation>
    </message>
    <message>
        <source>How the cost still to come (H) is guessed</source>
        <translation>如何估计剩余代价（H）</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Manhattan</source>
        <translation>曼哈顿</translation>
    </message>
    <message>
        <source>Chebyshev</source>
        <translation>切比雪夫</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>欧几里得</translation>
    </message>
    <message>
        <source>Octile</source>
        <translation>八向</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>零</translation>
    </message>
    <message>
        <source>Own formula</source>
        <translation>自定义公式</translation>
    </message>
    <message>
        <source>Landmarks</source>
        <translation>地标</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Your own heuristic: the distance in straight moves, from dx and dy</source>
        <translation>自定义启发函数：由 dx 和 dy 算出以直走步数计的距离</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Multiplies H in A*; above 1, the path may not be a cheapest one</source>
        <translation>在 A* 中乘到 H 上；大于 1 时路径可能不是最省的</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>With diagonal moves, or without</source>
        <translation>是否允许斜走</translation>
    </message>
    <message>
        <source>8 ways</source>
        <translation>八向</translation>
    </message>
    <message>
        <source>4 ways</source>
        <translation>四向</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>切角</translation>
    </message>
    <message>
        <source>Whether a diagonal move may pass the corner of a wall</source>
        <translation>斜走能否擦过墙角</translation>
    </message>
    <message>
        <source>Never cut</source>
        <translation>从不切角</translation>
    </message>
    <message>
        <source>Cut past one wall</source>
        <translation>可贴一面墙</translation>
    </message>
    <message>
        <source>Cut between walls</source>
        <translation>可穿两墙之间</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>The lengths of a straight and a diagonal move</source>
        <translation>直走和斜走一步的长度</translation>
    </message>
    <message>
        <source>1 / √2</source>
        <translation>1 / √2</translation>
    </message>
    <message>
        <source>10 / 14</source>
        <translation>10 / 14</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Lower H, then newest</source>
        <translation>H 小者，其次最新者</translation>
    </message>
    <message>
        <source>Oldest</source>
        <translation>最早者</translation>
    </message>
    <message>
        <source>Newest</source>
        <translation>最新者</translation>
    </message>
    <message>
        <source>Reopen closed cells</source>
        <translation>重新开放已关闭的格子</translation>
    </message>
    <message>
        <source>Open a closed cell again when a cheaper way in is found</source>
        <translation>找到更省的走法时，重新开放已关闭的格子</translation>
    </message>
    <message>
        <source>Go to the nearest cell</source>
        <translation>前往最近的格子</translation>
    </message>
    <message>
        <source>When the goal cannot be reached, go as near to it as possible</source>
        <translation>无法到达终点时，尽量靠近它</translation>
    </message>
    <message>
        <source>Prefer the fewest turns</source>
        <translation>优先选转弯最少的</translation>
    </message>
    <message>
        <source>Of the equally cheap paths, take one that turns least</source>
        <translation>在同样省的路径中，选转弯最少的一条</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>How the path is given fewer points once it is found</source>
        <translation>找到路径后如何减少它的点</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Drop points in line</source>
        <translation>去掉共线的点</translation>
    </message>
    <message>
        <source>Line of sight</source>
        <translation>视线</translation>
    </message>
    <message>
        <source>Funnel</source>
        <translation>漏斗</translation>
    </message>
    <message>
        <source>Cluster size</source>
        <translation>簇大小</translation>
    </message>
    <message>
        <source>The side of HPA*&apos;s clusters, in cells, or auto</source>
        <translation>HPA* 的簇的边长（格），或 auto</translation>
    </message>
    <message>
        <source>Step limit</source>
        <translation>步数上限</translation>
    </message>
    <message>
        <source>Stop after this many steps, with the best partial path if the search goes cell by cell</source>
        <translation>走完这么多步后停止；逐格进行的搜索会给出最好的部分路径</translation>
    </message>
    <message>
        <source>Agent size</source>
        <translation>单位大小</translation>
    </message>
    <message>
        <source>The agent is N × N cells, placed by its top left</source>
        <translation>单位占 N × N 格，以左上角定位</translation>
    </message>
    <message>
        <source>there is no setting called “%1”</source>
        <translation>没有名为“%1”的设置</translation>
    </message>
    <message>
        <source>this is not a file</source>
        <translation>这不是文件</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>没有这个文件</translation>
    </message>
    <message>
        <source>the file is over the limit of %1 MB</source>
        <translation>文件超过了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件是空的</translation>
    </message>
    <message>
        <source>a map of %1 × %2 has no cells</source>
        <translation>%1 × %2 的地图没有格子</translation>
    </message>
    <message>
        <source>the map is over the limit of %1 × %1 cells</source>
        <translation>地图超过了 %1 × %1 格的上限</translation>
    </message>
    <message>
        <source>there is a second “%1”; the first is in cell %2,%3</source>
        <translation>出现了第二个“%1”；第一个在格子 %2,%3</translation>
    </message>
    <message>
        <source>“%1” in column %2 is not one of . # S G or 1 to 9</source>
        <translation>第 %2 列的“%1”不是 . # S G 或 1 到 9 之一</translation>
    </message>
    <message>
        <source>exact costs (they are rounded to 1–9)</source>
        <translation>精确的代价（会取整到 1–9）</translation>
    </message>
    <message>
        <source>a start or goal that has no free cell of its own</source>
        <translation>没有独占空格的起点或终点</translation>
    </message>
    <message>
        <source>the terrain under the start or goal</source>
        <translation>起点或终点下的地形</translation>
    </message>
    <message>
        <source>Open and closed cells</source>
        <translation>开放和已关闭的格子</translation>
    </message>
    <message>
        <source>G, H and F</source>
        <translation>G、H 和 F</translation>
    </message>
    <message>
        <source>Parent arrows</source>
        <translation>父格箭头</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>Route that H imagines</source>
        <translation>H 设想的路线</translation>
    </message>
    <message>
        <source>Grid lines</source>
        <translation>网格线</translation>
    </message>
    <message>
        <source>Rulers</source>
        <translation>标尺</translation>
    </message>
    <message>
        <source>Notes and annotations</source>
        <translation>便签和标注</translation>
    </message>
    <message>
        <source>Level art</source>
        <translation>关卡美术</translation>
    </message>
    <message>
        <source>Open or closed</source>
        <translation>开放或已关闭</translation>
    </message>
    <message>
        <source>Cost so far (G)</source>
        <translation>已花代价（G）</translation>
    </message>
    <message>
        <source>Guess of the rest (H)</source>
        <translation>剩余估计（H）</translation>
    </message>
    <message>
        <source>Sort key (F)</source>
        <translation>排序键（F）</translation>
    </message>
    <message>
        <source>Order of expansion</source>
        <translation>扩展顺序</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Why not this way?</source>
        <translation>为什么不走这里？</translation>
    </message>
    <message>
        <source>Every equally cheap path</source>
        <translation>所有同样省的路径</translation>
    </message>
    <message>
        <source>Heuristic doctor</source>
        <translation>启发函数诊断</translation>
    </message>
    <message>
        <source>Who explored what</source>
        <translation>谁探索了哪里</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>New map</source>
        <translation>新建地图</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Resize the map</source>
        <translation>调整地图大小</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中央</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Keep in place</source>
        <translation>保持不动的位置</translation>
    </message>
    <message>
        <source>Cell size and origin</source>
        <translation>格子大小与原点</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Cell width</source>
        <translation>格子宽度</translation>
    </message>
    <message>
        <source>Cell height</source>
        <translation>格子高度</translation>
    </message>
    <message>
        <source>X of the top left corner</source>
        <translation>左上角的 X</translation>
    </message>
    <message>
        <source>Y of the top left corner</source>
        <translation>左上角的 Y</translation>
    </message>
    <message>
        <source>The world&apos;s Y grows upwards</source>
        <translation>世界的 Y 向上增大</translation>
    </message>
    <message>
        <source>an animation lasts from %1 to %2 seconds</source>
        <translation>动画时长为 %1 到 %2 秒</translation>
    </message>
    <message>
        <source>an animation cannot be transparent</source>
        <translation>动画不能是透明的</translation>
    </message>
    <message>
        <source>a deck&apos;s name must end in .pptx or .pdf, or in .png or .svg for numbered pictures</source>
        <translation>演示文稿的名字必须以 .pptx 或 .pdf 结尾；编号图片则以 .png 或 .svg 结尾</translation>
    </message>
    <message>
        <source>MP4 needs ffmpeg, which is not installed. Install it, or export a GIF.</source>
        <translation>MP4 需要 ffmpeg，但它尚未安装。请安装它，或改为导出 GIF。</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg 失败：%1</translation>
    </message>
    <message>
        <source>there is not enough memory for the picture</source>
        <translation>内存不足，无法生成图片</translation>
    </message>
    <message>
        <source>a picture&apos;s name must end in .png, .svg or .pdf, and an animation&apos;s in .gif or .mp4</source>
        <translation>图片的名字必须以 .png、.svg 或 .pdf 结尾，动画则以 .gif 或 .mp4 结尾</translation>
    </message>
    <message>
        <source> against </source>
        <translation> 对比 </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>A grid map of %1 by %2 cells.</source>
        <translation>一张 %1 × %2 格的网格地图。</translation>
    </message>
    <message>
        <source>%1 at step %2, with %3 cells open and %4 closed.</source>
        <translation>%1，第 %2 步：%3 格开放，%4 格已关闭。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Open-list size at each step</source>
        <translation>每一步的开放列表长度</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Inspector card</source>
        <translation>检视卡片</translation>
    </message>
    <message>
        <source>Open list</source>
        <translation>开放列表</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>伪代码</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Greyscale, for print</source>
        <translation>灰度，供打印</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>a picture&apos;s sides must be from %1 to %2 pixels, not %3 × %4</source>
        <translation>图片的边长必须在 %1 到 %2 像素之间，而不是 %3 × %4</translation>
    </message>
    <message>
        <source>F = G + H.</source>
        <translation>F = G + H。</translation>
    </message>
    <message>
        <source>F = G + %1 × H.</source>
        <translation>F = G + %1 × H。</translation>
    </message>
    <message>
        <source>See the next page.</source>
        <translation>见下一页。</translation>
    </message>
    <message>
        <source>Why does step %1 take the cell that it does?</source>
        <translation>第 %1 步为什么取出那一格？</translation>
    </message>
    <message>
        <source>%1 has G %2: %3</source>
        <translation>%1 的 G 是 %2：%3</translation>
    </message>
    <message>
        <source>Which cell does step %1 take?</source>
        <translation>第 %1 步取出哪一格？</translation>
    </message>
    <message>
        <source>Is this search sure to find a cheapest path? Why?</source>
        <translation>这个搜索一定能找到最省的路径吗？为什么？</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>不能。%1</translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>Worksheet: %1</source>
        <translation>练习单：%1</translation>
    </message>
    <message>
        <source>The map after step %1.</source>
        <translation>第 %1 步之后的地图。</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Closed: the cell taken</source>
        <translation>关闭：取出的格子</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>Opened or improved, each with its %1</source>
        <translation>被开放或改进的格子及其 %1</translation>
    </message>
    <message>
        <source>Cells open after</source>
        <translation>此后的开放格数</translation>
    </message>
    <message>
        <source>a worksheet&apos;s name must end in .pdf</source>
        <translation>练习单的名字必须以 .pdf 结尾</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>练习单</translation>
    </message>
    <message>
        <source>Speed over the tuned A*</source>
        <translation>相对于调优 A* 的速度</translation>
    </message>
    <message>
        <source>%1 (log scale)</source>
        <translation>%1（对数刻度）</translation>
    </message>
    <message>
        <source>cannot run here</source>
        <translation>在此无法运行</translation>
    </message>
    <message>
        <source>out of time</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>%1, on %2 of %3</source>
        <translation>%1，%3 个中的 %2 个</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>%1, query by query: %2</source>
        <translation>%1，逐个查询：%2</translation>
    </message>
    <message>
        <source>cost of the cheapest path</source>
        <translation>最省路径的代价</translation>
    </message>
    <message>
        <source>Optimisation lab</source>
        <translation>优化实验室</translation>
    </message>
    <message>
        <source>A* with an unsorted open list, and a list of allocated nodes searched for every neighbour.</source>
        <translation>开放列表不排序的 A*；每个邻居都要在已分配节点的列表中逐个查找。</translation>
    </message>
    <message>
        <source>Nodes are found by their hash, not by going through a list.</source>
        <translation>用哈希查找节点，不再遍历列表。</translation>
    </message>
    <message>
        <source>The open list is a binary heap.</source>
        <translation>开放列表是二叉堆。</translation>
    </message>
    <message>
        <source>Nodes are found through an array with a place for every cell.</source>
        <translation>通过每格一个位置的数组查找节点。</translation>
    </message>
    <message>
        <source>The array holds the nodes themselves, so nothing is allocated or cleared.</source>
        <translation>数组直接存放节点，因此无需分配或清空。</translation>
    </message>
    <message>
        <source>The open list is a ring of buckets, of which only the first is sorted.</source>
        <translation>开放列表是一圈桶，只有第一个桶需要排序。</translation>
    </message>
    <message>
        <source>The loop that the timeline shows: it compares all neighbours at once, without branches.</source>
        <translation>时间轴所显示的循环：无分支地一次比较所有邻居。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>扩展数</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Preparation</source>
        <translation>准备</translation>
    </message>
    <message>
        <source>Extra cost</source>
        <translation>多出的代价</translation>
    </message>
    <message>
        <source>Textbook lists</source>
        <translation>教科书式列表</translation>
    </message>
    <message>
        <source>+ hash set</source>
        <translation>+ 哈希集合</translation>
    </message>
    <message>
        <source>+ binary heap</source>
        <translation>+ 二叉堆</translation>
    </message>
    <message>
        <source>+ flat array</source>
        <translation>+ 平铺数组</translation>
    </message>
    <message>
        <source>+ pooled nodes</source>
        <translation>+ 节点池</translation>
    </message>
    <message>
        <source>+ bucket ring</source>
        <translation>+ 环形桶</translation>
    </message>
    <message>
        <source>Tuned A*</source>
        <translation>调优的 A*</translation>
    </message>
    <message>
        <source>A*, %1</source>
        <translation>A*，%1</translation>
    </message>
    <message>
        <source>A*, weight %1</source>
        <translation>A*，权重 %1</translation>
    </message>
    <message>
        <source>It ran out of time after %1 of %2 queries, and its figures are of those alone.</source>
        <translation>它在完成 %2 个查询中的 %1 个后超时，数据只反映这些查询。</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 微秒</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>%1 kB</source>
        <translation>%1 kB</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 MB</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Reachable</source>
        <translation>可到达</translation>
    </message>
    <message>
        <source>Click a cell, or drag a route, to see why the path does not go that way.</source>
        <translation>点击一格或拖出一条路线，看看路径为什么不走那里。</translation>
    </message>
    <message>
        <source>Your way</source>
        <translation>你的走法</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>不允许</translation>
    </message>
    <message>
        <source>Your cell</source>
        <translation>你的格子</translation>
    </message>
    <message>
        <source>On a cheapest path</source>
        <translation>在某条最省路径上</translation>
    </message>
    <message>
        <source>Guess too high</source>
        <translation>估计偏高</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>准确</translation>
    </message>
    <message>
        <source>A little low</source>
        <translation>略低</translation>
    </message>
    <message>
        <source>Over a quarter low</source>
        <translation>低四分之一以上</translation>
    </message>
    <message>
        <source>Worst guess</source>
        <translation>最差的估计</translation>
    </message>
    <message>
        <source>Each cell has the colour of the search that has closed it so far.</source>
        <translation>每格的颜色表示到目前为止是哪个搜索关闭了它。</translation>
    </message>
    <message>
        <source>Show slide %1</source>
        <translation>显示幻灯片 %1</translation>
    </message>
    <message>
        <source>No way in</source>
        <translation>无法进入</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Agent does not fit</source>
        <translation>单位放不下</translation>
    </message>
    <message>
        <source>Before smoothing</source>
        <translation>平滑之前</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Route so far</source>
        <translation>目前的路线</translation>
    </message>
    <message>
        <source>H&apos;s route</source>
        <translation>H 的路线</translation>
    </message>
    <message>
        <source>Open: waiting</source>
        <translation>开放：等候中</translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1：%2 到 %3</translation>
    </message>
    <message>
        <source>Closed: done</source>
        <translation>关闭：已处理</translation>
    </message>
    <message>
        <source>Open, from the goal</source>
        <translation>开放（自终点）</translation>
    </message>
    <message>
        <source>Closed, from the goal</source>
        <translation>关闭（自终点）</translation>
    </message>
    <message>
        <source>This step</source>
        <translation>本步</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>其中几个</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Polygons crossed</source>
        <translation>穿过的多边形</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>传送通道</translation>
    </message>
    <message>
        <source>In sight</source>
        <translation>看得见</translation>
    </message>
    <message>
        <source>Out of sight</source>
        <translation>看不见</translation>
    </message>
    <message>
        <source>Edge crossed</source>
        <translation>穿过的边</translation>
    </message>
    <message>
        <source>Worked out so far</source>
        <translation>目前已算出</translation>
    </message>
    <message>
        <source>Entrance</source>
        <translation>入口</translation>
    </message>
    <message>
        <source>Forced neighbour</source>
        <translation>强制邻居</translation>
    </message>
    <message>
        <source>Landmark</source>
        <translation>地标</translation>
    </message>
    <message>
        <source>Meeting</source>
        <translation>相遇处</translation>
    </message>
    <message>
        <source>Ties on %1 go to the lower H, then to the cell opened or improved most recently.</source>
        <translation>%1 相同时取 H 较小者，再相同则取最近被开放或改进的格子。</translation>
    </message>
    <message>
        <source>Ties on %1 go to the cell opened or improved most recently.</source>
        <translation>%1 相同时取最近被开放或改进的格子。</translation>
    </message>
    <message>
        <source>Ties on %1 go to the cell opened or improved longest ago.</source>
        <translation>%1 相同时取最早被开放或改进的格子。</translation>
    </message>
    <message>
        <source>A diagonal needs both cells beside it free.</source>
        <translation>斜走要求两侧的格子都空着。</translation>
    </message>
    <message>
        <source>A diagonal needs one of the cells beside it free.</source>
        <translation>斜走要求一侧的格子空着。</translation>
    </message>
    <message>
        <source>A diagonal may pass between two walls.</source>
        <translation>斜走可以从两堵墙之间穿过。</translation>
    </message>
    <message>
        <source>√2</source>
        <translation>√2</translation>
    </message>
    <message>
        <source>%1 straight × %2</source>
        <translation>直走 %1 步 × %2</translation>
    </message>
    <message>
        <source>%1 diagonal × %2</source>
        <translation>斜走 %1 步 × %2</translation>
    </message>
    <message>
        <source>the lower of %1. The g is what was last settled; the rhs is the best that the neighbours&apos; g allow. Its key is [%2; %3]: F, then G.</source>
        <translation>%1 中的较小者。g 是上次确定的值；rhs 是邻居的 g 所允许的最好值。它的键是 [%2; %3]：先比 F，再比 G。</translation>
    </message>
    <message>
        <source>nothing spent; the search begins here.</source>
        <translation>尚未花费；搜索从这里开始。</translation>
    </message>
    <message>
        <source>%1 to reach %2 + %3 from there.</source>
        <translation>到 %2 花 %1 + 从那里再花 %3。</translation>
    </message>
    <message>
        <source>counted before a cell on its route was reopened; that route now costs %1.</source>
        <translation>是在其路线上某格重新开放之前算的；该路线现在的代价是 %1。</translation>
    </message>
    <message>
        <source>%1, from the start.</source>
        <translation>%1，从起点算起。</translation>
    </message>
    <message>
        <source>%1 − %2, the true costs to the landmark %3 from %4 and from %5. Walls are counted.</source>
        <translation>%1 − %2，即从 %4 和从 %5 到地标 %3 的真实代价。已计入墙。</translation>
    </message>
    <message>
        <source>%1 − %2, the true costs from the landmark %3 to %5 and to %4. Walls are counted.</source>
        <translation>%1 − %2，即从地标 %3 到 %5 和到 %4 的真实代价。已计入墙。</translation>
    </message>
    <message>
        <source>the zero heuristic always guesses 0.</source>
        <translation>零启发函数总是估计为 0。</translation>
    </message>
    <message>
        <source>nothing left; it has arrived.</source>
        <translation>没有剩余；已经到达。</translation>
    </message>
    <message>
        <source>cost so far (G)</source>
        <translation>已花代价 (G)</translation>
    </message>
    <message>
        <source>guess of the rest (H)</source>
        <translation>剩余估计 (H)</translation>
    </message>
    <message>
        <source>moves made</source>
        <translation>已走步数</translation>
    </message>
    <message>
        <source>key (F)</source>
        <translation>键 (F)</translation>
    </message>
    <message>
        <source>whole trip (F)</source>
        <translation>全程 (F)</translation>
    </message>
    <message>
        <source>Taken: %1</source>
        <translation>取出：%1</translation>
    </message>
    <message>
        <source>Now %1</source>
        <translation>现为 %1</translation>
    </message>
    <message>
        <source>Kept from before: %1</source>
        <translation>沿用之前的：%1</translation>
    </message>
    <message>
        <source>Opened from %1 with G %2</source>
        <translation>从 %1 开放，G 为 %2</translation>
    </message>
    <message>
        <source>Put on the open list</source>
        <translation>放入开放列表</translation>
    </message>
    <message>
        <source>Cheaper way in from %1: G %2 → %3</source>
        <translation>从 %1 进入更省：G %2 → %3</translation>
    </message>
    <message>
        <source>Reopened from %1: G %2 → %3</source>
        <translation>从 %1 重新开放：G %2 → %3</translation>
    </message>
    <message>
        <source>Taken and closed</source>
        <translation>被取出并关闭</translation>
    </message>
    <message>
        <source>Never reached: %1 first.</source>
        <translation>从未到达：在此之前%1。</translation>
    </message>
    <message>
        <source>Never reached: %1 before the search looked around any cell that leads here.</source>
        <translation>从未到达：搜索还没查看任何通向这里的格子，%1。</translation>
    </message>
    <message>
        <source>This search has no need to take it.</source>
        <translation>这个搜索不需要取出它。</translation>
    </message>
    <message>
        <source>Never taken: the search ended first.</source>
        <translation>从未取出：搜索先结束了。</translation>
    </message>
    <message>
        <source>Its g and rhs are both ∞: no way into it is known now.</source>
        <translation>它的 g 和 rhs 都是 ∞：目前不知道任何进入它的路。</translation>
    </message>
    <message>
        <source>Not seen yet. It is opened at %1.</source>
        <translation>尚未看到。它在%1被开放。</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Open · next in line</source>
        <translation>开放 · 下一个就是它</translation>
    </message>
    <message>
        <source>Open · %1 of %2 in line</source>
        <translation>开放 · 排第 %1，共 %2</translation>
    </message>
    <message>
        <source>Closed · this step</source>
        <translation>已关闭 · 本步</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>被阻挡</translation>
    </message>
    <message>
        <source>Unseen</source>
        <translation>未看到</translation>
    </message>
    <message>
        <source>Cell %1</source>
        <translation>格子 %1</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>%1, by the goal&apos;s search</source>
        <translation>%1，由终点一侧的搜索</translation>
    </message>
    <message>
        <source>G: %1</source>
        <translation>G：%1</translation>
    </message>
    <message>
        <source>H: %1</source>
        <translation>H：%1</translation>
    </message>
    <message>
        <source>Parent: %1</source>
        <translation>父格：%1</translation>
    </message>
    <message>
        <source>an agent of %1 × %1 cells</source>
        <translation>%1 × %1 格的单位</translation>
    </message>
    <message>
        <source>the cheapest path costs %1, over the budget of %2</source>
        <translation>最省路径的代价是 %1，超出了预算 %2</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>the goal</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>there is no path from %1 to %2</source>
        <translation>从 %1 到 %2 没有路</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>对 %2 而言，%1</translation>
    </message>
    <message>
        <source>Query %1: %2.</source>
        <translation>查询 %1：%2。</translation>
    </message>
    <message>
        <source>Query “%1”: %2.</source>
        <translation>查询“%1”：%2。</translation>
    </message>
    <message>
        <source>%1 cells from %2</source>
        <translation>自 %2 起的 %1 格</translation>
    </message>
    <message>
        <source>Start blocked</source>
        <translation>起点被挡</translation>
    </message>
    <message>
        <source>Goal blocked</source>
        <translation>终点被挡</translation>
    </message>
    <message>
        <source>No path</source>
        <translation>没有路径</translation>
    </message>
    <message>
        <source>Over budget</source>
        <translation>超出预算</translation>
    </message>
    <message>
        <source>Unreachable region</source>
        <translation>无法到达的区域</translation>
    </message>
    <message>
        <source>Unreachable for the agent</source>
        <translation>该单位无法到达</translation>
    </message>
    <message>
        <source>Diagonal gap</source>
        <translation>斜向缝隙</translation>
    </message>
    <message>
        <source>Narrow passage</source>
        <translation>狭窄通道</translation>
    </message>
    <message>
        <source>Choke point</source>
        <translation>咽喉点</translation>
    </message>
    <message>
        <source>%1 cannot be reached.</source>
        <translation>%1 无法到达。</translation>
    </message>
    <message>
        <source>There is room at %1 for %2, but no way there is wide enough.</source>
        <translation>%1 处容得下 %2，但通往那里的路都不够宽。</translation>
    </message>
    <message>
        <source>Only an agent that cuts between two walls can step from %1 to %2.</source>
        <translation>只有能从两墙之间切过的单位才能从 %1 走到 %2。</translation>
    </message>
    <message>
        <source>The passage at %1 is too narrow for %2.</source>
        <translation>%1 处的通道对 %2 来说太窄。</translation>
    </message>
    <message>
        <source>Blocking %1 would cut off %2 cells.</source>
        <translation>堵住 %1 会隔断 %2 格。</translation>
    </message>
    <message>
        <source>Blocking any one of %1 would cut off up to %2 cells.</source>
        <translation>堵住 %1 中的任何一格，最多会隔断 %2 格。</translation>
    </message>
    <message>
        <source>Faults: %1. Remarks: %2.</source>
        <translation>缺陷：%1。提示：%2。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Took %1</source>
        <translation>取出 %1</translation>
    </message>
    <message>
        <source>The start&apos;s search took %1</source>
        <translation>起点一侧的搜索取出 %1</translation>
    </message>
    <message>
        <source>The goal&apos;s search took %1</source>
        <translation>终点一侧的搜索取出 %1</translation>
    </message>
    <message>
        <source>%1, the only cell waiting.</source>
        <translation>%1，它是唯一在等候的格子。</translation>
    </message>
    <message>
        <source>%3 is already closed with G %2; this way in would cost %1.</source>
        <translation>%3 已关闭，G 为 %2；从这里进入要花 %1。</translation>
    </message>
    <message>
        <source>%3 keeps its G of %2; this way in would cost %1, which is no better.</source>
        <translation>%3 的 G 仍为 %2；从这里进入要花 %1，并不更省。</translation>
    </message>
    <message>
        <source>%3 keeps its G of %2. This way in would cost only %1, but breadth-first search keeps the first way it finds.</source>
        <translation>%3 的 G 仍为 %2。从这里进入只要 %1，但广度优先搜索保留最先找到的走法。</translation>
    </message>
    <message>
        <source>%3 is closed with G %2. This way in would cost only %1, but closed cells are not reopened.</source>
        <translation>%3 已关闭，G 为 %2。从这里进入只要 %1，但已关闭的格子不会重新开放。</translation>
    </message>
    <message>
        <source>%1 is new, so it is opened with G %2: %3 so far, and %4 for the move.</source>
        <translation>%1 是新格子，于是以 G %2 开放：已花 %3，这一步再花 %4。</translation>
    </message>
    <message>
        <source>This is a cheaper way into %3, whose G drops from %2 to %1.</source>
        <translation>这样进入 %3 更省，它的 G 从 %2 降到 %1。</translation>
    </message>
    <message>
        <source>This is a cheaper way into the closed cell %3, so it is reopened: its G drops from %2 to %1.</source>
        <translation>这样进入已关闭的 %3 更省，于是它被重新开放：G 从 %2 降到 %1。</translation>
    </message>
    <message>
        <source>%1 is a wall.</source>
        <translation>%1 是墙。</translation>
    </message>
    <message>
        <source>%3 (G %2 → %1)</source>
        <translation>%3（G %2 → %1）</translation>
    </message>
    <message>
        <source>Found a cheaper way into %1.</source>
        <translation>找到了进入 %1 的更省走法。</translation>
    </message>
    <message>
        <source>Opened %1.</source>
        <translation>开放了 %1。</translation>
    </message>
    <message>
        <source>Step %1, neighbour %2</source>
        <translation>第 %1 步，第 %2 个邻居</translation>
    </message>
    <message>
        <source>it joined the queue before %1</source>
        <translation>它比 %1 先入队</translation>
    </message>
    <message>
        <source>its %3 of %1 is lower than the %2 of %4</source>
        <translation>它的 %3 是 %1，低于 %4 的 %2</translation>
    </message>
    <message>
        <source>was opened or improved more recently</source>
        <translation>它被开放或改进得更晚</translation>
    </message>
    <message>
        <source>has waited longer</source>
        <translation>它等得更久</translation>
    </message>
    <message>
        <source>looks closer to the goal (H %1 against %2)</source>
        <translation>它看起来离终点更近（H 为 %1 对 %2）</translation>
    </message>
    <message>
        <source>looks closer to the start (H %1 against %2)</source>
        <translation>它看起来离起点更近（H 为 %1 对 %2）</translation>
    </message>
    <message>
        <source>has the lower G (%1 against %2)</source>
        <translation>它的 G 更小（%1 对 %2）</translation>
    </message>
    <message>
        <source>comes first in reading order</source>
        <translation>它按阅读顺序排在前面</translation>
    </message>
    <message>
        <source>it ties with %1 on the lowest %2, %3, and %4</source>
        <translation>它与 %1 的 %2 并列最小，都是 %3，而%4</translation>
    </message>
    <message>
        <source>Only the start, %1, is waiting on the open list. Nothing has been spent yet, so its G is 0.</source>
        <translation>开放列表中只有起点 %1 在等候。还没有花任何代价，所以它的 G 是 0。</translation>
    </message>
    <message>
        <source>Looking around %1. %2</source>
        <translation>查看 %1 的四周。%2</translation>
    </message>
    <message>
        <source>This search no longer has the moment “%1”, so its end is shown.</source>
        <translation>这次搜索中已没有“%1”这一时刻，所以显示的是结尾。</translation>
    </message>
    <message>
        <source>The search begins</source>
        <translation>搜索开始</translation>
    </message>
    <message>
        <source>A cheaper way in is first found</source>
        <translation>首次找到更省的走法</translation>
    </message>
    <message>
        <source>The open list is at its longest</source>
        <translation>开放列表达到最长</translation>
    </message>
    <message>
        <source>The goal is first seen</source>
        <translation>首次看到终点</translation>
    </message>
    <message>
        <source>%1 is taken</source>
        <translation>取出 %1</translation>
    </message>
    <message>
        <source>The search ends</source>
        <translation>搜索结束</translation>
    </message>
    <message>
        <source>Stopped at the step limit, %1.</source>
        <translation>已在步数上限 %1 处停止。</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>搜索已取消。</translation>
    </message>
    <message>
        <source>The map has no start.</source>
        <translation>地图没有起点。</translation>
    </message>
    <message>
        <source>The map has no start and no goal.</source>
        <translation>地图没有起点，也没有终点。</translation>
    </message>
    <message>
        <source>The map has no goal.</source>
        <translation>地图没有终点。</translation>
    </message>
    <message>
        <source>The start %1 is outside the map, which runs from (0, 0) to (%2, %3).</source>
        <translation>起点 %1 在地图之外，地图范围是 (0, 0) 到 (%2, %3)。</translation>
    </message>
    <message>
        <source>The goal %1 is outside the map, which runs from (0, 0) to (%2, %3).</source>
        <translation>终点 %1 在地图之外，地图范围是 (0, 0) 到 (%2, %3)。</translation>
    </message>
    <message>
        <source>The nearest cell reached is %1, at a cost of %2.</source>
        <translation>到达的最近格子是 %1，代价为 %2。</translation>
    </message>
    <message>
        <source>Before smoothing it cost %1.</source>
        <translation>平滑前的代价是 %1。</translation>
    </message>
    <message>
        <source>Cells expanded by this repair: %1; by A* starting again: %2.</source>
        <translation>这次修补扩展了 %1 格；A* 从头再来要 %2 格。</translation>
    </message>
    <message>
        <source>Cannot run like this</source>
        <translation>这样无法运行</translation>
    </message>
    <message>
        <source>Finds a cheapest path</source>
        <translation>能找到最省路径</translation>
    </message>
    <message>
        <source>May miss the cheapest path</source>
        <translation>可能错过最省路径</translation>
    </message>
    <message>
        <source>HPA* finds a path whenever there is one, but it plans through the entrances of its clusters, so the path may not be a cheapest one.</source>
        <translation>只要有路，HPA* 就能找到；但它经由各簇的入口来规划，所以路径可能不是最省的。</translation>
    </message>
    <message>
        <source>The path is made of straight lines at any angle. It is often shorter than any made of grid moves, but may not be the shortest there is.</source>
        <translation>路径由任意角度的直线组成。它往往比任何网格路径都短，但不一定最短。</translation>
    </message>
    <message>
        <source>Greedy search ignores the cost so far, so its path may not be a cheapest one.</source>
        <translation>贪心搜索不顾已花的代价，所以它的路径可能不是最省的。</translation>
    </message>
    <message>
        <source>Breadth-first search counts moves, not their cost, so its path may not be a cheapest one.</source>
        <translation>广度优先搜索只数步数而不算代价，所以它的路径可能不是最省的。</translation>
    </message>
    <message>
        <source>A formula of your own may guess too high; the heuristic doctor says whether it does on this map.</source>
        <translation>自定义公式可能估计偏高；启发函数诊断会告诉你在这张地图上是否如此。</translation>
    </message>
    <message>
        <source>A weight of %1 can make the guess too high, so the path may not be a cheapest one.</source>
        <translation>权重 %1 会使估计偏高，所以路径可能不是最省的。</translation>
    </message>
    <message>
        <source>The %1 guess is too high for a diagonal move, so the path may not be a cheapest one.</source>
        <translation>%1估计对斜走偏高，所以路径可能不是最省的。</translation>
    </message>
    <message>
        <source>With these settings, any path found is a cheapest one.</source>
        <translation>在这些设置下，找到的路径一定是最省的。</translation>
    </message>
    <message>
        <source>weight %1</source>
        <translation>权重 %1</translation>
    </message>
    <message>
        <source>%1 expanded</source>
        <translation>扩展 %1</translation>
    </message>
    <message>
        <source>cannot run like this</source>
        <translation>这样无法运行</translation>
    </message>
    <message>
        <source>%1, cost %2</source>
        <translation>%1，代价 %2</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>平地</translation>
    </message>
    <message>
        <source>The start, %1, has rhs 0 and g ∞; they disagree, so it is open.</source>
        <translation>起点 %1 的 rhs 是 0，g 是 ∞；两者不一致，所以它是开放的。</translation>
    </message>
    <message>
        <source>The start has moved.</source>
        <translation>起点移动了。</translation>
    </message>
    <message>
        <source>%1 relied on it, but another neighbour gives the same rhs, %2.</source>
        <translation>%1 曾依赖它，但另一个邻居给出同样的 rhs：%2。</translation>
    </message>
    <message>
        <source>%1 relied on it, so its rhs is worked out again: %2 → %3.</source>
        <translation>%1 曾依赖它，所以重算其 rhs：%2 → %3。</translation>
    </message>
    <message>
        <source>This way in lowers the rhs of %1: %2 → %3.</source>
        <translation>这样进入降低了 %1 的 rhs：%2 → %3。</translation>
    </message>
    <message>
        <source>%1 keeps its rhs of %2; this way would give %3.</source>
        <translation>%1 的 rhs 仍为 %2；这样走会得到 %3。</translation>
    </message>
    <message>
        <source>%1 keeps its G of %2; no way in from here is cheaper.</source>
        <translation>%1 的 G 仍为 %2；从这里进入都不更省。</translation>
    </message>
    <message>
        <source>%1 is closed with G %2, and closed cells are not reopened.</source>
        <translation>%1 已关闭，G 为 %2，而已关闭的格子不会重新开放。</translation>
    </message>
    <message>
        <source>The parent, %1, can see %2, so it is joined straight to it, with G %3.</source>
        <translation>父格 %1 看得见 %2，所以直接连到父格，G 为 %3。</translation>
    </message>
    <message>
        <source>A wall hides %2 from the parent, %1, so the way bends here, with G %3.</source>
        <translation>墙挡住了父格 %1 看向 %2 的视线，所以路在这里拐弯，G 为 %3。</translation>
    </message>
    <message>
        <source>The other search has reached it too, which makes a path costing %1. A cheaper one may still exist, since F here is only %2.</source>
        <translation>另一个搜索也到达了它，由此得到一条代价为 %1 的路径。这里的 F 只有 %2，所以可能还有更省的。</translation>
    </message>
    <message>
        <source>The other search has closed it already, so it is not expanded. The best path so far costs %1.</source>
        <translation>另一个搜索已经关闭了它，所以不再扩展。目前最好的路径代价是 %1。</translation>
    </message>
    <message>
        <source>The best path through a cell that both have reached costs %1. F here is %2, which is no lower, so the search stops.</source>
        <translation>经过双方都到达的格子的最好路径代价是 %1。这里的 F 是 %2，并不更低，所以搜索停止。</translation>
    </message>
    <message>
        <source>g %1, rhs %2</source>
        <translation>g %1，rhs %2</translation>
    </message>
    <message>
        <source>Rectangles cover the free cells. The search goes from the start, %1, through doors: the cells by which one rectangle is entered from another.</source>
        <translation>矩形覆盖了所有空格。搜索从起点 %1 出发，经由一扇扇门前进：门就是从一个矩形进入另一个矩形所经的格子。</translation>
    </message>
    <message>
        <source>Its g was above its rhs, so g becomes %1.</source>
        <translation>它的 g 高于 rhs，所以 g 变为 %1。</translation>
    </message>
    <message>
        <source>Its g of %1 was lower than any neighbour now bears out, so g becomes ∞.</source>
        <translation>它的 g 是 %1，低于现在任何邻居所能支持的值，所以 g 变为 ∞。</translation>
    </message>
    <message>
        <source>Straightening found no stretch to make cheaper.</source>
        <translation>拉直时没有找到可以更省的路段。</translation>
    </message>
    <message>
        <source>Straightening the kinks at the entrances saves %1.</source>
        <translation>拉直入口处的折角节省了 %1。</translation>
    </message>
    <message>
        <source>Funnel: both of its sides now reach %1.</source>
        <translation>漏斗：两侧现在都伸到了 %1。</translation>
    </message>
    <message>
        <source>Funnel: a side moves only inwards. After this edge, the left reaches %1 and the right %2.</source>
        <translation>漏斗：每一侧只能向内收。过了这条边，左侧伸到 %1，右侧伸到 %2。</translation>
    </message>
    <message>
        <source>Funnel: what comes next lies wholly past one side, so the path runs from %1 to that side&apos;s end, %2. A new funnel starts there.</source>
        <translation>漏斗：接下来的部分完全越过了一侧，所以路径从 %1 走到那一侧的端点 %2，并从那里开始新的漏斗。</translation>
    </message>
    <message>
        <source>Funnel: nothing stands between %1 and the goal.</source>
        <translation>漏斗：%1 与终点之间没有阻挡。</translation>
    </message>
    <message>
        <source>%1 is new, so it is opened with G %2: %3 so far, and %4 to get there.</source>
        <translation>%1 是新格子，于是以 G %2 开放：已花 %3，到那里再花 %4。</translation>
    </message>
    <message>
        <source>The way to the goal %1 is clear, so it is opened with G %2: %3 so far, and %4 for the jump.</source>
        <translation>通往终点 %1 的路畅通，于是以 G %2 开放它：已花 %3，这一跳再花 %4。</translation>
    </message>
    <message>
        <source>A scan stops at %1, where a wall ends and a new way opens. This jump point is opened with G %2: %3 so far, and %4 for the jump.</source>
        <translation>扫描停在 %1，墙在那里结束，出现了新的去路。这个跳点以 G %2 开放：已花 %3，这一跳再花 %4。</translation>
    </message>
    <message>
        <source>Neighbours whose rhs was worked out anew: %1.</source>
        <translation>重算了 rhs 的邻居：%1。</translation>
    </message>
    <message>
        <source>Its scans found nothing to open or improve.</source>
        <translation>它的扫描没有发现可开放或改进的格子。</translation>
    </message>
    <message>
        <source>Never opened: only the jump points at which a scan stops are, and the goal.</source>
        <translation>从未开放：只有扫描停下的跳点和终点会被开放。</translation>
    </message>
    <message>
        <source>Never opened: only the entrances that the search reaches are, and the goal.</source>
        <translation>从未开放：只有搜索到达的入口和终点会被开放。</translation>
    </message>
    <message>
        <source>Never opened: only the doors that the search reaches are, and the goal.</source>
        <translation>从未开放：只有搜索到达的门和终点会被开放。</translation>
    </message>
    <message>
        <source>Not reached before the search ended.</source>
        <translation>搜索结束前没有到达。</translation>
    </message>
    <message>
        <source>Smoothing by line of sight or funnel</source>
        <translation>视线平滑或漏斗平滑</translation>
    </message>
    <message>
        <source>%1 needs plain ground: it jumps over cells without asking what they cost.</source>
        <translation>%1 要求全是平地：它跳过格子时不问其代价。</translation>
    </message>
    <message>
        <source>%1 needs plain ground: it costs a line by its length alone.</source>
        <translation>%1 要求全是平地：它只按长度计算线段的代价。</translation>
    </message>
    <message>
        <source>%1 needs 8 moves: its lines go at any angle.</source>
        <translation>%1 要求八向移动：它的线段可以是任意角度。</translation>
    </message>
    <message>
        <source>%1 needs exact costs: it costs a line by its true length.</source>
        <translation>%1 要求精确代价：它按真实长度计算线段的代价。</translation>
    </message>
    <message>
        <source>%1 needs the strict corner rule: its forced neighbours assume that no corner is cut.</source>
        <translation>%1 要求从不切角：它的强制邻居以此为前提。</translation>
    </message>
    <message>
        <source>%1 needs a guess that is sure never to fall by more than a move costs. Use the automatic heuristic.</source>
        <translation>%1 要求估计值的下降一定不超过一步的代价。请使用自动启发函数。</translation>
    </message>
    <message>
        <source>%1 measures straight lines, so it needs the Euclidean or the automatic heuristic.</source>
        <translation>%1 度量的是直线，所以需要欧几里得或自动启发函数。</translation>
    </message>
    <message>
        <source>%1 cannot use landmarks: an edit changes their costs, and with them every key it has kept.</source>
        <translation>%1 不能使用地标：编辑会改变地标的代价，连带改变它保留的每个键。</translation>
    </message>
    <message>
        <source>%1 cannot go to the nearest cell; A*, Dijkstra, breadth-first and greedy search can.</source>
        <translation>%1 不能前往最近的格子；A*、Dijkstra、广度优先和贪心搜索可以。</translation>
    </message>
    <message>
        <source>%1 cannot prefer the fewest turns, which chooses among paths of grid moves.</source>
        <translation>%1 不能优先选转弯最少的，那是在网格路径之间作选择。</translation>
    </message>
    <message>
        <source>put the start on the open list</source>
        <translation>把起点放入开放列表</translation>
    </message>
    <message>
        <source>while the open list is not empty:</source>
        <translation>只要开放列表不空：</translation>
    </message>
    <message>
        <source>take the oldest cell; close it</source>
        <translation>取出最早的格子；关闭它</translation>
    </message>
    <message>
        <source>take the cell with the lowest %1; close it</source>
        <translation>取出 %1 最小的格子；关闭它</translation>
    </message>
    <message>
        <source>if it is unseen: open it</source>
        <translation>若未看到过：开放它</translation>
    </message>
    <message>
        <source>if open, and new G is lower: update it</source>
        <translation>若已开放且新 G 更小：更新它</translation>
    </message>
    <message>
        <source>if closed, and new G is lower: reopen it</source>
        <translation>若已关闭且新 G 更小：重新开放它</translation>
    </message>
    <message>
        <source>otherwise leave it</source>
        <translation>否则不管它</translation>
    </message>
    <message>
        <source>if it is the goal: follow the parents back</source>
        <translation>若它是终点：沿父格回溯</translation>
    </message>
    <message>
        <source>there is no path</source>
        <translation>没有路径</translation>
    </message>
    <message>
        <source>for each neighbour that can be entered:</source>
        <translation>对每个能进入的邻居：</translation>
    </message>
    <message>
        <source>new G = this cell&apos;s G + the move&apos;s cost</source>
        <translation>新 G = 本格的 G + 这一步的代价</translation>
    </message>
    <message>
        <source>open the start and the goal, a list each</source>
        <translation>开放起点和终点，各用一个列表</translation>
    </message>
    <message>
        <source>by turns, until a list is empty:</source>
        <translation>轮流进行，直到某个列表为空：</translation>
    </message>
    <message>
        <source>if both reached it: keep the best path</source>
        <translation>若双方都到达了它：记下最好的路径</translation>
    </message>
    <message>
        <source>if F ≥ the best path: that is the answer</source>
        <translation>若 F ≥ 最好的路径：那就是答案</translation>
    </message>
    <message>
        <source>if both closed it: end this turn</source>
        <translation>若双方都关闭了它：结束本轮</translation>
    </message>
    <message>
        <source>answer with the best path, if any</source>
        <translation>若有最好的路径，就以它作答</translation>
    </message>
    <message>
        <source>scan ahead, and past wall corners</source>
        <translation>向前扫描，并绕过墙角扫描</translation>
    </message>
    <message>
        <source>for the goal, or else each jump point hit:</source>
        <translation>对终点，否则对遇到的每个跳点：</translation>
    </message>
    <message>
        <source>new G = this cell&apos;s G + the jump&apos;s cost</source>
        <translation>新 G = 本格的 G + 这一跳的代价</translation>
    </message>
    <message>
        <source>if it is the goal: go to “refine”</source>
        <translation>若它是终点：转到“细化”</translation>
    </message>
    <message>
        <source>straighten stretches where that is cheaper</source>
        <translation>把拉直后更省的路段拉直</translation>
    </message>
    <message>
        <source>if the start moved: km += H of the move</source>
        <translation>若起点移动了：km += 这段移动的 H</translation>
    </message>
    <message>
        <source>after an edit: redo rhs around it</source>
        <translation>编辑之后：重算其周围的 rhs</translation>
    </message>
    <message>
        <source>of cells with g ≠ rhs, take the lowest key</source>
        <translation>在 g ≠ rhs 的格子中取键最小者</translation>
    </message>
    <message>
        <source>if g &gt; rhs: g = rhs; for each neighbour:</source>
        <translation>若 g &gt; rhs：g = rhs；对每个邻居：</translation>
    </message>
    <message>
        <source>if it has no rhs: rhs = g + the move</source>
        <translation>若它没有 rhs：rhs = g + 这一步</translation>
    </message>
    <message>
        <source>if g + the move is lower: lower its rhs</source>
        <translation>若 g + 这一步更小：降低它的 rhs</translation>
    </message>
    <message>
        <source>if g &lt; rhs: g = ∞</source>
        <translation>若 g &lt; rhs：g = ∞</translation>
    </message>
    <message>
        <source>redo the rhs of those that relied on it</source>
        <translation>重算曾依赖它的格子的 rhs</translation>
    </message>
    <message>
        <source>if its g is ∞, there is no path</source>
        <translation>若它的 g 是 ∞，则没有路径</translation>
    </message>
    <message>
        <source>beforehand: cover free cells with polygons</source>
        <translation>事先：用多边形覆盖空格</translation>
    </message>
    <message>
        <source>for the goal, or else each door onwards:</source>
        <translation>对终点，否则对前方的每扇门：</translation>
    </message>
    <message>
        <source>new G = this cell&apos;s G + the distance</source>
        <translation>新 G = 本格的 G + 距离</translation>
    </message>
    <message>
        <source>if it is the goal: go to “funnel”</source>
        <translation>若它是终点：转到“漏斗”</translation>
    </message>
    <message>
        <source>funnel: for each edge crossed on the way:</source>
        <translation>漏斗：对沿途穿过的每条边：</translation>
    </message>
    <message>
        <source>narrow the funnel to fit through it</source>
        <translation>收窄漏斗以便穿过它</translation>
    </message>
    <message>
        <source>if it lies past a side: bend there; go on</source>
        <translation>若它越过了一侧：在那里拐弯；继续</translation>
    </message>
    <message>
        <source>go straight to the goal</source>
        <translation>径直走向终点</translation>
    </message>
    <message>
        <source>if this cell&apos;s parent sees it: go from there</source>
        <translation>若本格的父格看得见它：从父格出发</translation>
    </message>
    <message>
        <source>new G = G there, or here, + the distance</source>
        <translation>新 G = 那里或这里的 G + 距离</translation>
    </message>
    <message>
        <source>The move from %1 to %2 is diagonal, and only four moves are allowed.</source>
        <translation>从 %1 到 %2 是斜走，而现在只允许四向移动。</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>多 %1</translation>
    </message>
    <message>
        <source>%1 less</source>
        <translation>少 %1</translation>
    </message>
    <message>
        <source>It is longer, which costs %1.</source>
        <translation>它更长，代价因此%1。</translation>
    </message>
    <message>
        <source>It is shorter, which costs %1.</source>
        <translation>它更短，代价因此%1。</translation>
    </message>
    <message>
        <source>It enters %1 of %2, against the path&apos;s %3, which costs %4.</source>
        <translation>它经过 %1%2，而路径经过 %3 格，代价因此%4。</translation>
    </message>
    <message>
        <source>1 cell</source>
        <translation>1 格</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 格</translation>
    </message>
    <message>
        <source>The two would swap places if %1 cost less than %2; it costs %3.</source>
        <translation>若%1的代价低于 %2，两者的优劣就会对调；现在是 %3。</translation>
    </message>
    <message>
        <source>The two would swap places if %1 cost more than %2; it costs %3.</source>
        <translation>若%1的代价高于 %2，两者的优劣就会对调；现在是 %3。</translation>
    </message>
    <message>
        <source>&lt;b&gt;Consistent here:&lt;/b&gt; no move lowers it by more than the move costs.</source>
        <translation>&lt;b&gt;在此是一致的：&lt;/b&gt;任何一步使它下降的量都不超过这一步的代价。</translation>
    </message>
    <message>
        <source>The guess is judged against grid moves, by which the cheapest path costs %1. The path found goes at any angle, and costs %2.</source>
        <translation>估计是对照网格步子来评判的，按此最省路径的代价是 %1。找到的路径可取任意角度，代价是 %2。</translation>
    </message>
    <message>
        <source>This time it did no harm: the path found, at %1, is a cheapest one.</source>
        <translation>这次没有造成损害：找到的路径代价为 %1，是最省的。</translation>
    </message>
    <message>
        <source>The path found, at %1, is a cheapest one.</source>
        <translation>找到的路径代价为 %1，是最省的。</translation>
    </message>
    <message>
        <source>The path found costs %1, but the cheapest costs %2: it came out %3% dearer.</source>
        <translation>找到的路径代价为 %1，而最省的是 %2：贵了 %3%。</translation>
    </message>
    <message>
        <source>The cheapest way through %1</source>
        <translation>经过 %1 的最省走法</translation>
    </message>
    <message>
        <source>The cheapest way along your route</source>
        <translation>沿你的路线的最省走法</translation>
    </message>
    <message>
        <source>&lt;b&gt;Not allowed.&lt;/b&gt; %1</source>
        <translation>&lt;b&gt;不允许。&lt;/b&gt;%1</translation>
    </message>
    <message>
        <source>%1 costs %2. %3</source>
        <translation>%1的代价是 %2。%3</translation>
    </message>
    <message>
        <source>%1 costs %2 in grid moves. The path costs %3, but it goes at any angle, so the two cannot be set against each other.</source>
        <translation>按网格步子算，%1的代价是 %2。路径的代价是 %3，但它可取任意角度，所以两者无法相比。</translation>
    </message>
    <message>
        <source>&lt;b&gt;The path does go this way,&lt;/b&gt; at a cost of %1.</source>
        <translation>&lt;b&gt;路径正是这样走的，&lt;/b&gt;代价为 %1。</translation>
    </message>
    <message>
        <source>&lt;b&gt;An exact tie.&lt;/b&gt; %1 costs %2, as the path does. Neither is better.</source>
        <translation>&lt;b&gt;完全打平。&lt;/b&gt;%1的代价是 %2，与路径相同，不分高下。</translation>
    </message>
    <message>
        <source>&lt;b&gt;It costs %1.&lt;/b&gt; %2 costs %3; the path costs %4.</source>
        <translation>&lt;b&gt;它的代价%1。&lt;/b&gt;%2的代价是 %3；路径的代价是 %4。</translation>
    </message>
    <message>
        <source>Cells that the start can reach: %1.</source>
        <translation>从起点能到达的格子：%1。</translation>
    </message>
    <message>
        <source>Removing one wall would open a way: %1.</source>
        <translation>拆掉一堵墙就能打通：%1。</translation>
    </message>
    <message>
        <source>%1 makes no guess: H is 0 everywhere, which is admissible and consistent.</source>
        <translation>%1 不作估计：H 处处为 0，既可采纳又一致。</translation>
    </message>
    <message>
        <source>the guess (%1)</source>
        <translation>估计（%1）</translation>
    </message>
    <message>
        <source>the guess (%1 × %2)</source>
        <translation>估计（%1 × %2）</translation>
    </message>
    <message>
        <source>This judges the guess towards the goal. A search from the goal makes the same kind of guess towards the start.</source>
        <translation>这里评判的是朝向终点的估计。从终点出发的搜索朝起点作同类的估计。</translation>
    </message>
    <message>
        <source>To fix the guess: %1.</source>
        <translation>修正估计的办法：%1。</translation>
    </message>
    <message>
        <source>Use weight %1</source>
        <translation>使用权重 %1</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>使用%1</translation>
    </message>
    <message>
        <source>Use %1 with weight %2</source>
        <translation>使用%1，权重 %2</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>The clipboard holds no map.</source>
        <translation>剪贴板中没有地图。</translation>
    </message>
    <message>
        <source>Text for %1; leave it empty to remove it:</source>
        <translation>%1 的文字；留空即删除：</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>便签</translation>
    </message>
    <message>
        <source>Edit a note</source>
        <translation>编辑便签</translation>
    </message>
    <message>
        <source>Callout</source>
        <translation>说明框</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Draw a shape</source>
        <translation>绘制形状</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Move the start</source>
        <translation>移动起点</translation>
    </message>
    <message>
        <source>Move the goal</source>
        <translation>移动终点</translation>
    </message>
    <message>
        <source>Move cells</source>
        <translation>移动格子</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation>指针</translation>
    </message>
    <message>
        <source>Click a cell to inspect it; drag to pan, or to move the start or goal</source>
        <translation>点击格子以检视；拖动可平移，或移动起点、终点</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Paint walls or terrain; Shift+click draws a line, right-click picks</source>
        <translation>画墙或地形；Shift+点击画直线，右键拾取</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Drag a rectangle; Shift makes a square</source>
        <translation>拖出一个矩形；按住 Shift 画正方形</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>Drag an ellipse; Shift makes a circle</source>
        <translation>拖出一个椭圆；按住 Shift 画圆</translation>
    </message>
    <message>
        <source>Fill a connected area</source>
        <translation>填充相连的区域</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Drag to select; drag the selection to move it</source>
        <translation>拖动以选择；拖动选区可移动它</translation>
    </message>
    <message>
        <source>Place the start</source>
        <translation>放置起点</translation>
    </message>
    <message>
        <source>Click where the search begins</source>
        <translation>点击搜索开始的位置</translation>
    </message>
    <message>
        <source>Place the goal</source>
        <translation>放置终点</translation>
    </message>
    <message>
        <source>Click where the search should end</source>
        <translation>点击搜索应结束的位置</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>拾取器</translation>
    </message>
    <message>
        <source>Take a cell&apos;s terrain for the brush</source>
        <translation>把某格的地形取到画笔上</translation>
    </message>
    <message>
        <source>Click a cell to pin a note to it, or to change its note</source>
        <translation>点击一格，为它贴上便签或修改便签</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Drag an arrow; click one to remove it</source>
        <translation>拖出一个箭头；点击箭头可移除</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>高亮</translation>
    </message>
    <message>
        <source>Drag over cells to highlight them; click a highlight to remove it</source>
        <translation>拖过格子以高亮；点击高亮可移除</translation>
    </message>
    <message>
        <source>Drag from a cell to where its text should stand; click one to change it</source>
        <translation>从某格拖到文字应在的位置；点击说明框可修改</translation>
    </message>
    <message>
        <source>Click to put it down. X and Y flip it, Z turns it, Esc drops it.</source>
        <translation>点击以放下。X 和 Y 翻转，Z 旋转，Esc 放弃。</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>&lt;b&gt;Pathglass %1&lt;/b&gt;&lt;p&gt;Draw a map, scrub its search, and see why the path goes the way it does.&lt;p&gt;Free software under the GNU General Public License, version 3 or later. It is built on Qt and QCustomPlot. The Chinese text is model-translated.</source>
        <translation>&lt;b&gt;Pathglass %1&lt;/b&gt;&lt;p&gt;绘制地图，回看搜索过程，弄清路径为何这样走。&lt;p&gt;依 GNU 通用公共许可证第 3 版或更新版本发布的自由软件，基于 Qt 和 QCustomPlot。中文文本由模型翻译。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Add to slides</source>
        <translation>加入幻灯片</translation>
    </message>
    <message>
        <source>The language of the window, from its next start</source>
        <translation>窗口的语言，下次启动时生效</translation>
    </message>
    <message>
        <source>The language changes when Pathglass next starts.</source>
        <translation>语言将在 Pathglass 下次启动时更改。</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言(&amp;G)</translation>
    </message>
    <message>
        <source>A one-cell agent&apos;s path</source>
        <translation>单格单位的路径</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>Dijkstra</source>
        <translation>Dijkstra</translation>
    </message>
    <message>
        <source>Breadth-first</source>
        <translation>广度优先</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>贪心</translation>
    </message>
    <message>
        <source>Bidirectional A*</source>
        <translation>双向 A*</translation>
    </message>
    <message>
        <source>JPS</source>
        <translation>JPS</translation>
    </message>
    <message>
        <source>JPS+</source>
        <translation>JPS+</translation>
    </message>
    <message>
        <source>HPA*</source>
        <translation>HPA*</translation>
    </message>
    <message>
        <source>Theta*</source>
        <translation>Theta*</translation>
    </message>
    <message>
        <source>LPA*</source>
        <translation>LPA*</translation>
    </message>
    <message>
        <source>D* Lite</source>
        <translation>D* Lite</translation>
    </message>
    <message>
        <source>Navigation mesh</source>
        <translation>导航网格</translation>
    </message>
    <message>
        <source>Move a crowd of units to their goals</source>
        <translation>让一群单位走向各自的终点</translation>
    </message>
    <message>
        <source>Place this many units at random, in place of the file&apos;s own</source>
        <translation>随机放置这么多单位，取代文件中的单位</translation>
    </message>
    <message>
        <source>Where they stand and go; 1 by default</source>
        <translation>决定它们的起点和终点；默认为 1</translation>
    </message>
    <message>
        <source>Write every unit&apos;s place at every tick as CSV</source>
        <translation>把每个单位每一刻的位置写成 CSV</translation>
    </message>
    <message>
        <source>Stop after this many ticks, of 30 a second</source>
        <translation>运行这么多刻后停止，每秒 30 刻</translation>
    </message>
    <message>
        <source>Plan on this many threads; every core by default</source>
        <translation>用这么多线程规划；默认使用所有核心</translation>
    </message>
    <message>
        <source>Of a unit, in cells; 0.3 by default</source>
        <translation>单位的半径，以格计；默认为 0.3</translation>
    </message>
    <message>
        <source>Expansions a tick</source>
        <translation>每刻扩展数</translation>
    </message>
    <message>
        <source>To a blocked path: %1</source>
        <translation>路径受阻时：%1</translation>
    </message>
    <message>
        <source>Switch “%1” off</source>
        <translation>关闭“%1”</translation>
    </message>
    <message>
        <source>--%1 must be one of: %2</source>
        <translation>--%1 必须是以下之一：%2</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>正在模拟</translation>
    </message>
    <message>
        <source>%1 of %2 units arrived in %3 ticks. That took %4 s, of which planning took %5 s.</source>
        <translation>%2 个单位中有 %1 个在 %3 刻内到达。用时 %4 秒，其中规划用时 %5 秒。</translation>
    </message>
    <message>
        <source>A unit&apos;s search</source>
        <translation>单位的搜索</translation>
    </message>
    <message>
        <source>The unit mended an earlier search. This is the same question, searched afresh.</source>
        <translation>该单位修补了先前的搜索。这里是对同一问题的全新搜索。</translation>
    </message>
    <message>
        <source>&amp;Play mode</source>
        <translation>演练模式(&amp;P)</translation>
    </message>
    <message>
        <source>One guard</source>
        <translation>一名守卫</translation>
    </message>
    <message>
        <source>A patrol, and a chase that plans again as its target moves</source>
        <translation>巡逻，以及随目标移动而重新规划的追击</translation>
    </message>
    <message>
        <source>A closing door</source>
        <translation>正在关闭的门</translation>
    </message>
    <message>
        <source>Three ways to react when a path is blocked</source>
        <translation>路径受阻时的三种应对方式</translation>
    </message>
    <message>
        <source>Two crowds crossing</source>
        <translation>两群单位交错</translation>
    </message>
    <message>
        <source>How units keep out of each other&apos;s way</source>
        <translation>单位如何互相避让</translation>
    </message>
    <message>
        <source>An army through a pass</source>
        <translation>大军过隘口</translation>
    </message>
    <message>
        <source>One flow field in place of hundreds of searches</source>
        <translation>用一个流场代替数百次搜索</translation>
    </message>
    <message>
        <source>Cover to cover</source>
        <translation>逐个掩体推进</translation>
    </message>
    <message>
        <source>A behaviour tree that advances on an enemy</source>
        <translation>一棵向敌人推进的行为树</translation>
    </message>
    <message>
        <source>the play scene</source>
        <translation>演练场景</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2</source>
        <translation>“%1”不是以下之一：%2</translation>
    </message>
    <message>
        <source>it must be from %1 to %2</source>
        <translation>必须在 %1 到 %2 之间</translation>
    </message>
    <message>
        <source>this cell is far outside any map</source>
        <translation>此格远在任何地图之外</translation>
    </message>
    <message>
        <source>a sequence or selector needs at least one child</source>
        <translation>顺序或选择节点至少需要一个子节点</translation>
    </message>
    <message>
        <source>only a sequence or selector can have children</source>
        <translation>只有顺序或选择节点可以有子节点</translation>
    </message>
    <message>
        <source>a behaviour can be at most %1 nodes deep</source>
        <translation>行为最多只能有 %1 层</translation>
    </message>
    <message>
        <source>no behaviour is called “%1”</source>
        <translation>没有名为“%1”的行为</translation>
    </message>
    <message>
        <source>a beat can have at most %1 cells</source>
        <translation>巡逻路线最多只能有 %1 格</translation>
    </message>
    <message>
        <source>another behaviour has this name</source>
        <translation>已有同名的行为</translation>
    </message>
    <message>
        <source>%2 is blocked, so unit %1 goes to the nearest cell it can reach, %3.</source>
        <translation>%2 被阻挡，所以单位 %1 前往它能到达的最近一格 %3。</translation>
    </message>
    <message>
        <source>Unit %1 cannot reach %2, so it goes to the nearest cell it can, %3.</source>
        <translation>单位 %1 无法到达 %2，所以前往它能到达的最近一格 %3。</translation>
    </message>
    <message>
        <source>Walls have cut unit %1 off from %2. It waits at %3 until a way opens.</source>
        <translation>墙把单位 %1 与 %2 隔开了。它会在 %3 等到有路可走。</translation>
    </message>
    <message>
        <source>%2 is not free, so unit %1 starts at %3.</source>
        <translation>%2 不是空格，所以单位 %1 从 %3 出发。</translation>
    </message>
    <message>
        <source>No wall was built at %2: unit %1 stands there.</source>
        <translation>没有在 %2 建墙：单位 %1 正站在那里。</translation>
    </message>
    <message>
        <source>Sequence: each in turn</source>
        <translation>顺序：依次执行</translation>
    </message>
    <message>
        <source>Selector: the first that works</source>
        <translation>选择：第一个可行的</translation>
    </message>
    <message>
        <source>Sees an enemy?</source>
        <translation>看到敌人？</translation>
    </message>
    <message>
        <source>In cover?</source>
        <translation>在掩体后？</translation>
    </message>
    <message>
        <source>Move to cover</source>
        <translation>前往掩体</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻击</translation>
    </message>
    <message>
        <source>Move to the next cover</source>
        <translation>前往下一处掩体</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>巡逻</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>追击</translation>
    </message>
    <message>
        <source>Wait a second</source>
        <translation>等待一秒</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>重新搜索</translation>
    </message>
    <message>
        <source>Repair locally</source>
        <translation>局部修补</translation>
    </message>
    <message>
        <source>Stands at %1, with nowhere to go.</source>
        <translation>站在 %1，没有目的地。</translation>
    </message>
    <message>
        <source>Waits for a path to %1.</source>
        <translation>正在等待通往 %1 的路径。</translation>
    </message>
    <message>
        <source>Walks to %1.</source>
        <translation>正走向 %1。</translation>
    </message>
    <message>
        <source>Has arrived at %1.</source>
        <translation>已到达 %1。</translation>
    </message>
    <message>
        <source>Has made way, and returns to %1.</source>
        <translation>已让路，正在返回 %1。</translation>
    </message>
    <message>
        <source>Is as near as it can get to %1.</source>
        <translation>已尽可能靠近 %1。</translation>
    </message>
    <message>
        <source>Its path needed no search.</source>
        <translation>它的路径无需搜索。</translation>
    </message>
    <message>
        <source>JPS found its path in %1 steps.</source>
        <translation>JPS 用 %1 步找到了它的路径。</translation>
    </message>
    <message>
        <source>Its path follows the flow field, which one search made for everyone.</source>
        <translation>它的路径沿着流场，该流场由一次搜索为所有单位生成。</translation>
    </message>
    <message>
        <source>A* found a way round the blockage in %1 steps.</source>
        <translation>A* 用 %1 步找到了绕过阻挡的路。</translation>
    </message>
    <message>
        <source>D* Lite found its path in %1 steps.</source>
        <translation>D* Lite 用 %1 步找到了它的路径。</translation>
    </message>
    <message>
        <source>D* Lite mended its earlier search in %1 steps.</source>
        <translation>D* Lite 用 %1 步修补了先前的搜索。</translation>
    </message>
    <message>
        <source>A* found its path in %1 steps.</source>
        <translation>A* 用 %1 步找到了它的路径。</translation>
    </message>
    <message>
        <source>Avoidance is off, so it walks through other units.</source>
        <translation>避让已关闭，所以它会穿过其他单位。</translation>
    </message>
    <message>
        <source>No one is near, so it takes the velocity that it wants.</source>
        <translation>附近没有其他单位，所以它采用期望的速度。</translation>
    </message>
    <message>
        <source>Each neighbour (red: %1) and wall (grey: %2) rules out a half-plane of velocities.</source>
        <translation>每个邻居（红色：%1）和每面墙（灰色：%2）各排除速度的一个半平面。</translation>
    </message>
    <message>
        <source>None is left, so instead of %1 cells a second (grey arrow) it takes the least unsafe, %2 (green).</source>
        <translation>没有安全的速度可选，所以它不用每秒 %1 格（灰色箭头），而采用风险最小的 %2（绿色）。</translation>
    </message>
    <message>
        <source>It wants %1 cells a second (grey arrow), and takes the nearest that is left, %2 (green).</source>
        <translation>它期望每秒 %1 格（灰色箭头），采用的是剩下速度中最接近的 %2（绿色）。</translation>
    </message>
    <message>
        <source>It is making way for unit %1.</source>
        <translation>它正在给单位 %1 让路。</translation>
    </message>
    <message>
        <source>the cell size or the origin is too large or too small to work with</source>
        <translation>格子大小或原点过大或过小，无法处理</translation>
    </message>
    <message>
        <source>New behaviour</source>
        <translation>新建行为</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>A behaviour needs a name that no other in the scene has.</source>
        <translation>行为需要一个在场景中唯一的名称。</translation>
    </message>
    <message>
        <source>&amp;New behaviour…</source>
        <translation>新建行为(&amp;N)…</translation>
    </message>
    <message>
        <source>Give the selected units a tree of their own, under a new name</source>
        <translation>以新名称为所选单位建立专属的行为树</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>新建…</translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation>添加节点</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add a node inside the chosen sequence or selector, or after the chosen leaf</source>
        <translation>在所选的顺序或选择节点内、或在所选叶节点之后添加节点</translation>
    </message>
    <message>
        <source>Remove the node</source>
        <translation>移除节点</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove the chosen node, with all that is under it</source>
        <translation>移除所选节点及其下的所有节点</translation>
    </message>
    <message>
        <source>Move the node up</source>
        <translation>上移节点</translation>
    </message>
    <message>
        <source>Have it tried before the node above it</source>
        <translation>让它先于上方的节点执行</translation>
    </message>
    <message>
        <source>Move the node down</source>
        <translation>下移节点</translation>
    </message>
    <message>
        <source>Have it tried after the node below it</source>
        <translation>让它后于下方的节点执行</translation>
    </message>
    <message>
        <source>-run</source>
        <translation>-运行</translation>
    </message>
    <message>
        <source>Export the whole search, or film the run, as GIF or MP4</source>
        <translation>将整个搜索或运行过程导出为 GIF 或 MP4</translation>
    </message>
    <message>
        <source>Playing the scene with each reaction…</source>
        <translation>正在用每种应对方式演练场景…</translation>
    </message>
    <message>
        <source>Click a unit or drag a box; right-click sends them</source>
        <translation>点击单位或拖出方框；右击派遣</translation>
    </message>
    <message>
        <source>Place units</source>
        <translation>放置单位</translation>
    </message>
    <message>
        <source>Click for one unit, or drag a box to fill it</source>
        <translation>点击放置一个单位，或拖出方框填满</translation>
    </message>
    <message>
        <source>Paint walls from this tick on</source>
        <translation>从这一刻起绘制墙</translation>
    </message>
    <message>
        <source>Clear walls from this tick on</source>
        <translation>从这一刻起清除墙</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>Drag out a door that opens and shuts by turns</source>
        <translation>拖出一扇交替开关的门</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>障碍物</translation>
    </message>
    <message>
        <source>Drag out the line that an obstacle patrols</source>
        <translation>拖出障碍物往返的路线</translation>
    </message>
    <message>
        <source>Chart this for each tick of the run</source>
        <translation>在图表中显示运行中每一刻的这项数据</translation>
    </message>
    <message>
        <source>Switch between the search and units that walk this map</source>
        <translation>在搜索与地图上行走的单位之间切换</translation>
    </message>
    <message>
        <source>&amp;Units and orders</source>
        <translation>单位与命令(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Behaviour</source>
        <translation>行为(&amp;B)</translation>
    </message>
    <message>
        <source>C&amp;hart</source>
        <translation>图表(&amp;H)</translation>
    </message>
    <message>
        <source>Open the unit&apos;s &amp;search</source>
        <translation>打开单位的搜索(&amp;S)</translation>
    </message>
    <message>
        <source>Step through the search that made its path, in a new tab</source>
        <translation>在新标签页中逐步查看生成其路径的搜索</translation>
    </message>
    <message>
        <source>&amp;Compare reactions</source>
        <translation>比较应对方式(&amp;C)</translation>
    </message>
    <message>
        <source>Chart the work that each way of reacting to a blocked path costs</source>
        <translation>用图表显示路径受阻时各种应对方式的开销</translation>
    </message>
    <message>
        <source>Scatter units</source>
        <translation>随机放置单位</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Forget later orders</source>
        <translation>丢弃之后的命令</translation>
    </message>
    <message>
        <source>&amp;Scatter units…</source>
        <translation>随机放置单位(&amp;S)…</translation>
    </message>
    <message>
        <source>Add units at random, each with a goal of its own</source>
        <translation>随机添加单位，各有自己的终点</translation>
    </message>
    <message>
        <source>Select &amp;all units</source>
        <translation>选择所有单位(&amp;A)</translation>
    </message>
    <message>
        <source>Select every unit on the map</source>
        <translation>选择地图上的每个单位</translation>
    </message>
    <message>
        <source>Re&amp;move selected units</source>
        <translation>移除所选单位(&amp;M)</translation>
    </message>
    <message>
        <source>Take them out of the whole run</source>
        <translation>把它们从整个演练中移除</translation>
    </message>
    <message>
        <source>Remove &amp;doors and obstacles</source>
        <translation>移除门和障碍物(&amp;D)</translation>
    </message>
    <message>
        <source>Take them all out of the scene</source>
        <translation>把它们全部从场景中移除</translation>
    </message>
    <message>
        <source>Remove doors and obstacles</source>
        <translation>移除门和障碍物</translation>
    </message>
    <message>
        <source>&amp;Forget later orders</source>
        <translation>丢弃之后的命令(&amp;F)</translation>
    </message>
    <message>
        <source>Drop the orders and painting from this tick on</source>
        <translation>丢弃从这一刻起的命令和绘制</translation>
    </message>
    <message>
        <source>Run the search, or the units, at the chosen speed</source>
        <translation>以所选速度运行搜索或单位</translation>
    </message>
    <message>
        <source>Take the next cell, or play one tick</source>
        <translation>取出下一格，或前进一刻</translation>
    </message>
    <message>
        <source>Play mode</source>
        <translation>演练模式</translation>
    </message>
    <message>
        <source>Film…</source>
        <translation>录制…</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Repaired stretch</source>
        <translation>修补的路段</translation>
    </message>
    <message>
        <source>Beat</source>
        <translation>巡逻路线</translation>
    </message>
    <message>
        <source>Door or obstacle</source>
        <translation>门或障碍物</translation>
    </message>
    <message>
        <source>Line of fire</source>
        <translation>射击线</translation>
    </message>
    <message>
        <source>Flow field</source>
        <translation>流场</translation>
    </message>
    <message>
        <source>Units arrived</source>
        <translation>已到达的单位</translation>
    </message>
    <message>
        <source>Planning time (ms)</source>
        <translation>规划时间（毫秒）</translation>
    </message>
    <message>
        <source>Expansions</source>
        <translation>扩展数</translation>
    </message>
    <message>
        <source>Queue length</source>
        <translation>队列长度</translation>
    </message>
    <message>
        <source>Cache hit rate so far (%)</source>
        <translation>累计缓存命中率（%）</translation>
    </message>
    <message>
        <source>Deepest overlap (% of radius)</source>
        <translation>最深重叠（占半径的 %）</translation>
    </message>
    <message>
        <source>Expansions spent reacting</source>
        <translation>受阻路径的累计扩展数</translation>
    </message>
    <message>
        <source>Walking: %1. Arrived: %2 of %3.</source>
        <translation>行走中：%1。已到达：%2 / %3。</translation>
    </message>
    <message>
        <source>Waiting for a path: %1.</source>
        <translation>等待路径：%1。</translation>
    </message>
    <message>
        <source>Velocities ruled out</source>
        <translation>被排除的速度</translation>
    </message>
    <message>
        <source>Unit&apos;s search</source>
        <translation>单位的搜索</translation>
    </message>
    <message>
        <source>Compare reactions</source>
        <translation>比较应对方式</translation>
    </message>
    <message>
        <source>this is the input, or a file that it depends on; give the output another name</source>
        <translation>这是输入文件或它所依赖的文件；请给输出另取一个名字</translation>
    </message>
    <message>
        <source>Ne&amp;xt lesson</source>
        <translation>下一课(&amp;X)</translation>
    </message>
    <message>
        <source>Open the lesson after this one, or else the first</source>
        <translation>打开本课之后的一课；若未在上课，则打开第一课</translation>
    </message>
    <message>
        <source>&amp;Walk the path</source>
        <translation>沿路径行走(&amp;W)</translation>
    </message>
    <message>
        <source>Add a unit that walks from the start to the goal</source>
        <translation>添加一个从起点走到终点的单位</translation>
    </message>
    <message>
        <source>Find the fas&amp;test algorithm</source>
        <translation>找出最快的算法(&amp;T)</translation>
    </message>
    <message>
        <source>Time every optimisation on this map, in the lab</source>
        <translation>在实验室中，为这张地图上的每种优化计时</translation>
    </message>
    <message>
        <source>Walk the path</source>
        <translation>沿路径行走</translation>
    </message>
    <message>
        <source>the algorithm cannot run with these settings, so there is no path to write</source>
        <translation>该算法无法在这些设置下运行，因此没有可写出的路径</translation>
    </message>
    <message>
        <source>the imported level&apos;s own art, layers and objects, and the link to it</source>
        <translation>所导入关卡自身的美术、图层和对象，以及与它的链接</translation>
    </message>
    <message>
        <source>The level&apos;s start is in a wall; perhaps the wrong things count as walls.</source>
        <translation>关卡的起点在墙里；也许把不该算作墙的东西算成了墙。</translation>
    </message>
    <message>
        <source>the file is over the limit of %L1 elements</source>
        <translation>文件超过了 %L1 个元素的上限</translation>
    </message>
    <message>
        <source>A cost runs from 0.01 to 1000, in hundredths, so “%1” counts as %2.</source>
        <translation>代价的范围是 0.01 到 1000，精确到百分之一，所以“%1”按 %2 计。</translation>
    </message>
    <message>
        <source>there are queries above this line, which must come first</source>
        <translation>这一行必须在最前面，但它上方已有查询</translation>
    </message>
    <message>
        <source>Line %1 was taken for a title, and left out.</source>
        <translation>第 %1 行被视为标题，已略去。</translation>
    </message>
    <message>
        <source>%1 takes %2, whose %3 is %4, and has %5 open.</source>
        <translation>%1 取出 %2，其 %3 为 %4，还有 %5 个开放格子。</translation>
    </message>
    <message>
        <source>The search takes no step that fits on a page, so there is nothing to work out.</source>
        <translation>搜索没有能放进一页的步骤，所以没有可推演的内容。</translation>
    </message>
    <message>
        <source>Its F can fall from step to step, so it needs a heap, which is slower than the tuned A*&apos;s bucket ring.</source>
        <translation>它的 F 可能逐步下降，所以需要用堆，而堆比调优的 A* 所用的环形桶慢。</translation>
    </message>
    <message>
        <source>For cheapest paths, nothing here clearly beats the tuned A*.</source>
        <translation>若要最省的路径，这里没有哪一种明显快过调优的 A*。</translation>
    </message>
    <message>
        <source>Fastest for cheapest paths: %1, at %2 the tuned A*, after %3 of preparation.</source>
        <translation>求最省路径最快的是 %1：速度为调优的 A* 的 %2，准备用时 %3。</translation>
    </message>
    <message>
        <source>Faster still: %1, at %2, with paths that cost %3 more.</source>
        <translation>更快的还有 %1：速度为 %2，但路径代价多 %3。</translation>
    </message>
    <message>
        <source>stopped at the limit</source>
        <translation>已在上限处停止</translation>
    </message>
    <message>
        <source>no path</source>
        <translation>没有路径</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>A long scan that leads away from the goal pauses at %1, to go on only if needed. It is opened with G %2: %3 so far, and %4 for the jump.</source>
        <translation>一次背离终点的长扫描在 %1 暂停，需要时才继续。它以 G %2 开放：此前 %3，这一跳 %4。</translation>
    </message>
    <message>
        <source>%1 units are over the limit of %2.</source>
        <translation>%1 个单位超过了 %2 的上限。</translation>
    </message>
    <message>
        <source>The path is straightened after the search, and then costs %1.</source>
        <translation>路径在搜索之后被拉直，代价变为 %1。</translation>
    </message>
    <message>
        <source>the file is over the limit of %L1 lines</source>
        <translation>文件超过了 %L1 行的上限</translation>
    </message>
    <message>
        <source>Other pictures are missing too.</source>
        <translation>还有其他图片缺失。</translation>
    </message>
    <message>
        <source>Passed over, as they do not read as levels: %1.</source>
        <translation>已略过，因为无法作为关卡读取：%1。</translation>
    </message>
    <message>
        <source>--reachable: no object has the name or class “%1”</source>
        <translation>--reachable：没有名称或类别为“%1”的对象</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Objects with this name or class must be reachable from a start; it may hold * and ?, and may be repeated</source>
        <translation>具有此名称或类别的对象必须能从某个起点到达；可含 * 和 ?，可重复指定</translation>
    </message>
    <message>
        <source>Accept the findings in this file, which --json printed earlier</source>
        <translation>接受此文件（先前由 --json 输出）中的检查结果</translation>
    </message>
    <message>
        <source>Also write JUnit XML, with a test for each level</source>
        <translation>同时写出 JUnit XML，每个关卡一项测试</translation>
    </message>
    <message>
        <source>there is no level here</source>
        <translation>这里没有关卡</translation>
    </message>
    <message>
        <source>a baseline is what `pathglass check --json` printed, and this has no “findings”</source>
        <translation>基线应是 `pathglass check --json` 的输出，而此文件没有“findings”</translation>
    </message>
    <message>
        <source>Damaged document</source>
        <translation>文档已损坏</translation>
    </message>
    <message>
        <source>Level not checked</source>
        <translation>关卡未检查</translation>
    </message>
    <message>
        <source>No start has a path to “%1” at %2.</source>
        <translation>没有哪个起点有路径通往 %2 处的“%1”。</translation>
    </message>
    <message>
        <source>The level has no start from which to reach “%1” at %2.</source>
        <translation>关卡没有起点，无从到达 %2 处的“%1”。</translation>
    </message>
    <message>
        <source>“%1” at %2 is in a wall, or off the map.</source>
        <translation>%2 处的“%1”在墙里或在地图之外。</translation>
    </message>
    <message>
        <source>Object out of reach</source>
        <translation>对象无法到达</translation>
    </message>
    <message>
        <source>Nothing imported</source>
        <translation>未导入任何内容</translation>
    </message>
    <message>
        <source>%1 Say what the walls are with --layer or --mapping.</source>
        <translation>%1 请用 --layer 或 --mapping 指明哪些是墙。</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1，关卡 %2</translation>
    </message>
    <message>
        <source>Levels: %1, of which %2 fail.</source>
        <translation>关卡：%1 个，其中 %2 个未通过。</translation>
    </message>
    <message>
        <source>Accepted by the baseline: %1.</source>
        <translation>已被基线接受：%1。</translation>
    </message>
    <message>
        <source>--json lists the remarks.</source>
        <translation>--json 会列出备注。</translation>
    </message>
    <message>
        <source>Find every cell that the start reaches within a budget</source>
        <translation>找出起点在预算内能到达的所有格子</translation>
    </message>
    <message>
        <source>Write a copy of the document&apos;s Tiled level, with what was drawn here as one more layer</source>
        <translation>写出文档所链接的 Tiled 关卡的副本，把在这里绘制的内容作为新增的一个图层</translation>
    </message>
    <message>
        <source>the level is needed to make a copy of it</source>
        <translation>需要有关卡才能制作它的副本</translation>
    </message>
    <message>
        <source>Write a printable worksheet as PDF, and its answers beside it as NAME-key.pdf</source>
        <translation>生成可打印的 PDF 练习单，答案另存为旁边的 NAME-key.pdf</translation>
    </message>
    <message>
        <source>Wrote %1 and its key %2; pages: %3</source>
        <translation>已写入 %1 及其答案 %2；页数：%3</translation>
    </message>
    <message>
        <source>The shape of the cells: %1</source>
        <translation>格子的形状：%1</translation>
    </message>
    <message>
        <source>pointy hexes</source>
        <translation>尖顶六边形格</translation>
    </message>
    <message>
        <source>flat hexes</source>
        <translation>平顶六边形格</translation>
    </message>
    <message>
        <source>staggered diamonds</source>
        <translation>交错菱形格</translation>
    </message>
    <message>
        <source>squares, seen as isometric</source>
        <translation>方格（等距视图）</translation>
    </message>
    <message>
        <source>Cells: %1</source>
        <translation>格子形状：%1</translation>
    </message>
    <message>
        <source>Thin walls: %1</source>
        <translation>薄墙：%1</translation>
    </message>
    <message>
        <source>Ledges: %1</source>
        <translation>台坎：%1</translation>
    </message>
    <message>
        <source>Links, each one way: %1</source>
        <translation>传送通道（按单向计）：%1</translation>
    </message>
    <message>
        <source>Unit types: %1</source>
        <translation>单位类型：%1</translation>
    </message>
    <message>
        <source>Objects: %1</source>
        <translation>对象：%1</translation>
    </message>
    <message>
        <source>Cells painted here: %1</source>
        <translation>在此绘制的格子：%1</translation>
    </message>
    <message>
        <source>List what was drawn in this document over its linked level</source>
        <translation>列出此文档在所链接的关卡之上绘制的内容</translation>
    </message>
    <message>
        <source>Goals: %1</source>
        <translation>终点：%1</translation>
    </message>
    <message>
        <source>Movement range: %1</source>
        <translation>移动范围：%1</translation>
    </message>
    <message>
        <source>--painted needs a document that is linked to a level</source>
        <translation>--painted 需要已链接到关卡的文档</translation>
    </message>
    <message>
        <source>A symbol or value of a text maze or table that is a wall; may be repeated</source>
        <translation>文本迷宫或表格中表示墙的符号或值；可重复指定</translation>
    </message>
    <message>
        <source>One that is free; may be repeated</source>
        <translation>表示空地的符号或值；可重复指定</translation>
    </message>
    <message>
        <source>A saved mapping, or a linked document whose mapping to use</source>
        <translation>已保存的映射，或要沿用其映射的已链接文档</translation>
    </message>
    <message>
        <source>Read a document&apos;s level even from outside its folder and repository</source>
        <translation>即使文档的关卡在其文件夹和仓库之外，也照样读取</translation>
    </message>
    <message>
        <source>An image&apos;s pixels darker than this are walls (default: chosen from the image)</source>
        <translation>图像中比此值更暗的像素是墙（默认：根据图像选定）</translation>
    </message>
    <message>
        <source>An image&apos;s pixels per cell side (default: chosen from the image)</source>
        <translation>每格边长对应的图像像素数（默认：根据图像选定）</translation>
    </message>
    <message>
        <source>The goal, in place of the file&apos;s; repeat it for several goals</source>
        <translation>终点，代替文件中的终点；重复指定可设多个终点</translation>
    </message>
    <message>
        <source>the query is a movement range. Use `pathglass range`, or set a goal with --to X,Y.</source>
        <translation>该查询是移动范围。请用 `pathglass range`，或用 --to X,Y 设置终点。</translation>
    </message>
    <message>
        <source>If you trust the document, add --follow-links.</source>
        <translation>如果你信任此文档，请加上 --follow-links。</translation>
    </message>
    <message>
        <source>The most that the way to a cell may cost (default: the query&apos;s own)</source>
        <translation>到达一格最多可花的代价（默认：查询自带的值）</translation>
    </message>
    <message>
        <source>The start is blocked, so nothing is within reach.</source>
        <translation>起点被挡，所以哪里都到不了。</translation>
    </message>
    <message>
        <source>Cells within %1 of %2: %3</source>
        <translation>从 %2 出发、代价不超过 %1 的格子：%3</translation>
    </message>
    <message>
        <source>%1 costs %2, from %3</source>
        <translation>%1 的代价是 %2，来自 %3</translation>
    </message>
    <message>
        <source>Have one unit walk from the start to the goal, in place of the file&apos;s own</source>
        <translation>让一个单位从起点走到终点，取代文件中的单位</translation>
    </message>
    <message>
        <source>give --units or --walk, not both</source>
        <translation>--units 和 --walk 只能指定一个</translation>
    </message>
    <message>
        <source>--walk needs a file with a start and a goal</source>
        <translation>--walk 需要有起点和终点的文件</translation>
    </message>
    <message>
        <source>This file has no units. Say how many to place with --units N, or give --walk.</source>
        <translation>此文件没有单位。请用 --units N 指定放置多少个，或指定 --walk。</translation>
    </message>
    <message>
        <source>%1 Edit › Paste with a mapping changes that.</source>
        <translation>%1 可用“编辑 › 按映射粘贴”来更改。</translation>
    </message>
    <message>
        <source>Paste cells, or any maze or table as text, where you next click</source>
        <translation>在下一次点击处粘贴格子，或任何文本形式的迷宫或表格</translation>
    </message>
    <message>
        <source>Paste with a &amp;mapping…</source>
        <translation>按映射粘贴(&amp;M)…</translation>
    </message>
    <message>
        <source>Open the text on the clipboard, choosing what each of its symbols means</source>
        <translation>打开剪贴板中的文本，并选择每个符号的含义</translation>
    </message>
    <message>
        <source>The answers go in %1, which exists. Replace it?</source>
        <translation>答案将写入 %1，但该文件已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Wrote %1 and its key %2</source>
        <translation>已写入 %1 及其答案 %2</translation>
    </message>
    <message>
        <source>Export a printable exercise, and its answers as a second file</source>
        <translation>导出可打印的练习，答案另存为第二个文件</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Cells &amp;painted here…</source>
        <translation>在此绘制的格子(&amp;P)…</translation>
    </message>
    <message>
        <source>List what you drew over the linked level, and hand it back to Tiled</source>
        <translation>列出你在所链接的关卡之上绘制的内容，并交回 Tiled</translation>
    </message>
    <message>
        <source>Walls for the same reason</source>
        <translation>出于同一原因的墙</translation>
    </message>
    <message>
        <source>Esc puts them away.</source>
        <translation>按 Esc 收起。</translation>
    </message>
    <message>
        <source>&amp;Why is this a wall?</source>
        <translation>这里为什么是墙？(&amp;W)</translation>
    </message>
    <message>
        <source>Name the layer, tile or object, and the rule, behind the chosen wall</source>
        <translation>指出所选的墙来自哪个图层、图块或对象，以及哪条规则</translation>
    </message>
    <message>
        <source>the tie to its level</source>
        <translation>与其关卡的链接</translation>
    </message>
    <message>
        <source>The map would lose:
• %1</source>
        <translation>地图将失去：
• %1</translation>
    </message>
    <message>
        <source>Every cell keeps its column and row</source>
        <translation>每一格的列号和行号保持不变</translation>
    </message>
    <message>
        <source>Change the cells</source>
        <translation>更改格子形状</translation>
    </message>
    <message>
        <source>&amp;Unit types</source>
        <translation>单位类型(&amp;U)</translation>
    </message>
    <message>
        <source>Show &amp;all queries</source>
        <translation>显示所有查询(&amp;A)</translation>
    </message>
    <message>
        <source>Draw every query&apos;s path at once, with its cost</source>
        <translation>同时画出每个查询的路径及其代价</translation>
    </message>
    <message>
        <source>C&amp;ells</source>
        <translation>格子形状(&amp;E)</translation>
    </message>
    <message>
        <source>A flow field is Dijkstra run backwards from the goal over the whole map. This one runs forwards, and only between the goal and the unit.</source>
        <translation>流场是从终点反向、遍及整张地图的 Dijkstra。这里的搜索是正向的，而且只在终点与单位之间进行。</translation>
    </message>
    <message>
        <source>Budget </source>
        <translation>预算 </translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>The most that a cell in range may cost to reach</source>
        <translation>到达范围内的一格最多可花的代价</translation>
    </message>
    <message>
        <source>Set the movement range</source>
        <translation>设置移动范围</translation>
    </message>
    <message>
        <source>Cost </source>
        <translation>代价 </translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>双向</translation>
    </message>
    <message>
        <source>Unit %1</source>
        <translation>单位 %1</translation>
    </message>
    <message>
        <source>Unit type</source>
        <translation>单位类型</translation>
    </message>
    <message>
        <source>How many cells across it is</source>
        <translation>它有几格宽</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Add a unit type</source>
        <translation>添加单位类型</translation>
    </message>
    <message>
        <source>Change a unit type</source>
        <translation>更改单位类型</translation>
    </message>
    <message>
        <source>&amp;Add a unit type…</source>
        <translation>添加单位类型(&amp;A)…</translation>
    </message>
    <message>
        <source>Add a kind of walker with its own size and terrain costs, such as a boat</source>
        <translation>添加一种有自己的大小和地形代价的行走者，例如船</translation>
    </message>
    <message>
        <source>&amp;Name and size…</source>
        <translation>名称与大小(&amp;N)…</translation>
    </message>
    <message>
        <source>Rename or resize the unit type that the path is for</source>
        <translation>更改路径所针对的单位类型的名称或大小</translation>
    </message>
    <message>
        <source>&amp;Remove the unit type</source>
        <translation>移除单位类型(&amp;R)</translation>
    </message>
    <message>
        <source>Remove the unit type that the path is for, with its costs</source>
        <translation>移除路径所针对的单位类型及其代价</translation>
    </message>
    <message>
        <source>Remove a unit type</source>
        <translation>移除单位类型</translation>
    </message>
    <message>
        <source>Plan for the next unit type, and after the last for none</source>
        <translation>为下一种单位类型规划；最后一种之后则不限类型</translation>
    </message>
    <message>
        <source>&amp;Compare them side by side</source>
        <translation>并排比较各类型(&amp;C)</translation>
    </message>
    <message>
        <source>Show this search once for each unit type</source>
        <translation>为每种单位类型各显示一次此搜索</translation>
    </message>
    <message>
        <source>Maze in any symbols</source>
        <translation>任意符号的迷宫</translation>
    </message>
    <message>
        <source>Godot scene</source>
        <translation>Godot 场景</translation>
    </message>
    <message>
        <source>this is no level to import, but a file to open: %1</source>
        <translation>这不是可导入的关卡，而是应直接打开的文件：%1</translation>
    </message>
    <message>
        <source>hexes (the cells become squares)</source>
        <translation>六边形格（将变为方格）</translation>
    </message>
    <message>
        <source>the staggered rows (the cells become squares)</source>
        <translation>交错的行（将变为方格）</translation>
    </message>
    <message>
        <source>thin walls and ledges</source>
        <translation>薄墙和台坎</translation>
    </message>
    <message>
        <source>links, such as teleporters</source>
        <translation>传送门等传送通道</translation>
    </message>
    <message>
        <source>unit types and their costs</source>
        <translation>单位类型及其代价</translation>
    </message>
    <message>
        <source>every goal but the first</source>
        <translation>第一个以外的所有终点</translation>
    </message>
    <message>
        <source>the budget of the movement range</source>
        <translation>移动范围的预算</translation>
    </message>
    <message>
        <source>the isometric view</source>
        <translation>等距视图</translation>
    </message>
    <message>
        <source>it has “=” at character %1; to compare two values, write “==”</source>
        <translation>第 %1 个字符是“=”；要比较两个值，请写“==”</translation>
    </message>
    <message>
        <source>A damaged part was left out. %1.</source>
        <translation>已略去一处损坏的内容。%1。</translation>
    </message>
    <message>
        <source>More damaged parts were left out: %1.</source>
        <translation>另有损坏的内容被略去：%1 处。</translation>
    </message>
    <message>
        <source>a tile should be at least 1 pixel wide and high</source>
        <translation>图块的宽和高都应至少为 1 像素</translation>
    </message>
    <message>
        <source>the layer&apos;s tile data is damaged</source>
        <translation>图层的图块数据已损坏</translation>
    </message>
    <message>
        <source>the layer&apos;s tile data is in a format later than Godot 4&apos;s</source>
        <translation>图层的图块数据格式比 Godot 4 的更新</translation>
    </message>
    <message>
        <source>The layer “%1” has no TileSet, so nothing in it collides.</source>
        <translation>图层“%1”没有 TileSet，所以其中没有任何碰撞。</translation>
    </message>
    <message>
        <source>the node is scaled too far to work with</source>
        <translation>节点缩放过度，无法处理</translation>
    </message>
    <message>
        <source>this scene has no TileMap or TileMapLayer with tiles in it; tiles that a script places are not seen, since scripts are never run</source>
        <translation>此场景没有含图块的 TileMap 或 TileMapLayer；脚本从不运行，所以看不到由脚本放置的图块</translation>
    </message>
    <message>
        <source>Cells are numbered by column and row here, as in Godot&apos;s Stacked layout, and not as the scene numbers them.</source>
        <translation>这里的格子按列和行编号，与 Godot 的 Stacked 布局一致，而不同于场景中的编号。</translation>
    </message>
    <message>
        <source>Cell 0,0 here is %1,%2 in Godot.</source>
        <translation>这里的格子 0,0 在 Godot 中是 %1,%2。</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>this is a Unity scene, which Pathglass does not read. If its levels were made in Tiled or LDtk, open those files. Otherwise write the Tilemap out as CSV from an editor script, with 1 where Tilemap.HasTile finds a wall and 0 elsewhere, top row first</source>
        <translation>这是 Unity 场景，Pathglass 不能读取。如果其中的关卡是用 Tiled 或 LDtk 制作的，请打开那些文件。否则请用编辑器脚本把 Tilemap 写成 CSV：Tilemap.HasTile 发现墙的位置写 1，其余写 0，从最上面一行开始</translation>
    </message>
    <message>
        <source>Some scenes that this one holds are missing or not text, so any tiles in them are left out.</source>
        <translation>此场景包含的某些场景缺失或不是文本格式，其中的图块已略去。</translation>
    </message>
    <message>
        <source>scenes are nested more than %1 deep</source>
        <translation>场景嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>the scene is over the limit of %L1 nodes</source>
        <translation>场景超过了 %L1 个节点的上限</translation>
    </message>
    <message>
        <source>the file is damaged or cut short</source>
        <translation>文件已损坏或不完整</translation>
    </message>
    <message>
        <source>“%1” should be a pair of numbers</source>
        <translation>“%1”应为一对数字</translation>
    </message>
    <message>
        <source>this is in Godot&apos;s binary format; in Godot, save it as .tscn or .tres</source>
        <translation>这是 Godot 的二进制格式；请在 Godot 中另存为 .tscn 或 .tres</translation>
    </message>
    <message>
        <source>this is not a Godot scene or resource</source>
        <translation>这不是 Godot 场景或资源</translation>
    </message>
    <message>
        <source>Tiles with a collision shape</source>
        <translation>有碰撞形状的图块</translation>
    </message>
    <message>
        <source>Tiles with a collision shape on physics layer %1</source>
        <translation>在物理层 %1 上有碰撞形状的图块</translation>
    </message>
    <message>
        <source>Tiles that collide from one side only</source>
        <translation>只在一侧发生碰撞的图块</translation>
    </message>
    <message>
        <source>Tiles with a navigation polygon</source>
        <translation>有导航多边形的图块</translation>
    </message>
    <message>
        <source>source %1</source>
        <translation>图块源 %1</translation>
    </message>
    <message>
        <source>Ledges and thin walls come from: %1.</source>
        <translation>台坎和薄墙来自：%1。</translation>
    </message>
    <message>
        <source>Links come from: %1.</source>
        <translation>传送通道来自：%1。</translation>
    </message>
    <message>
        <source>The small %1 mark is the start.</source>
        <translation>%1的小标记是起点。</translation>
    </message>
    <message>
        <source>The small %1 mark is the goal.</source>
        <translation>%1的小标记是终点。</translation>
    </message>
    <message>
        <source>The picture is ruled into %1 × %2 cells of %3 pixels, and the ruling is no wall. A cell size of 1 reads every pixel.</source>
        <translation>图片被格线分成 %1 × %2 格，每格 %3 像素，格线不算墙。格子大小设为 1 则逐像素读取。</translation>
    </message>
    <message>
        <source>The picture shows %1 × %2 cells of %3 pixels. A cell size of 1 reads every pixel.</source>
        <translation>图片上有 %1 × %2 格，每格 %3 像素。格子大小设为 1 则逐像素读取。</translation>
    </message>
    <message>
        <source>The picture also has grey or coloured areas, which are walls only from a threshold of about %1.</source>
        <translation>图片中还有灰色或彩色区域，阈值达到约 %1 时它们才算墙。</translation>
    </message>
    <message>
        <source>red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Rules that close a cell&apos;s top, bottom, left or right apply only to square cells, so they were not used. A line along a side makes a thin wall here.</source>
        <translation>封闭格子上、下、左、右某条边的规则只适用于方格，所以没有采用。在这里，沿着边画的线会成为薄墙。</translation>
    </message>
    <message>
        <source>Entities tagged “%1”</source>
        <translation>带“%1”标签的实体</translation>
    </message>
    <message>
        <source>Terrain “%1”</source>
        <translation>地形“%1”</translation>
    </message>
    <message>
        <source>Empty in “%1”</source>
        <translation>“%1”中的空白处</translation>
    </message>
    <message>
        <source>Cells with no tile</source>
        <translation>没有图块的格子</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>空格子</translation>
    </message>
    <message>
        <source>Walls painted in Pathglass</source>
        <translation>在 Pathglass 中绘制的墙</translation>
    </message>
    <message>
        <source>Ground painted in Pathglass</source>
        <translation>在 Pathglass 中绘制的地面</translation>
    </message>
    <message>
        <source>“%1” is missing, so the picture of that name beside the map was read.</source>
        <translation>缺少“%1”，所以读取了地图旁边的同名图片。</translation>
    </message>
    <message>
        <source>brackets are nested over the limit of %1 deep</source>
        <translation>括号嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>“...” stands for cells that were left out when the array was printed; print or save all of it</source>
        <translation>“...”表示打印数组时被省略的格子；请打印或保存完整的数组</translation>
    </message>
    <message>
        <source>The text holds several arrays. The largest, at line %1, was taken.</source>
        <translation>文本中有多个数组。已采用第 %1 行那个最大的。</translation>
    </message>
    <message>
        <source>“%1” stands in %2 cells; the first is the start.</source>
        <translation>“%1”出现在 %2 格中；第一个作为起点。</translation>
    </message>
    <message>
        <source>Both ends lie among 1s, so 1 was taken to mean open.</source>
        <translation>起点和终点都位于 1 之中，所以把 1 视为可通行。</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Start: %1.</source>
        <translation>起点：%1。</translation>
    </message>
    <message>
        <source>Goal: %1.</source>
        <translation>终点：%1。</translation>
    </message>
    <message>
        <source>No symbol was taken for a wall.</source>
        <translation>没有任何符号被视为墙。</translation>
    </message>
    <message>
        <source>Walls: %1.</source>
        <translation>墙：%1。</translation>
    </message>
    <message>
        <source>Free: %1.</source>
        <translation>空地：%1。</translation>
    </message>
    <message>
        <source>Costs: %1.</source>
        <translation>代价：%1。</translation>
    </message>
    <message>
        <source>Each room is a cell, and the lines between rooms are thin walls.</source>
        <translation>每个房间是一格，房间之间的线是薄墙。</translation>
    </message>
    <message>
        <source>this is a workbook or another office file. Copy the map&apos;s cells there and paste them here, or save the sheet as CSV</source>
        <translation>这是工作簿或其他办公文件。请在其中复制地图的单元格并粘贴到这里，或把工作表另存为 CSV</translation>
    </message>
    <message>
        <source>this is neither text nor a picture that Pathglass can read; a maze in a document can be copied there and pasted here</source>
        <translation>这既不是文本，也不是 Pathglass 能读取的图片；文档中的迷宫可以复制后粘贴到这里</translation>
    </message>
    <message>
        <source>the file is empty, so it holds no grid</source>
        <translation>文件是空的，其中没有网格</translation>
    </message>
    <message>
        <source>this is XML or a web page, not a map; a Tiled map&apos;s name must end in .tmx</source>
        <translation>这是 XML 或网页，不是地图；Tiled 地图的文件名必须以 .tmx 结尾</translation>
    </message>
    <message>
        <source>this is a graph&apos;s adjacency matrix, not a map</source>
        <translation>这是图的邻接矩阵，不是地图</translation>
    </message>
    <message>
        <source>Only lines %1 to %2 were taken for the map; the rest is a title, a size or another map.</source>
        <translation>只有第 %1 到 %2 行被当作地图；其余是标题、尺寸或另一张地图。</translation>
    </message>
    <message>
        <source>Each cell is two characters wide.</source>
        <translation>每格宽两个字符。</translation>
    </message>
    <message>
        <source>Line %1 is shorter than the longest. Cells past the end of a line are walls.</source>
        <translation>第 %1 行比最长的行短。行尾之后的格子是墙。</translation>
    </message>
    <message>
        <source>Line %1 gives the size, and was left out.</source>
        <translation>第 %1 行给出的是尺寸，已略去。</translation>
    </message>
    <message>
        <source>Only lines %1 to %2 were taken for the map.</source>
        <translation>只有第 %1 到 %2 行被当作地图。</translation>
    </message>
    <message>
        <source>Line %1 numbers the columns, and was left out.</source>
        <translation>第 %1 行是列号，已略去。</translation>
    </message>
    <message>
        <source>The first column numbers the rows, and was left out.</source>
        <translation>第一列是行号，已略去。</translation>
    </message>
    <message>
        <source>this is writing or a program, and holds no grid of symbols or numbers</source>
        <translation>这是文章或程序，其中没有符号或数字组成的网格</translation>
    </message>
    <message>
        <source>this is a list with one value on each line, not a grid</source>
        <translation>这是每行一个值的列表，不是网格</translation>
    </message>
    <message>
        <source>Past the end of a line</source>
        <translation>行尾之后</translation>
    </message>
    <message>
        <source>Symbol %1</source>
        <translation>符号 %1</translation>
    </message>
    <message>
        <source>Each value has a bit for each side of its room, on which all neighbours agree.</source>
        <translation>每个值用一个二进制位表示房间的一条边，所有相邻房间在这些位上都一致。</translation>
    </message>
    <message>
        <source>the map&apos;s larger size</source>
        <translation>地图扩大后的尺寸</translation>
    </message>
    <message>
        <source>changes to the level&apos;s own thin walls, ledges or links</source>
        <translation>对关卡自带的薄墙、台坎或传送通道的更改</translation>
    </message>
    <message>
        <source>this map was not imported from a Tiled map</source>
        <translation>这张地图不是从 Tiled 地图导入的</translation>
    </message>
    <message>
        <source>the copy keeps the level&apos;s format, so its name should end in .%1</source>
        <translation>副本沿用关卡的格式，所以文件名应以 .%1 结尾</translation>
    </message>
    <message>
        <source>The default properties of classes are left out. %1.</source>
        <translation>已略去各类别的默认属性。%1。</translation>
    </message>
    <message>
        <source>Layer “%1” without its characters</source>
        <translation>图层“%1”（不含其中的角色）</translation>
    </message>
    <message>
        <source>Platforms, which are solid only from above</source>
        <translation>只从上方阻挡的平台</translation>
    </message>
    <message>
        <source>the Tiled map would be over the limit of %L1 objects</source>
        <translation>Tiled 地图将超过 %L1 个对象的上限</translation>
    </message>
    <message>
        <source>“%1” is not an orientation that Tiled has</source>
        <translation>“%1”不是 Tiled 支持的地图方向</translation>
    </message>
    <message>
        <source>the map&apos;s tiles are so small or so skewed that its cells have no area</source>
        <translation>地图的图块太小或倾斜过度，格子已没有面积</translation>
    </message>
    <message>
        <source>Nothing is marked as a wall, so this is only a guess: the walls are %1.</source>
        <translation>没有任何内容被标为墙，所以这只是猜测：墙是%1。</translation>
    </message>
    <message>
        <source>the cells with no tile</source>
        <translation>没有图块的格子</translation>
    </message>
    <message>
        <source>“%1” in column %2 is not one of . G S B @ O T W</source>
        <translation>第 %2 列的“%1”不是 . G S B @ O T W 之一</translation>
    </message>
    <message>
        <source>the scenario is for another size, and hexes, ledges and links cannot be scaled</source>
        <translation>场景文件针对的是另一种尺寸，而六边形格、台坎和传送通道无法缩放</translation>
    </message>
    <message>
        <source>this is neither a saved mapping nor a document that is linked to a level</source>
        <translation>这既不是已保存的映射，也不是已链接到关卡的文档</translation>
    </message>
    <message>
        <source>the document would be over the limit of %1 MB, and could not be opened again</source>
        <translation>文档将超过 %1 MB 的上限，之后无法再打开</translation>
    </message>
    <message>
        <source>each unit type needs a name of its own</source>
        <translation>每种单位类型都需要一个不重复的名称</translation>
    </message>
    <message>
        <source>there is no unit type “%1”</source>
        <translation>没有单位类型“%1”</translation>
    </message>
    <message>
        <source>“%1” stands for no set of sides</source>
        <translation>“%1”不表示任何一组边</translation>
    </message>
    <message>
        <source>a map holds at most %L1 links</source>
        <translation>一张地图最多有 %L1 条传送通道</translation>
    </message>
    <message>
        <source>this should be up, right, down or left</source>
        <translation>这里应为 up、right、down 或 left</translation>
    </message>
    <message>
        <source>this should be ignore, free, wall, sides, link or a cost from 0.01 to 1000</source>
        <translation>这里应为 ignore、free、wall、sides、link 或 0.01 到 1000 之间的代价</translation>
    </message>
    <message>
        <source>this should be a cost from 0.01 to 1000</source>
        <translation>这里应为 0.01 到 1000 之间的代价</translation>
    </message>
    <message>
        <source>no hex or diamond has this shape</source>
        <translation>没有这种形状的六边形格或菱形格</translation>
    </message>
    <message>
        <source>this should be a single value</source>
        <translation>这里应为单个值</translation>
    </message>
    <message>
        <source>each cell of a route should be next to the one before it</source>
        <translation>路线上的每一格都应与前一格相邻</translation>
    </message>
    <message>
        <source>from (%1, %2) to (%3, %4)</source>
        <translation>从 (%1, %2) 到 (%3, %4)</translation>
    </message>
    <message>
        <source>%1 is off the %2 × %3 map</source>
        <translation>%1 在 %2 × %3 的地图之外</translation>
    </message>
    <message>
        <source>this should be a barred move, such as [3, 4, 3, 5]</source>
        <translation>这里应为一步被禁止的移动，例如 [3, 4, 3, 5]</translation>
    </message>
    <message>
        <source>the barred move %1</source>
        <translation>%1 的被禁止的移动</translation>
    </message>
    <message>
        <source>%1 is between cells that share no side</source>
        <translation>%1位于两个没有公共边的格子之间</translation>
    </message>
    <message>
        <source>the link %1</source>
        <translation>%1 的传送通道</translation>
    </message>
    <message>
        <source>%1 leads to its own cell</source>
        <translation>%1通向它自己所在的格子</translation>
    </message>
    <message>
        <source>The map is as it was saved, because %1.</source>
        <translation>地图保持保存时的样子，因为 %1。</translation>
    </message>
    <message>
        <source>the link to %1, which would be followed unasked from this folder</source>
        <translation>指向 %1 的链接（从此文件夹打开时会不经询问就跟随它）</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>它不是普通文件</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>它是只读的</translation>
    </message>
    <message>
        <source>%1 is outside the document&apos;s folder and repository</source>
        <translation>%1 在文档的文件夹和仓库之外</translation>
    </message>
    <message>
        <source>The unit type, with its own size and costs, that the path is for</source>
        <translation>路径所针对的单位类型，它有自己的大小和代价</translation>
    </message>
    <message>
        <source>Level objects</source>
        <translation>关卡对象</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>格子形状</translation>
    </message>
    <message>
        <source>Waiting for the search to end…</source>
        <translation>正在等待搜索结束…</translation>
    </message>
    <message>
        <source>A map of %1 by %2 hexes.</source>
        <translation>一张 %1 × %2 的六边形格地图。</translation>
    </message>
    <message>
        <source>This map&apos;s rules and links leave no room for it on a page. Try a simpler one.</source>
        <translation>这张地图的规则和传送通道太多，页面上已放不下地图。请换一张简单些的。</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Each cell taken is one step. Round to two decimals.</source>
        <translation>每取出一格算一步。保留两位小数。</translation>
    </message>
    <message>
        <source>%1 searches hops that were prepared beforehand, which a student cannot read off the map. Set a quiz on it instead.</source>
        <translation>%1 搜索的是预先准备好的跳段，学生无法从地图上读出。请改用测验。</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>泥地</translation>
    </message>
    <message>
        <source>A map holds at most %1 kinds of terrain.</source>
        <translation>一张地图最多有 %1 种地形。</translation>
    </message>
    <message>
        <source>Add a terrain</source>
        <translation>添加地形</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>方格</translation>
    </message>
    <message>
        <source>Squares, isometric view</source>
        <translation>方格（等距视图）</translation>
    </message>
    <message>
        <source>Pointy hexes</source>
        <translation>尖顶六边形格</translation>
    </message>
    <message>
        <source>Flat hexes</source>
        <translation>平顶六边形格</translation>
    </message>
    <message>
        <source>%1&lt;br&gt;That is for %2. The cheapest path for one of a single cell costs %3.</source>
        <translation>%1&lt;br&gt;这是针对%2的结果。若只占一格，最省路径的代价是 %3。</translation>
    </message>
    <message>
        <source>In the way</source>
        <translation>挡路之处</translation>
    </message>
    <message>
        <source>Zoomed in, a cell&apos;s upper number is the guess, and its lower the true cost.</source>
        <translation>放大后，每格上面的数是估计值，下面的是真实代价。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>It went wrong: %1.</source>
        <translation>出错了：%1。</translation>
    </message>
    <message>
        <source>Query %1</source>
        <translation>查询 %1</translation>
    </message>
    <message>
        <source>The paths of %1 queries</source>
        <translation>%1 个查询的路径</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>The cells on the clipboard are of another shape than this map&apos;s, so they would not keep their neighbours. Edit › Paste as a new map opens them.</source>
        <translation>剪贴板中格子的形状与这张地图的不同，粘贴后相邻关系会改变。可用“编辑 › 粘贴为新地图”打开它们。</translation>
    </message>
    <message>
        <source>A quarter turn makes shifted rows into shifted columns, so here only the whole map can be rotated. A part of it can be flipped.</source>
        <translation>旋转 90° 会把错开的行变成错开的列，所以这里只能旋转整张地图。局部可以翻转。</translation>
    </message>
    <message>
        <source>1 thin wall</source>
        <translation>1 堵薄墙</translation>
    </message>
    <message>
        <source>%1 thin walls</source>
        <translation>%1 堵薄墙</translation>
    </message>
    <message>
        <source>1 ledge</source>
        <translation>1 道台坎</translation>
    </message>
    <message>
        <source>%1 ledges</source>
        <translation>%1 道台坎</translation>
    </message>
    <message>
        <source>1 link</source>
        <translation>1 条传送通道</translation>
    </message>
    <message>
        <source>%1 links</source>
        <translation>%1 条传送通道</translation>
    </message>
    <message>
        <source>1 goal</source>
        <translation>1 个终点</translation>
    </message>
    <message>
        <source>%1 goals</source>
        <translation>%1 个终点</translation>
    </message>
    <message>
        <source>Choose a unit type</source>
        <translation>选择单位类型</translation>
    </message>
    <message>
        <source>A unit type needs a name.</source>
        <translation>单位类型需要一个名称。</translation>
    </message>
    <message>
        <source>There is already a unit type called “%1”.</source>
        <translation>已经有名为“%1”的单位类型了。</translation>
    </message>
    <message>
        <source>Compare the unit types</source>
        <translation>比较各单位类型</translation>
    </message>
    <message>
        <source>There is room for %1 of the %2 unit types.</source>
        <translation>%2 种单位类型中只放得下 %1 种。</translation>
    </message>
    <message>
        <source>Within %1</source>
        <translation>%1 以内</translation>
    </message>
    <message>
        <source>Thin wall</source>
        <translation>薄墙</translation>
    </message>
    <message>
        <source>Ledge: only as it points</source>
        <translation>台坎：只能顺箭头通过</translation>
    </message>
    <message>
        <source>Exit only</source>
        <translation>仅为出口</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>%1 blocks %2</source>
        <translation>%1阻挡%2</translation>
    </message>
    <message>
        <source>Blocks %1</source>
        <translation>阻挡%1</translation>
    </message>
    <message>
        <source>Hop</source>
        <translation>跳段</translation>
    </message>
    <message>
        <source>It is never taken; %1 says why.</source>
        <translation>它始终不会被取出；原因见%1。</translation>
    </message>
    <message>
        <source>the last step</source>
        <translation>最后一步</translation>
    </message>
    <message>
        <source>Never taken: the search was stopped first.</source>
        <translation>从未取出：搜索先被停止了。</translation>
    </message>
    <message>
        <source>Within range, with %1 of the budget to spare.</source>
        <translation>在范围内，预算还剩 %1。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 cannot stand at both ends</source>
        <translation>%1无法在两端都站得住</translation>
    </message>
    <message>
        <source>The link from %1 to %2 cannot be used: %3.</source>
        <translation>从 %1 到 %2 的传送通道无法使用：%3。</translation>
    </message>
    <message>
        <source>the start %1 %2</source>
        <translation>起点 %1 %2</translation>
    </message>
    <message>
        <source>the goal %1 %2</source>
        <translation>终点 %1 %2</translation>
    </message>
    <message>
        <source>Pit</source>
        <translation>陷坑</translation>
    </message>
    <message>
        <source>Link meets a wall</source>
        <translation>传送通道碰到墙</translation>
    </message>
    <message>
        <source>%1 cannot be reached by %2.</source>
        <translation>%2无法到达 %1。</translation>
    </message>
    <message>
        <source>%1 can be entered, but no way leads out again to a start or a goal.</source>
        <translation>%1 可以进入，但没有路能再出来通往起点或终点。</translation>
    </message>
    <message>
        <source>a stand-in for ∞: the landmark %1 proves that no way leads from %2 to %3.</source>
        <translation>∞ 的替代值：地标 %1 证明从 %2 到 %3 无路可走。</translation>
    </message>
    <message>
        <source>(%1 along one slant + %2 along the other)</source>
        <translation>(沿一条斜轴 %1 + 沿另一条 %2)</translation>
    </message>
    <message>
        <source>(the larger of %1 across and %2 up or down)</source>
        <translation>(横向 %1 与纵向 %2 中的较大者)</translation>
    </message>
    <message>
        <source>(the larger of %1 along one slant and %2 along the other)</source>
        <translation>(沿一条斜轴 %1 与沿另一条 %2 中的较大者)</translation>
    </message>
    <message>
        <source>(%1 with dx = %2 and dy = %3)</source>
        <translation>(%1，其中 dx = %2，dy = %3)</translation>
    </message>
    <message>
        <source>%1 × %2 (the cheapest terrain)</source>
        <translation>%1 × %2（最省的地形）</translation>
    </message>
    <message>
        <source>walls</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>dearer ground</source>
        <translation>更贵的地面</translation>
    </message>
    <message>
        <source>barred moves</source>
        <translation>被禁止的移动</translation>
    </message>
    <message>
        <source>links</source>
        <translation>传送通道</translation>
    </message>
    <message>
        <source>%1 from the link&apos;s end at %2 + %3 for the link + %4 guessed for the way to %5</source>
        <translation>从传送通道的出口 %2 过来 %1 + 传送通道 %3 + 走到 %5 的估计 %4</translation>
    </message>
    <message>
        <source>%1 to the link at %2 + %3 for the link + %4 guessed from its end at %5</source>
        <translation>到 %2 处的传送通道 %1 + 传送通道 %3 + 从其出口 %5 起的估计 %4</translation>
    </message>
    <message>
        <source>H is always 0.</source>
        <translation>H 始终为 0。</translation>
    </message>
    <message>
        <source>H counts the fewest straight moves to %1, ignoring walls.</source>
        <translation>H 是到%1的最少直走步数，不考虑墙。</translation>
    </message>
    <message>
        <source>H counts the fewest moves to %1, ignoring walls, and charges each as a straight one.</source>
        <translation>H 是到%1的最少步数，不考虑墙，每步都按直走计。</translation>
    </message>
    <message>
        <source>H goes diagonally until level with %1, and then straight.</source>
        <translation>H 先斜走到与%1平齐，再直走。</translation>
    </message>
    <message>
        <source>H counts the fewest moves to %1, ignoring walls.</source>
        <translation>H 是到%1的最少步数，不考虑墙。</translation>
    </message>
    <message>
        <source>H is the length of a straight line to %1.</source>
        <translation>H 是到%1的直线长度。</translation>
    </message>
    <message>
        <source>H is %1 straight moves, where dx and dy count the cells to %2 along each slant.</source>
        <translation>H 相当于直走 %1 步，其中 dx 和 dy 是沿两条斜轴到%2的格数。</translation>
    </message>
    <message>
        <source>H is %1 straight moves, where dx and dy are the columns and rows to %2.</source>
        <translation>H 相当于直走 %1 步，其中 dx 和 dy 是到%2的列数和行数。</translation>
    </message>
    <message>
        <source>%1 to %2, the goal that looks nearest</source>
        <translation>%1，到看起来最近的终点 %2 为止</translation>
    </message>
    <message>
        <source>%1, ignoring %2.</source>
        <translation>%1，不考虑%2。</translation>
    </message>
    <message>
        <source>the goal that looks nearest</source>
        <translation>看起来最近的终点</translation>
    </message>
    <message>
        <source>%1 is 0 at the goal, and never falls by more than a move costs.</source>
        <translation>%1 在终点为 0，且每走一步的降幅从不超过这一步的代价。</translation>
    </message>
    <message>
        <source>%1 × H</source>
        <translation>%1 × H</translation>
    </message>
    <message>
        <source>Nothing was opened or improved.</source>
        <translation>没有开放或改进任何格子。</translation>
    </message>
    <message>
        <source>Two A* searches take turns, one from each end, until no cheaper meeting is possible.</source>
        <translation>两个 A* 搜索各从一端出发，轮流进行，直到不可能有更省的相遇为止。</translation>
    </message>
    <message>
        <source>open the start; on a second list, each goal</source>
        <translation>开放起点；在第二个列表中开放每个终点</translation>
    </message>
    <message>
        <source>The start&apos;s search goes first; count the open cells of both. The goal&apos;s search follows moves backwards: its G is the cost to the goal, and its H guesses the cost from the start.</source>
        <translation>起点的搜索先走；开放格子数按两边合计。终点的搜索逆着移动方向进行：它的 G 是到终点的代价，H 估计的是从起点过来的代价。</translation>
    </message>
    <message>
        <source>%1 So while there is a path cheaper than the best one found, each search has an open cell on it whose F is no higher than that path&apos;s cost. It stops only when one of them has no such cell.</source>
        <translation>%1 所以只要还有比已找到的最好路径更省的路径，两个搜索在那条路径上就各有一个开放格，其 F 不高于那条路径的代价。只有当其中一个搜索没有这样的格子时，才会停止。</translation>
    </message>
    <message>
        <source>Two searches will take turns, one from the start %1 and one from %2.</source>
        <translation>两个搜索将轮流进行，一个从起点 %1 出发，一个从%2 出发。</translation>
    </message>
    <message>
        <source>Neither search reaches it before they end.</source>
        <translation>两个搜索直到结束都没有到达它。</translation>
    </message>
    <message>
        <source>Never taken: the searches ended first.</source>
        <translation>从未取出：两个搜索先结束了。</translation>
    </message>
    <message>
        <source>while an open cell is within the budget:</source>
        <translation>只要还有开放格在预算之内：</translation>
    </message>
    <message>
        <source>the closed cells are the range</source>
        <translation>已关闭的格子就是范围</translation>
    </message>
    <message>
        <source>if it is a goal: follow the parents back</source>
        <translation>若它是某个终点：沿父格回溯</translation>
    </message>
    <message>
        <source>%1 is new, so it is opened with G %2: %3 so far, and %4 for the link.</source>
        <translation>%1 是新格子，所以被开放，G 为 %2：此前已花 %3，传送通道花 %4。</translation>
    </message>
    <message>
        <source>%1, to %2.</source>
        <translation>%1，到%2为止。</translation>
    </message>
    <message>
        <source>Out of range: no way here costs %1 or less.</source>
        <translation>超出范围：到这里的走法，代价都高于 %1。</translation>
    </message>
    <message>
        <source>Never reached: no way leads here from the start.</source>
        <translation>从未到达：从起点没有路通到这里。</translation>
    </message>
    <message>
        <source>%1 was taken</source>
        <translation>%1已被取出</translation>
    </message>
    <message>
        <source>the search was stopped</source>
        <translation>搜索已被停止</translation>
    </message>
    <message>
        <source>Never taken: it tied on %1, %2, with the goal that ended the search, and lost the tie.</source>
        <translation>从未取出：它与结束搜索的那个终点的 %1 同为 %2，而它输掉了平局。</translation>
    </message>
    <message>
        <source>Never taken: the search ended at %3 %1, while this cell waited with %2.</source>
        <translation>从未取出：搜索在 %3 为 %1 时结束，而这一格以 %2 等候着。</translation>
    </message>
    <message>
        <source>Takes the cell with the lowest F: the cost so far, plus a guess of the rest.</source>
        <translation>取出 F 最小的格子：F 是已花的代价加上对剩余路程的估计。</translation>
    </message>
    <message>
        <source>%1 So until the goal is taken, some open cell on a cheapest path has an F no higher than that path&apos;s cost, and a dearer way to the goal is never first in line.</source>
        <translation>%1 所以在终点被取出之前，最省路径上总有某个开放格的 F 不高于该路径的代价，通往终点的更贵走法永远排不到最前面。</translation>
    </message>
    <message>
        <source>Takes the cell with the lowest cost so far, and makes no guess.</source>
        <translation>取出已花代价最小的格子，不作估计。</translation>
    </message>
    <message>
        <source>No move costs less than 0. When a cell is taken, any other way to it would pass an open cell that has cost at least as much already. So every cell is taken by its cheapest way.</source>
        <translation>没有哪一步的代价小于 0。一格被取出时，通往它的其他走法都要经过某个开放格，而到那里已经花了至少同样多。所以每一格被取出时，走法都是最省的。</translation>
    </message>
    <message>
        <source>Takes the cell that looks closest to the goal, whatever it cost to get there.</source>
        <translation>取出看起来离终点最近的格子，不管走到那里花了多少。</translation>
    </message>
    <message>
        <source>Moves counts the moves from the start, whatever they cost.</source>
        <translation>“步数”是从起点走来的步数，不论每步代价多少。</translation>
    </message>
    <message>
        <source>Cells are taken in order of their number of moves. Here every move costs the same, so the fewest moves cost the least.</source>
        <translation>格子按步数的顺序取出。这里每一步的代价相同，所以步数最少就是代价最小。</translation>
    </message>
    <message>
        <source>Never taken: the goal that ended the search was ahead of it in the queue.</source>
        <translation>从未取出：结束搜索的那个终点在队列中排在它前面。</translation>
    </message>
    <message>
        <source>A* between the entrances of clusters, whose costs are worked out beforehand.</source>
        <translation>在各簇的入口之间运行 A*，入口间的代价事先算好。</translation>
    </message>
    <message>
        <source>beforehand: join each cluster&apos;s entrances</source>
        <translation>事先：连接每个簇的入口</translation>
    </message>
    <message>
        <source>join the start and goal to their clusters</source>
        <translation>把起点和终点连到各自的簇</translation>
    </message>
    <message>
        <source>for each cell that is one hop away:</source>
        <translation>对相隔一个跳段的每一格：</translation>
    </message>
    <message>
        <source>new G = this cell&apos;s G + the hop&apos;s cost</source>
        <translation>新 G = 本格的 G + 跳段的代价</translation>
    </message>
    <message>
        <source>refine: turn each hop into its moves</source>
        <translation>细化：把每个跳段还原为步子</translation>
    </message>
    <message>
        <source>The map is cut into clusters, and the costs between each one&apos;s entrances are known already. The start, %1, is joined to its own cluster&apos;s entrances, and is open.</source>
        <translation>地图被切成若干簇，每簇各入口之间的代价已知。起点 %1 已连到本簇的入口，并处于开放状态。</translation>
    </message>
    <message>
        <source>Refining: the hop from %1 to %2 becomes its moves, which cost %3.</source>
        <translation>细化：从 %1 到 %2 的跳段被还原为步子，代价为 %3。</translation>
    </message>
    <message>
        <source>%1 in the search between entrances</source>
        <translation>在入口之间的搜索中%1</translation>
    </message>
    <message>
        <source>The last search is kept. Cells that edits have touched since: %1.%2 Cells that are open, because their g and rhs disagree: %3.</source>
        <translation>沿用上次的搜索。此后编辑所触及的格子：%1。%2因 g 与 rhs 不一致而开放的格子：%3。</translation>
    </message>
    <message>
        <source>H %1 + km %2</source>
        <translation>H %1 + km %2</translation>
    </message>
    <message>
        <source>at first: %1&apos;s rhs = 0</source>
        <translation>起初：%1的 rhs = 0</translation>
    </message>
    <message>
        <source>until %1&apos;s g is certain:</source>
        <translation>直到%1的 g 确定：</translation>
    </message>
    <message>
        <source>follow the parents from %1</source>
        <translation>从%1沿父格前进</translation>
    </message>
    <message>
        <source>A cell&apos;s g is its settled cost, and its rhs the least that a neighbour&apos;s g and a move add up to; both begin at ∞. G is the lower of them. Ties on F go to the lower G, then to the cell that comes first in reading order.</source>
        <translation>格子的 g 是已确定的代价，rhs 是邻居的 g 加一步移动所得的最小值；两者起初都是 ∞。G 取两者中较小的。F 相同时，先取 G 较小的，再按阅读顺序取靠前的格子。</translation>
    </message>
    <message>
        <source>H never falls by more than a move costs, so a cell&apos;s g is its true cost once it agrees with its rhs and no open cell has a lower key. The search goes on until that holds for the far end of the path.</source>
        <translation>H 每走一步的降幅从不超过这一步的代价，所以一旦格子的 g 与 rhs 一致，且没有键更小的开放格，g 就是它的真实代价。搜索一直进行到路径的另一端也满足这一点为止。</translation>
    </message>
    <message>
        <source>Keeps its search, and mends it after an edit.</source>
        <translation>保留搜索结果，并在编辑后加以修补。</translation>
    </message>
    <message>
        <source>the best goal</source>
        <translation>最佳终点</translation>
    </message>
    <message>
        <source>LPA* from the goal, so that the search can be mended when the start moves too.</source>
        <translation>从终点出发的 LPA*，因此起点移动时也能修补搜索。</translation>
    </message>
    <message>
        <source>each goal</source>
        <translation>每个终点</translation>
    </message>
    <message>
        <source>F = G + H + km, where km is 0 until the start moves.</source>
        <translation>F = G + H + km，其中 km 在起点移动之前为 0。</translation>
    </message>
    <message>
        <source>The search begins at the goal and follows moves backwards: G is the cost to the goal, and H guesses the cost from the start.</source>
        <translation>搜索从终点开始，逆着移动方向进行：G 是到终点的代价，H 估计的是从起点过来的代价。</translation>
    </message>
    <message>
        <source>The search runs from %1, so that it still holds when the start moves. A goal&apos;s rhs is 0 and its g is ∞; they disagree, so it is open.</source>
        <translation>搜索从%1 开始，这样起点移动后它依然有效。终点的 rhs 是 0，g 是 ∞；两者不一致，所以它是开放的。</translation>
    </message>
    <message>
        <source>A* that scans along straight lines, and opens only the cells where a path may have to turn.</source>
        <translation>沿直线扫描的 A*，只开放路径可能需要转弯的格子。</translation>
    </message>
    <message>
        <source>A scan sweeps diagonally (with 4 moves, up or down), and runs straight on from each cell of the sweep. A run stops at a jump point: the cell just past the end of a wall beside it, whose free side is a forced neighbour. From there, scan onwards, towards that side, and between the two. The cells of a sweep are not opened, and if a scan meets the goal, only the goal is.</source>
        <translation>扫描沿对角线推进（四向移动时则向上或向下），并从沿途每一格直行。直行在跳点处停下：即刚越过旁边一堵墙尽头的那一格，其空着的一侧是强制邻居。从那里继续向前、向那一侧，以及两者之间的方向扫描。推进沿途的格子不开放；若扫描遇到终点，则只开放终点。</translation>
    </message>
    <message>
        <source>The scans leave a path out only if another is just as cheap. Among the rest this is A*: %1</source>
        <translation>只有存在另一条同样省的路径时，扫描才会略过一条路径。在其余的路径中，这就是 A*：%1</translation>
    </message>
    <message>
        <source>A* through rectangles that cover the free cells; a funnel then pulls the path taut.</source>
        <translation>在覆盖空地的矩形之间运行 A*，再用漏斗把路径拉紧。</translation>
    </message>
    <message>
        <source>A* in which a cell&apos;s parent may be any cell that sees it, so that paths go at any angle.</source>
        <translation>A* 的变体：任何看得见某格的格子都可以做它的父格，所以路径可以取任意角度。</translation>
    </message>
    <message>
        <source>One cell sees another if the line between their centres crosses no wall, and passes through a corner only where a diagonal move could. That line costs its length.</source>
        <translation>若两格中心的连线不穿过墙，且只在允许斜走的地方经过格角，两格就互相看得见。这条线的代价就是它的长度。</translation>
    </message>
    <message>
        <source>A link leads from %1 to %2, for %3.</source>
        <translation>有一条传送通道从 %1 通往 %2，代价为 %3。</translation>
    </message>
    <message>
        <source>It is %1.</source>
        <translation>它就是%1。</translation>
    </message>
    <message>
        <source>The start is %1, so the path costs 0.</source>
        <translation>起点就是%1，所以路径代价为 0。</translation>
    </message>
    <message>
        <source>Path found to %1, one of %2 goals: cost %3, %4.</source>
        <translation>找到通往 %1（%2 个终点之一）的路径：代价 %3，%4。</translation>
    </message>
    <message>
        <source>Path found: cost %1, %2.</source>
        <translation>找到路径：代价 %1，%2。</translation>
    </message>
    <message>
        <source>No path: for %1, no way leads from the start to %2.</source>
        <translation>没有路径：对%1而言，从起点没有路通往%2。</translation>
    </message>
    <message>
        <source>No path: no way leads from the start to %1.</source>
        <translation>没有路径：从起点没有路通往%1。</translation>
    </message>
    <message>
        <source>No path: walls cut %1 off from the start.</source>
        <translation>没有路径：墙把%1 与起点隔开了。</translation>
    </message>
    <message>
        <source>A budget of %1 reaches %2, the start included.</source>
        <translation>预算 %1 可到达 %2（含起点）。</translation>
    </message>
    <message>
        <source>The start %1 %2.</source>
        <translation>起点 %1 %2。</translation>
    </message>
    <message>
        <source>Every goal is blocked: %1, for one, %2.</source>
        <translation>所有终点都被挡住了：例如 %1 %2。</translation>
    </message>
    <message>
        <source>The goal %1 %2.</source>
        <translation>终点 %1 %2。</translation>
    </message>
    <message>
        <source>Stopped after %1 steps, when the recording reached its limit of memory. There may still be a path. Turn reopening off, or use “pathglass solve”, which does not record.</source>
        <translation>记录达到内存上限，已在 %1 步后停止。路径仍可能存在。请关掉“重新开放”，或改用不作记录的“pathglass solve”。</translation>
    </message>
    <message>
        <source>With no goal to guess at, this is Dijkstra&apos;s search. Each cell&apos;s G is the cost of its cheapest way, and its parents lead back to the start.</source>
        <translation>没有终点可供估计，这就是 Dijkstra 搜索。每一格的 G 是到它的最省走法的代价，沿父格可回到起点。</translation>
    </message>
    <message>
        <source>The %1 guess knows nothing of links, and one is a short cut, so the path may not be a cheapest one. The automatic heuristic allows for them.</source>
        <translation>“%1”估计不考虑传送通道，而其中有一条是捷径，所以路径未必最省。自动启发函数会把它们考虑在内。</translation>
    </message>
    <message>
        <source>Hex distance</source>
        <translation>六边形距离</translation>
    </message>
    <message>
        <source>%1 with links</source>
        <translation>%1（计入传送通道）</translation>
    </message>
    <message>
        <source>too long to record</source>
        <translation>太长，无法记录</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>plain ground</source>
        <translation>平地</translation>
    </message>
    <message>
        <source>cost %1</source>
        <translation>代价 %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>barred</source>
        <translation>禁止通行</translation>
    </message>
    <message>
        <source>no longer barred</source>
        <translation>不再禁止通行</translation>
    </message>
    <message>
        <source>link, cost %1</source>
        <translation>传送通道，代价 %1</translation>
    </message>
    <message>
        <source>link removed</source>
        <translation>传送通道已移除</translation>
    </message>
    <message>
        <source>%1 units do not fit: each needs free ground of its own, and there is room for %2.</source>
        <translation>放不下 %1 个单位：每个单位都需要自己的一块空地，而这里只能容纳 %2 个。</translation>
    </message>
    <message>
        <source>The run has stalled: no unit gets any nearer to its goal. Unit %1 is stuck at %3, on its way to %2.</source>
        <translation>运行已停滞：没有单位能再接近自己的终点。单位 %1 在前往 %2 的途中卡在了 %3。</translation>
    </message>
    <message>
        <source>Is stuck on its way to %1.</source>
        <translation>在前往 %1 的途中卡住了。</translation>
    </message>
    <message>
        <source>There is no room to pass, so it backs out to let unit %1 by.</source>
        <translation>没有空间错身，所以它退出去让单位 %1 通过。</translation>
    </message>
    <message>
        <source>There is no room to pass, so it waits for unit %1.</source>
        <translation>没有空间错身，所以它等待单位 %1。</translation>
    </message>
    <message>
        <source>There is no room to pass, so it steps aside for unit %1.</source>
        <translation>没有空间错身，所以它为单位 %1 让到一旁。</translation>
    </message>
    <message>
        <source>It waits for others to clear the way.</source>
        <translation>它在等其他单位让出路来。</translation>
    </message>
    <message>
        <source>It is taking a ledge, a link or a gap between corners, where nothing can push it.</source>
        <translation>它正在通过台坎、传送通道或墙角间的缝隙，此时不会被推动。</translation>
    </message>
    <message>
        <source>Stuck: %1.</source>
        <translation>卡住：%1。</translation>
    </message>
    <message>
        <source>No unit has got any nearer to its goal for %1.</source>
        <translation>已有 %1没有单位更接近自己的终点。</translation>
    </message>
    <message>
        <source>There is no unit type “%1”: this map has none.</source>
        <translation>没有单位类型“%1”：这张地图没有任何单位类型。</translation>
    </message>
    <message>
        <source>There is no unit type “%1”. This map has %2.</source>
        <translation>没有单位类型“%1”。这张地图有：%2。</translation>
    </message>
    <message>
        <source>%1 Turn it off.</source>
        <translation>%1 请把它关掉。</translation>
    </message>
    <message>
        <source>On hexes an agent covers one cell, and this one is %1 across.</source>
        <translation>在六边形格上，单位只能占一格，而这个单位有 %1 格宽。</translation>
    </message>
    <message>
        <source>%1 needs square cells in straight rows and columns.</source>
        <translation>%1 需要行列整齐的方格。</translation>
    </message>
    <message>
        <source>%1 cannot allow for thin walls or ledges, and this map has some.</source>
        <translation>%1 无法处理薄墙或台坎，而这张地图上有。</translation>
    </message>
    <message>
        <source>%1 cannot allow for links, and this map has some.</source>
        <translation>%1 无法处理传送通道，而这张地图上有。</translation>
    </message>
    <message>
        <source>%1 needs a single goal. A* takes any number.</source>
        <translation>%1 只能有一个终点。A* 则不限数量。</translation>
    </message>
    <message>
        <source>A move goes to one of the %1 cells that share a side, and costs %2 times the cost of the cell entered.</source>
        <translation>每一步走到有公共边的 %1 个格子之一，代价是所进入格子代价的 %2 倍。</translation>
    </message>
    <message>
        <source>A straight move, across a side, costs %1, and a diagonal, across a corner, %2, times the cost of the cell entered. %3</source>
        <translation>直走（穿过边）的代价是 %1，斜走（穿过角）是 %2，再乘以所进入格子的代价。%3</translation>
    </message>
    <message>
        <source>No move crosses a thin wall, and a ledge may be crossed only the way that it points.</source>
        <translation>任何一步都不能穿过薄墙，台坎只能顺着它所指的方向越过。</translation>
    </message>
    <message>
        <source>both must be clear</source>
        <translation>两条都必须畅通</translation>
    </message>
    <message>
        <source>one must be clear</source>
        <translation>必须有一条畅通</translation>
    </message>
    <message>
        <source>one must not be barred</source>
        <translation>必须有一条未被禁止</translation>
    </message>
    <message>
        <source>%1 Of the two L-shaped ways round a diagonal, %2.</source>
        <translation>%1 绕过斜线的两条 L 形走法中，%2。</translation>
    </message>
    <message>
        <source>%1 → %2 for %3</source>
        <translation>%1 → %2，代价 %3</translation>
    </message>
    <message>
        <source>A link is a move too, at its own cost whatever the ground: %1.</source>
        <translation>走传送通道也算一步，代价是它自己的，与地面无关：%1。</translation>
    </message>
    <message>
        <source>%1 counts as a wall</source>
        <translation>%1算作墙</translation>
    </message>
    <message>
        <source>%1 costs %2</source>
        <translation>%1的代价是 %2</translation>
    </message>
    <message>
        <source>For %1, %2.</source>
        <translation>对%1而言，%2。</translation>
    </message>
    <message>
        <source>The agent covers %1 × %1 cells, and is placed by its top left, whose cost it pays.</source>
        <translation>单位占 %1 × %1 格，以左上角的格子定位，并按该格计算代价。</translation>
    </message>
    <message>
        <source>The agent covers %1 × %1 cells, and is placed by one at its corner, whose cost it pays.</source>
        <translation>单位占 %1 × %1 格，以角上的一格定位，并按该格计算代价。</translation>
    </message>
    <message>
        <source>NW</source>
        <translation>西北</translation>
    </message>
    <message>
        <source>N</source>
        <translation>北</translation>
    </message>
    <message>
        <source>NE</source>
        <translation>东北</translation>
    </message>
    <message>
        <source>W</source>
        <translation>西</translation>
    </message>
    <message>
        <source>E</source>
        <translation>东</translation>
    </message>
    <message>
        <source>SW</source>
        <translation>西南</translation>
    </message>
    <message>
        <source>S</source>
        <translation>南</translation>
    </message>
    <message>
        <source>SE</source>
        <translation>东南</translation>
    </message>
    <message>
        <source>Neighbours are looked at in the order %1.</source>
        <translation>查看邻居的顺序是：%1。</translation>
    </message>
    <message>
        <source>Neighbours are looked at in the order %1, and then the far ends of links, in reading order.</source>
        <translation>查看邻居的顺序是：%1，然后按阅读顺序查看各传送通道的另一端。</translation>
    </message>
    <message>
        <source>That is only a spur: from %1 it goes in, and straight out again.</source>
        <translation>那只是一段岔路：从 %1 走进去，又立刻原路出来。</translation>
    </message>
    <message>
        <source>That is only a loop: it leaves %1, and comes back to it.</source>
        <translation>那只是绕了一圈：离开 %1，又回到那里。</translation>
    </message>
    <message>
        <source>That way takes one step into the %1, and goes straight out again.</source>
        <translation>那种走法只踏进%1一步，就立刻出来了。</translation>
    </message>
    <message>
        <source>That way need only touch the cell, so it may go into the %1 and straight out again.</source>
        <translation>那种走法只需碰到这一格，所以可以走进%1后立刻出来。</translation>
    </message>
    <message>
        <source>&lt;b&gt;Within range.&lt;/b&gt; %3 costs %1, of a budget of %2.</source>
        <translation>&lt;b&gt;在范围内。&lt;/b&gt;%3 的代价是 %1，预算为 %2。</translation>
    </message>
    <message>
        <source>&lt;b&gt;Out of range.&lt;/b&gt; %3 costs %1, and the budget is %2.</source>
        <translation>&lt;b&gt;超出范围。&lt;/b&gt;%3 的代价是 %1，而预算为 %2。</translation>
    </message>
    <message>
        <source>The cheapest way to %1</source>
        <translation>到 %1 的最省走法</translation>
    </message>
    <message>
        <source>The cheapest way that ends with your route</source>
        <translation>以你的路线收尾的最省走法</translation>
    </message>
    <message>
        <source>It pays %1 for links.</source>
        <translation>它在传送通道上花了 %1。</translation>
    </message>
    <message>
        <source>It walks further, which costs %1.</source>
        <translation>它步行的路更长，代价因此%1。</translation>
    </message>
    <message>
        <source>It walks less far, which costs %1.</source>
        <translation>它步行的路更短，代价因此%1。</translation>
    </message>
    <message>
        <source>&lt;b&gt;Admissible here:&lt;/b&gt; %1 is never above the true cost, in any of the %2 cells that can reach %3.</source>
        <translation>&lt;b&gt;在此可采纳：&lt;/b&gt;在能到达%3的全部 %2 格中，%1都不高于真实代价。</translation>
    </message>
    <message>
        <source>&lt;b&gt;Not admissible:&lt;/b&gt; %1 is too high in %2 of %3 cells. At %4 it says %5, but %7 is only %6 away.</source>
        <translation>&lt;b&gt;不可采纳：&lt;/b&gt;%1在 %3 格中的 %2 格偏高。在 %4 它给出 %5，而到%7其实只要 %6。</translation>
    </message>
    <message>
        <source>the link between them</source>
        <translation>两者之间的传送通道</translation>
    </message>
    <message>
        <source>that move</source>
        <translation>这一步</translation>
    </message>
    <message>
        <source>The path found costs %1, but the cheapest is free.</source>
        <translation>找到的路径代价为 %1，而最省的路径不花代价。</translation>
    </message>
    <message>
        <source>&lt;b&gt;No way there.&lt;/b&gt; The start cannot reach %1.</source>
        <translation>&lt;b&gt;到不了那里。&lt;/b&gt;从起点无法到达 %1。</translation>
    </message>
    <message>
        <source>&lt;b&gt;No way on.&lt;/b&gt; The start can reach %1, but no way leads from there to %2.</source>
        <translation>&lt;b&gt;无法继续。&lt;/b&gt;从起点能到达 %1，但从那里没有路通往%2。</translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <translation>%2 处的%1</translation>
    </message>
    <message>
        <source>Removing %1 would open a way.</source>
        <translation>移除 %1 就能打通。</translation>
    </message>
    <message>
        <source>No fewer than %1 must go to open a way, such as %2.</source>
        <translation>至少要移除 %1才能打通，例如 %2。</translation>
    </message>
    <message>
        <source>Removing %1 would open a way: %2.</source>
        <translation>移除 %1就能打通：%2。</translation>
    </message>
    <message>
        <source>%1 walls</source>
        <translation>%1 堵墙</translation>
    </message>
    <message>
        <source>%1 obstacles</source>
        <translation>%1 处障碍</translation>
    </message>
    <message>
        <source>%1 To ask about a way right across, drag a route.</source>
        <translation>%1 要询问横穿而过的走法，请拖出一条路线。</translation>
    </message>
    <message>
        <source>It ends at another goal, %1.</source>
        <translation>它止于另一个终点 %1。</translation>
    </message>
    <message>
        <source>&lt;b&gt;%1&lt;/b&gt; can lie on a cheapest path, which costs %2.</source>
        <translation>&lt;b&gt;%1&lt;/b&gt;可位于最省路径上，其代价为 %2。</translation>
    </message>
    <message>
        <source>%1 That counts grid moves. The path found goes at any angle, and costs %2.</source>
        <translation>%1 这是按网格上的步子算的。找到的路径可取任意角度，代价为 %2。</translation>
    </message>
    <message>
        <source>%1 The path found is not one: it costs %2.</source>
        <translation>%1 找到的路径不是最省的：它的代价为 %2。</translation>
    </message>
    <message>
        <source>%1 They are the path&apos;s own.</source>
        <translation>%1 它们就是这条路径上的格子。</translation>
    </message>
    <message>
        <source>%1 Between equally cheap paths, the order in which the search works decides, unless you prefer the fewest turns.</source>
        <translation>%1 在同样省的路径之间，由搜索的处理顺序决定，除非你优先选转弯最少的。</translation>
    </message>
    <message>
        <source>A range has no goal, so there is no guess to judge.</source>
        <translation>范围没有终点，所以没有可评判的估计。</translation>
    </message>
    <message>
        <source>the automatic heuristic</source>
        <translation>自动启发函数</translation>
    </message>
    <message>
        <source>Each cell&apos;s H is written in it: above for the start&apos;s search, and below for the goal&apos;s.</source>
        <translation>每一格里都写着它的 H：上面是起点的搜索的，下面是终点的搜索的。</translation>
    </message>
    <message>
        <source>Each cell&apos;s H is written in it.</source>
        <translation>每一格里都写着它的 H。</translation>
    </message>
    <message>
        <source>%1 For %2, H is %3: %4</source>
        <translation>%1 %2 的 H 是 %3：%4</translation>
    </message>
    <message>
        <source>Find every cell that the start %1 reaches for %2 or less.</source>
        <translation>找出从起点 %1 出发、代价不超过 %2 的所有格子。</translation>
    </message>
    <message>
        <source>Search from the start %1 to any of %2.</source>
        <translation>从起点 %1 搜索到%2 中的任意一个。</translation>
    </message>
    <message>
        <source>Search from the start %1 to %2.</source>
        <translation>从起点 %1 搜索到%2。</translation>
    </message>
    <message>
        <source>Yes. %1</source>
        <translation>能。%1</translation>
    </message>
    <message>
        <source>That depends on the formula. %1</source>
        <translation>这取决于公式。%1</translation>
    </message>
    <message>
        <source>Fill in the table on the next page, as far as step %1.</source>
        <translation>填写下一页的表格，到第 %1 步为止。</translation>
    </message>
    <message>
        <source>Show how the G of the cell taken at step %1 adds up.</source>
        <translation>写出第 %1 步所取格子的 G 是怎样加出来的。</translation>
    </message>
    <message>
        <source>Is each cell sure to be taken by a cheapest way? Why?</source>
        <translation>能否保证每一格被取出时，走法都是最省的？为什么？</translation>
    </message>
    <message>
        <source>up and left</source>
        <translation>向左上</translation>
    </message>
    <message>
        <source>up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>up and right</source>
        <translation>向右上</translation>
    </message>
    <message>
        <source>left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>down and left</source>
        <translation>向左下</translation>
    </message>
    <message>
        <source>down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>down and right</source>
        <translation>向右下</translation>
    </message>
    <message>
        <source>The diagonal from %1 to %2 would pass through a thin wall, or clip its end.</source>
        <translation>从 %1 斜走到 %2 会穿过薄墙，或擦到它的端头。</translation>
    </message>
    <message>
        <source>A thin wall bars the move from %1 to %2.</source>
        <translation>薄墙挡住了从 %1 到 %2 的这一步。</translation>
    </message>
    <message>
        <source>The diagonal from %1 to %2 would go against a ledge, which allows only %3.</source>
        <translation>从 %1 斜走到 %2 会逆着台坎，而它只允许%3。</translation>
    </message>
    <message>
        <source>The move from %1 to %2 is barred: the ledge allows only %3.</source>
        <translation>从 %1 到 %2 的这一步被禁止：台坎只允许%3。</translation>
    </message>
    <message>
        <source>“%1” (%2 × %2 cells)</source>
        <translation>“%1”（%2 × %2 格）</translation>
    </message>
    <message>
        <source>is in a wall</source>
        <translation>在墙里</translation>
    </message>
    <message>
        <source>is outside the map</source>
        <translation>在地图之外</translation>
    </message>
    <message>
        <source>is %1, which blocks %2</source>
        <translation>是%1，会阻挡%2</translation>
    </message>
    <message>
        <source>has no room for %1</source>
        <translation>容不下%1</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1 %2。</translation>
    </message>
    <message>
        <source>the %1 goals</source>
        <translation>这 %1 个终点</translation>
    </message>
    <message>
        <source>the goals %1</source>
        <translation>终点 %1</translation>
    </message>
    <message>
        <source>the goal %1</source>
        <translation>终点 %1</translation>
    </message>
    <message>
        <source>a goal</source>
        <translation>某个终点</translation>
    </message>
    <message>
        <source>The move from %1 to %2 would cut the corner of a wall.</source>
        <translation>从 %1 到 %2 会切过墙角。</translation>
    </message>
    <message>
        <source>The move from %1 to %2 would cut the corner of a cell where the agent cannot stand.</source>
        <translation>从 %1 到 %2 会切过一个单位无法站立的格子的角。</translation>
    </message>
    <message>
        <source>No move leads from %1 to %2.</source>
        <translation>没有哪一步能从 %1 走到 %2。</translation>
    </message>
    <message>
        <source>the thin wall between %1 and %2</source>
        <translation>%1 与 %2 之间的薄墙</translation>
    </message>
    <message>
        <source>the ledge between %1 and %2</source>
        <translation>%1 与 %2 之间的台坎</translation>
    </message>
    <message>
        <source>%1 move × %2</source>
        <translation>%1 步 × %2</translation>
    </message>
    <message>
        <source>%1 moves × %2</source>
        <translation>%1 步 × %2</translation>
    </message>
    <message>
        <source>%1 for a link</source>
        <translation>传送通道 %1</translation>
    </message>
    <message>
        <source>%1 for links</source>
        <translation>传送通道共 %1</translation>
    </message>
    <message>
        <source>Add a goal</source>
        <translation>添加终点</translation>
    </message>
    <message>
        <source>Remove a goal</source>
        <translation>移除终点</translation>
    </message>
    <message>
        <source>Budget %1. Placing a goal goes back to a path.</source>
        <translation>预算 %1。放置终点即可恢复为求路径。</translation>
    </message>
    <message>
        <source>Leads</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Remove this link</source>
        <translation>移除此传送通道</translation>
    </message>
    <message>
        <source>Only from %1 to %2</source>
        <translation>仅从 %1 到 %2</translation>
    </message>
    <message>
        <source>The link&apos;s cost</source>
        <translation>传送通道的代价</translation>
    </message>
    <message>
        <source>What taking the link costs, in straight moves on plain ground</source>
        <translation>走这条传送通道的代价，以平地上直走的步数计</translation>
    </message>
    <message>
        <source>Move a link&apos;s end</source>
        <translation>移动传送通道的一端</translation>
    </message>
    <message>
        <source>Now choose where the link leads.</source>
        <translation>现在请选择传送通道通往哪里。</translation>
    </message>
    <message>
        <source>Add a link</source>
        <translation>添加传送通道</translation>
    </message>
    <message>
        <source>Remove a link</source>
        <translation>移除传送通道</translation>
    </message>
    <message>
        <source>Change a link</source>
        <translation>更改传送通道</translation>
    </message>
    <message>
        <source>Now move to the cell on the other side, and press Enter.</source>
        <translation>现在移到另一侧的格子，再按 Enter。</translation>
    </message>
    <message>
        <source>Thin walls and ledges lie between two cells that share a side.</source>
        <translation>薄墙和台坎位于有公共边的两格之间。</translation>
    </message>
    <message>
        <source>Erase thin walls and ledges</source>
        <translation>擦除薄墙和台坎</translation>
    </message>
    <message>
        <source>Draw a thin wall</source>
        <translation>绘制薄墙</translation>
    </message>
    <message>
        <source>Draw a ledge</source>
        <translation>绘制台坎</translation>
    </message>
    <message>
        <source>Paint plain ground, or rub out a thin wall, ledge or link</source>
        <translation>画成平地，或擦除薄墙、台坎或传送通道</translation>
    </message>
    <message>
        <source>Drag a line; Shift holds it straight</source>
        <translation>拖出一条直线；按住 Shift 锁定方向</translation>
    </message>
    <message>
        <source>Drag along the sides of cells; Shift+drag erases</source>
        <translation>沿格子的边拖动；按住 Shift 拖动则擦除</translation>
    </message>
    <message>
        <source>Ledge</source>
        <translation>台坎</translation>
    </message>
    <message>
        <source>Drag along the sides of cells, with the drop on your right; a click flips one</source>
        <translation>沿格子的边拖动，低的一侧在前进方向的右边；点击可翻转台坎</translation>
    </message>
    <message>
        <source>Drag a teleporter or stairs from cell to cell; click an end to change it</source>
        <translation>从一格拖到另一格，建立传送门或楼梯；点击一端可更改</translation>
    </message>
    <message>
        <source>Click to add a goal, or to remove one; the path goes to the cheapest</source>
        <translation>点击以添加或移除终点；路径通往代价最小的那个</translation>
    </message>
    <message>
        <source>Movement range</source>
        <translation>移动范围</translation>
    </message>
    <message>
        <source>Press where a unit stands, and drag out its budget</source>
        <translation>在单位所在处按下，再拖出它的预算</translation>
    </message>
    <message>
        <source>Click a cell, or drag a route, to set it against the path; a level&apos;s wall says why it is one</source>
        <translation>点击一格或拖出一条路线，与路径对照；点击关卡中的墙可查看它为什么是墙</translation>
    </message>
    <message>
        <source>Read as costs: inf, # or a negative number is a wall, 0 is free, and any other number, 1 too, is a cost.</source>
        <translation>按代价读取：inf、# 或负数是墙，0 是空地，其他数字（包括 1）都是代价。</translation>
    </message>
    <message>
        <source>the cost of %1 should be from 0 to %2, with at most two decimals</source>
        <translation>%1的代价应在 0 到 %2 之间，最多两位小数</translation>
    </message>
    <message>
        <source>%1 A* works on every map.</source>
        <translation>%1 A* 适用于任何地图。</translation>
    </message>
    <message>
        <source>No grid was found in the picture, so each pixel is a cell. If it shows one, crop the picture to it or give the cell size.</source>
        <translation>图片中没有找到网格，因此每个像素算作一个格子。如果图中确有网格，请把图片裁剪到网格，或给出格子大小。</translation>
    </message>
    <message>
        <source>Pathglass takes the same steps with: %1</source>
        <translation>Pathglass 用以下选项会走出相同的步骤：%1</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1：%2（%3）</translation>
    </message>
    <message>
        <source>%1: %2 (wrong at %3)</source>
        <translation>%1：%2（第 %3 步出错）</translation>
    </message>
    <message>
        <source>What the logs list: expansions or path (default: whichever each seems to)</source>
        <translation>日志列出的内容：expansions 或 path（默认：逐份自动判断）</translation>
    </message>
    <message>
        <source>How they write a cell, as one or more of %1 (default: as the start is written)</source>
        <translation>日志中格子的写法，取 %1 中的一个或多个（默认：依起点的写法而定）</translation>
    </message>
    <message>
        <source>A CSV file of marks to write, or a web page of one log</source>
        <translation>要写入的成绩 CSV 文件，或单份日志的网页</translation>
    </message>
    <message>
        <source>Judging</source>
        <translation>正在评判</translation>
    </message>
    <message>
        <source>a web page shows one log; write the marks of several as CSV</source>
        <translation>一个网页只显示一份日志；多份日志的成绩请写成 CSV</translation>
    </message>
    <message>
        <source>Write a search as CSV, a row per step, or for Posthoc</source>
        <translation>把搜索写成 CSV（每步一行），或供 Posthoc 使用</translation>
    </message>
    <message>
        <source>Judge another program&apos;s log or path, and name its fault</source>
        <translation>评判其他程序的日志或路径，并指出它的错误</translation>
    </message>
    <message>
        <source>Write every lesson as a web page, with an index</source>
        <translation>把每一课写成网页，并附目录</translation>
    </message>
    <message>
        <source>Walk through fog of war, planning again by A* and by D* Lite</source>
        <translation>在战争迷雾中行走，分别用 A* 和 D* Lite 重新规划</translation>
    </message>
    <message>
        <source>Run your program on many maps, and find the smallest on which it fails</source>
        <translation>在许多地图上运行你的程序，找出让它出错的最小地图</translation>
    </message>
    <message>
        <source>Set a different map for each student, with sheets and keys</source>
        <translation>给每个学生布置不同的地图，附题单和答案</translation>
    </message>
    <message>
        <source>Wrote %1 lessons and their index.html into %2</source>
        <translation>已把 %1 课及其 index.html 写入 %2</translation>
    </message>
    <message>
        <source>--steps takes A-B, with at most %1 of the steps from 0 to %2</source>
        <translation>--steps 的格式是 A-B，在第 0 到 %2 步中最多取 %1 步</translation>
    </message>
    <message>
        <source>Write the worked answer: the question, the table of steps, the search tree and the result</source>
        <translation>写出解题过程：题目、步骤表、搜索树和结果</translation>
    </message>
    <message>
        <source>Write a slide for each of these steps, in place of the storyboard</source>
        <translation>为这些步骤各写一张幻灯片，代替故事板</translation>
    </message>
    <message>
        <source>choose one of --worksheet, --answer and --steps</source>
        <translation>--worksheet、--answer 和 --steps 只能选一个</translation>
    </message>
    <message>
        <source>Explain the state, G, H and F of this cell, or of the node of this name</source>
        <translation>解释这个格子（或叫这个名称的节点）的状态、G、H 和 F</translation>
    </message>
    <message>
        <source>Explain why the path does not go through this cell or node</source>
        <translation>解释路径为什么不经过这个格子或节点</translation>
    </message>
    <message>
        <source>How many cells far the agent sees (default: %1)</source>
        <translation>智能体能看多少格远（默认：%1）</translation>
    </message>
    <message>
        <source>A picture of both walks, as PNG, SVG or PDF</source>
        <translation>两次行走的图片，格式为 PNG、SVG 或 PDF</translation>
    </message>
    <message>
        <source>The move to draw (default: last)</source>
        <translation>要画出第几次移动（默认：最后一次）</translation>
    </message>
    <message>
        <source>--steps must look like 8-14, from 1 to %1, not “%2”</source>
        <translation>--steps 必须形如 8-14，范围是 1 到 %1，不能是“%2”</translation>
    </message>
    <message>
        <source>--size and --terrain are for grids; a graph&apos;s size is --nodes</source>
        <translation>--size 和 --terrain 用于网格；图的大小用 --nodes 指定</translation>
    </message>
    <message>
        <source>--size must be from %1x%1 to %2x%2, which is what a page holds</source>
        <translation>--size 必须在 %1x%1 到 %2x%2 之间，再大一页就放不下了</translation>
    </message>
    <message>
        <source>How many sheets, up to %1</source>
        <translation>题单的份数，最多 %1</translation>
    </message>
    <message>
        <source>The same seed gives the same sheets (default: 1)</source>
        <translation>相同的种子生成相同的题单（默认：1）</translation>
    </message>
    <message>
        <source>Add patches of mud, which costs 3</source>
        <translation>加入几片泥地，代价为 3</translation>
    </message>
    <message>
        <source>Set graphs, not grids</source>
        <translation>用图出题，而不用网格</translation>
    </message>
    <message>
        <source>The size of each graph (default: %1)</source>
        <translation>每张图的大小（默认：%1）</translation>
    </message>
    <message>
        <source>How many expansions each search takes (default: to suit the size)</source>
        <translation>每次搜索的扩展数（默认：依大小而定）</translation>
    </message>
    <message>
        <source>What each search must have: any of %1</source>
        <translation>每次搜索必须包含的情形：从 %1 中任选</translation>
    </message>
    <message>
        <source>What the sheets ask for: order, path or, by default, both</source>
        <translation>题单要求回答什么：order、path 或 both（默认）</translation>
    </message>
    <message>
        <source>Setting homework</source>
        <translation>正在布置作业</translation>
    </message>
    <message>
        <source>Hunting</source>
        <translation>正在查错</translation>
    </message>
    <message>
        <source>Where to save the map on which it fails, such as fault.txt</source>
        <translation>让它出错的地图保存到哪里，例如 fault.txt</translation>
    </message>
    <message>
        <source>The same seed gives the same maps (default: 1)</source>
        <translation>相同的种子生成相同的地图（默认：1）</translation>
    </message>
    <message>
        <source>How many maps to try (default: %1)</source>
        <translation>要尝试多少张地图（默认：%1）</translation>
    </message>
    <message>
        <source>A run that takes longer is a hang (default: %1)</source>
        <translation>运行超过这个时间就算卡死（默认：%1）</translation>
    </message>
    <message>
        <source>Only walls and free cells, for a program that knows no costs</source>
        <translation>只有墙和空地，供不考虑代价的程序使用</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>它所在的文件夹不存在</translation>
    </message>
    <message>
        <source>Nodes: %1</source>
        <translation>节点：%1</translation>
    </message>
    <message>
        <source>Edges: %1</source>
        <translation>边：%1</translation>
    </message>
    <message>
        <source>One-way edges: %1</source>
        <translation>单向边：%1</translation>
    </message>
    <message>
        <source>Nodes with an H above 0: %1</source>
        <translation>H 大于 0 的节点：%1</translation>
    </message>
    <message>
        <source>Cells with a typed H: %1</source>
        <translation>有手填的 H 的格子：%1</translation>
    </message>
    <message>
        <source>--%1: the graph has no node called “%2”. Its nodes are: %3</source>
        <translation>--%1：图中没有名为“%2”的节点。它的节点有：%3</translation>
    </message>
    <message>
        <source>Conventions, whose values other options replace: %1, or a saved preset</source>
        <translation>一组约定，其中的值可被其他选项取代：%1，或已保存的预设</translation>
    </message>
    <message>
        <source>The start, in place of the file&apos;s; on a graph, a node&apos;s name</source>
        <translation>起点，代替文件中的起点；在图上则是节点的名称</translation>
    </message>
    <message>
        <source>%1 Set them with --from NAME and --to NAME.</source>
        <translation>%1 请用 --from NAME 和 --to NAME 设置。</translation>
    </message>
    <message>
        <source>Only the map, without a margin, as a figure for LaTeX</source>
        <translation>只画地图，不留边距，用作 LaTeX 插图</translation>
    </message>
    <message>
        <source>The kind of slide: %1</source>
        <translation>幻灯片的类型：%1</translation>
    </message>
    <message>
        <source>Compare with up to %1 other algorithms, under the same settings</source>
        <translation>在相同设置下与最多 %1 种其他算法比较</translation>
    </message>
    <message>
        <source>“%1” has too little room for: %2</source>
        <translation>“%1”的空间不够，放不下：%2</translation>
    </message>
    <message>
        <source>In place of the automatic title</source>
        <translation>代替自动生成的标题</translation>
    </message>
    <message>
        <source>--edits changes a map&apos;s cells, and this is a graph</source>
        <translation>--edits 更改的是地图的格子，而这是由节点和边组成的图</translation>
    </message>
    <message>
        <source>The CSV file to write, or NAME.trace.json for Posthoc</source>
        <translation>要写入的 CSV 文件，或供 Posthoc 使用的 NAME.trace.json</translation>
    </message>
    <message>
        <source>Each log is judged by the map and the search of its own sheet.</source>
        <translation>每份日志都按各自题单的地图和搜索来评判。</translation>
    </message>
    <message>
        <source>Close logs</source>
        <translation>关闭日志</translation>
    </message>
    <message>
        <source>Export marks…</source>
        <translation>导出成绩…</translation>
    </message>
    <message>
        <source>Pasted log</source>
        <translation>粘贴的日志</translation>
    </message>
    <message>
        <source>The homework&apos;s folder</source>
        <translation>作业所在的文件夹</translation>
    </message>
    <message>
        <source>%1 holds no numbered maps, such as 001.pathglass.</source>
        <translation>%1 中没有带编号的地图，例如 001.pathglass。</translation>
    </message>
    <message>
        <source>The folder of the students&apos; logs</source>
        <translation>学生日志所在的文件夹</translation>
    </message>
    <message>
        <source>Export the marks</source>
        <translation>导出成绩</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>Export a Posthoc trace</source>
        <translation>导出 Posthoc 轨迹</translation>
    </message>
    <message>
        <source>Posthoc trace</source>
        <translation>Posthoc 轨迹</translation>
    </message>
    <message>
        <source>Writing the trace</source>
        <translation>正在写入轨迹</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Its output</source>
        <translation>它的输出</translation>
    </message>
    <message>
        <source>homework</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Open &amp;logs…</source>
        <translation>打开日志(&amp;L)…</translation>
    </message>
    <message>
        <source>Judge another program&apos;s expansions, path or Posthoc trace against this search</source>
        <translation>对照这次搜索，评判其他程序的扩展顺序、路径或 Posthoc 轨迹</translation>
    </message>
    <message>
        <source>Open logs</source>
        <translation>打开日志</translation>
    </message>
    <message>
        <source>Open a &amp;folder of logs…</source>
        <translation>打开日志文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Judge a whole class against this search</source>
        <translation>对照这次搜索，评判全班的日志</translation>
    </message>
    <message>
        <source>Open a folder of logs</source>
        <translation>打开日志文件夹</translation>
    </message>
    <message>
        <source>&amp;Paste a log</source>
        <translation>粘贴日志(&amp;P)</translation>
    </message>
    <message>
        <source>Judge what a program printed, from the clipboard</source>
        <translation>评判剪贴板中的程序输出</translation>
    </message>
    <message>
        <source>Export &amp;marks…</source>
        <translation>导出成绩(&amp;M)…</translation>
    </message>
    <message>
        <source>Write each log&apos;s verdict and feedback as CSV</source>
        <translation>把每份日志的结论和反馈写成 CSV</translation>
    </message>
    <message>
        <source>&amp;Close logs</source>
        <translation>关闭日志(&amp;C)</translation>
    </message>
    <message>
        <source>Go back to this document&apos;s own search</source>
        <translation>回到此文档自己的搜索</translation>
    </message>
    <message>
        <source>H&amp;unt for a fault…</source>
        <translation>查错(&amp;U)…</translation>
    </message>
    <message>
        <source>Export a Posthoc &amp;trace…</source>
        <translation>导出 Posthoc 轨迹(&amp;T)…</translation>
    </message>
    <message>
        <source>Write this search for the Posthoc viewer</source>
        <translation>写出这次搜索，供 Posthoc 查看器使用</translation>
    </message>
    <message>
        <source>Set &amp;homework…</source>
        <translation>布置作业(&amp;H)…</translation>
    </message>
    <message>
        <source>Make a different sheet for each student, and the keys</source>
        <translation>为每个学生生成不同的题单，以及答案</translation>
    </message>
    <message>
        <source>Mar&amp;k homework…</source>
        <translation>批改作业(&amp;K)…</translation>
    </message>
    <message>
        <source>Judge each student&apos;s log against the map of its own number</source>
        <translation>对照编号相同的地图，评判每个学生的日志</translation>
    </message>
    <message>
        <source>Make the selected cells plain ground, or delete the chosen node</source>
        <translation>把选中的格子变为平地，或删除选定的节点</translation>
    </message>
    <message>
        <source>Rename the node</source>
        <translation>重命名节点</translation>
    </message>
    <message>
        <source>Type the chosen node&apos;s name</source>
        <translation>输入选定节点的名称</translation>
    </message>
    <message>
        <source>Seven towns</source>
        <translation>七座小镇</translation>
    </message>
    <message>
        <source>A graph the size of an exam question. A* sees the goal at a cost of 16, and goes on to find 13.</source>
        <translation>一张考题大小的图。A* 看到终点时代价是 16，继续搜索后找到了 13。</translation>
    </message>
    <message>
        <source>The road map of Romania</source>
        <translation>罗马尼亚公路图</translation>
    </message>
    <message>
        <source>Arad to Bucharest costs 418. The distances are those of Russell and Norvig&apos;s “Artificial Intelligence: A Modern Approach”.</source>
        <translation>从 Arad 到 Bucharest 的代价是 418。距离取自 Russell 和 Norvig 的《人工智能：现代方法》。</translation>
    </message>
    <message>
        <source>An H that is admissible but inconsistent</source>
        <translation>可采纳但不一致的 H</translation>
    </message>
    <message>
        <source>H never overestimates, yet A* finds a path of 6. Turn on reopening, and it finds the path of 5.</source>
        <translation>H 从不高估，A* 却找到了代价为 6 的路径。允许重新开放后，它就能找到代价为 5 的路径。</translation>
    </message>
    <message>
        <source>A trap for greedy search</source>
        <translation>贪心搜索的陷阱</translation>
    </message>
    <message>
        <source>Greedy search runs into the pocket, and its path is longer than that of A*.</source>
        <translation>贪心搜索钻进了死胡同，它的路径比 A* 的长。</translation>
    </message>
    <message>
        <source>A river crossing</source>
        <translation>过河</translation>
    </message>
    <message>
        <source>The cheapest path goes round by the road and the bridge, not straight through the water.</source>
        <translation>最省路径绕道走大路和桥，而不是直接蹚水。</translation>
    </message>
    <message>
        <source>Hills on hexes</source>
        <translation>六边形格上的山丘</translation>
    </message>
    <message>
        <source>Six neighbours, each one move away. The path keeps to the valley.</source>
        <translation>六个邻居，都是一步之遥。路径沿着山谷走。</translation>
    </message>
    <message>
        <source>Ledges and a teleporter</source>
        <translation>台坎与传送门</translation>
    </message>
    <message>
        <source>The way down is short. Swap the start and the goal, and the only way back up is the teleporter.</source>
        <translation>下去的路很短。交换起点和终点后，要回到上面只能走传送门。</translation>
    </message>
    <message>
        <source>Export the worked answer</source>
        <translation>导出解题过程</translation>
    </message>
    <message>
        <source>-answer</source>
        <translation>-解题过程</translation>
    </message>
    <message>
        <source>PowerPoint deck</source>
        <translation>PowerPoint 演示文稿</translation>
    </message>
    <message>
        <source>Writing the worked answer</source>
        <translation>正在写入解题过程</translation>
    </message>
    <message>
        <source>S&amp;teps as slides…</source>
        <translation>步骤转幻灯片(&amp;T)…</translation>
    </message>
    <message>
        <source>Add a slide for each step of a stretch of the search</source>
        <translation>为一段搜索中的每一步添加一张幻灯片</translation>
    </message>
    <message>
        <source>Worked answe&amp;r…</source>
        <translation>解题过程(&amp;R)…</translation>
    </message>
    <message>
        <source>Export the question, the table of steps, the search tree and the result</source>
        <translation>导出题目、步骤表、搜索树和结果</translation>
    </message>
    <message>
        <source>Maps, graphs and levels (*.%1)</source>
        <translation>地图、图和关卡 (*.%1)</translation>
    </message>
    <message>
        <source>New grap&amp;h</source>
        <translation>新建图(&amp;H)</translation>
    </message>
    <message>
        <source>Start an empty graph of nodes and edges</source>
        <translation>新建一张由节点和边组成的空白图</translation>
    </message>
    <message>
        <source>Untitled graph</source>
        <translation>未命名的图</translation>
    </message>
    <message>
        <source>Open an &amp;example</source>
        <translation>打开示例(&amp;E)</translation>
    </message>
    <message>
        <source>Lift the fog</source>
        <translation>驱散迷雾</translation>
    </message>
    <message>
        <source>Export the walks in fog</source>
        <translation>导出迷雾中的行走</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>SVG 图片</translation>
    </message>
    <message>
        <source>Fog of war</source>
        <translation>战争迷雾</translation>
    </message>
    <message>
        <source>Send an agent that knows only what it has seen, and compare A* with D* Lite</source>
        <translation>派出一个只知道自己所见的智能体，比较 A* 和 D* Lite</translation>
    </message>
    <message>
        <source>Export the walks in fog…</source>
        <translation>导出迷雾中的行走…</translation>
    </message>
    <message>
        <source>Save both walks as a picture</source>
        <translation>把两次行走保存为图片</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>打开时</translation>
    </message>
    <message>
        <source>Undo history</source>
        <translation>撤销历史</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检视器</translation>
    </message>
    <message>
        <source>The chosen cell&apos;s state, G, H and F</source>
        <translation>选定格子的状态、G、H 和 F</translation>
    </message>
    <message>
        <source>The cells that are waiting, in the order they will be taken</source>
        <translation>正在等候的格子，按将被取出的顺序排列</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>搜索树</translation>
    </message>
    <message>
        <source>Every way that the search has tried, as a tree</source>
        <translation>搜索试过的所有走法，画成一棵树</translation>
    </message>
    <message>
        <source>The algorithm, with the current line lit</source>
        <translation>算法，当前行高亮显示</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Answers about the path and the heuristic</source>
        <translation>关于路径和启发函数的解答</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Every setting of the search</source>
        <translation>搜索的全部设置</translation>
    </message>
    <message>
        <source>The figures of searches side by side</source>
        <translation>并排搜索的各项数据</translation>
    </message>
    <message>
        <source>Moments</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>Key moments and bookmarks</source>
        <translation>关键时刻和书签</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>测验</translation>
    </message>
    <message>
        <source>Work the search by hand</source>
        <translation>手工推演搜索</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Each terrain&apos;s name, colour and cost</source>
        <translation>每种地形的名称、颜色和代价</translation>
    </message>
    <message>
        <source>The start, the goals, and all else that has a place and a name</source>
        <translation>起点、终点，以及其他一切有位置和名称的东西</translation>
    </message>
    <message>
        <source>Level check</source>
        <translation>关卡检查</translation>
    </message>
    <message>
        <source>Regions that cannot be reached, choke points and other findings</source>
        <translation>无法到达的区域、咽喉点及其他发现</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>The map&apos;s pairs of start and goal</source>
        <translation>地图的各对起点和终点</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Every step that can be undone</source>
        <translation>所有可撤销的步骤</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>小地图</translation>
    </message>
    <message>
        <source>The whole map, for finding your way around it</source>
        <translation>整张地图，便于定位</translation>
    </message>
    <message>
        <source>What the selected unit does, and why it steers as it does</source>
        <translation>所选单位在做什么，以及它为何这样转向</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>行为</translation>
    </message>
    <message>
        <source>The selected unit&apos;s behaviour tree, to watch and to edit</source>
        <translation>观察并编辑所选单位的行为树</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Avoidance, planning, and how units react to a blocked path</source>
        <translation>避让、规划，以及单位如何应对受阻的路径</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>门</translation>
    </message>
    <message>
        <source>The timing of each door and obstacle</source>
        <translation>每扇门和每个障碍物的时间设置</translation>
    </message>
    <message>
        <source>Check level</source>
        <translation>检查关卡</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Back to the search</source>
        <translation>返回搜索</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>Open the manual, which needs no network</source>
        <translation>打开手册，无需联网</translation>
    </message>
    <message>
        <source>My own map</source>
        <translation>我的地图</translation>
    </message>
    <message>
        <source>This copy is yours to change. The lesson waits in its own tab.</source>
        <translation>这份副本可以随意修改。原来的课还在它自己的标签页里。</translation>
    </message>
    <message>
        <source>Quiz me</source>
        <translation>考考我</translation>
    </message>
    <message>
        <source>Try it on my own</source>
        <translation>自己试试</translation>
    </message>
    <message>
        <source>&amp;Try it on my own</source>
        <translation>自己试试(&amp;T)</translation>
    </message>
    <message>
        <source>Open a copy of this map and search, with the tools to change them</source>
        <translation>打开这张地图和搜索的副本，并提供修改它们的工具</translation>
    </message>
    <message>
        <source>Choose a lesson</source>
        <translation>选择一课</translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>第 %1 课，共 %2 课</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Open lesson %1 of the course</source>
        <translation>打开课程的第 %1 课</translation>
    </message>
    <message>
        <source>&amp;Go on where I left off</source>
        <translation>从上次停下处继续(&amp;G)</translation>
    </message>
    <message>
        <source>Open the first lesson that is still to be finished</source>
        <translation>打开第一节尚未学完的课</translation>
    </message>
    <message>
        <source>&amp;Clear my ticks</source>
        <translation>清除完成标记(&amp;C)</translation>
    </message>
    <message>
        <source>Forget which lessons are finished, and where each was left</source>
        <translation>忘掉哪些课已学完，以及每课学到了哪里</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>演练</translation>
    </message>
    <message>
        <source>Ti&amp;dy the graph&apos;s layout</source>
        <translation>整理图的布局(&amp;D)</translation>
    </message>
    <message>
        <source>Place every node afresh, so that edges are short and cross little</source>
        <translation>重新摆放所有节点，让边更短、交叉更少</translation>
    </message>
    <message>
        <source>Take &amp;H from straight-line distance</source>
        <translation>按直线距离设定 H(&amp;H)</translation>
    </message>
    <message>
        <source>Give each node its distance to the goal as drawn, at a scale that never overestimates</source>
        <translation>把每个节点在画面上到终点的距离作为它的 H，并按比例缩放到绝不高估</translation>
    </message>
    <message>
        <source>Take H from distance</source>
        <translation>按距离设定 H</translation>
    </message>
    <message>
        <source>Clear the t&amp;yped H</source>
        <translation>清除手填的 H(&amp;Y)</translation>
    </message>
    <message>
        <source>Nodes go back to 0, and cells to the automatic H</source>
        <translation>节点恢复为 0，格子恢复为自动计算的 H</translation>
    </message>
    <message>
        <source>Clear the typed H</source>
        <translation>清除手填的 H</translation>
    </message>
    <message>
        <source>&amp;Run or pause</source>
        <translation>运行或暂停(&amp;R)</translation>
    </message>
    <message>
        <source>Ties, reopening, a step limit, your own heuristic, and a course&apos;s conventions</source>
        <translation>平局、重新开放、步数上限、自定义启发函数，以及课程的约定</translation>
    </message>
    <message>
        <source>R&amp;un to</source>
        <translation>运行到(&amp;U)</translation>
    </message>
    <message>
        <source>Cop&amp;y the steps as a table</source>
        <translation>把步骤复制为表格(&amp;Y)</translation>
    </message>
    <message>
        <source>Put the open list after each step on the clipboard, as an exam&apos;s answer has it</source>
        <translation>按考试答案的写法，把每一步之后的开放列表放到剪贴板</translation>
    </message>
    <message>
        <source>1 node</source>
        <translation>1 个节点</translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation>%1 个节点</translation>
    </message>
    <message>
        <source>1 edge</source>
        <translation>1 条边</translation>
    </message>
    <message>
        <source>%1 edges</source>
        <translation>%1 条边</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>边</translation>
    </message>
    <message>
        <source>Type H</source>
        <translation>填写 H</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为何？</translation>
    </message>
    <message>
        <source>Add goal</source>
        <translation>加终点</translation>
    </message>
    <message>
        <source>Tidy up</source>
        <translation>整理</translation>
    </message>
    <message>
        <source>H from distance</source>
        <translation>按距离设 H</translation>
    </message>
    <message>
        <source>Size </source>
        <translation>大小 </translation>
    </message>
    <message>
        <source>Paint over walls</source>
        <translation>涂盖墙</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>单向</translation>
    </message>
    <message>
        <source>&amp;Plan for the next unit type</source>
        <translation>为下一种单位类型规划(&amp;P)</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Follow a lesson</source>
        <translation>跟着课程学习</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Edit the map, with its path on show</source>
        <translation>编辑地图，同时显示它的路径</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Step through the search, and ask why</source>
        <translation>逐步查看搜索，并追问为什么</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>Make a deck from moments of the search</source>
        <translation>用搜索中的时刻制作演示文稿</translation>
    </message>
    <message>
        <source>Export a web page</source>
        <translation>导出网页</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>Export the course as web pages</source>
        <translation>把课程导出为网页</translation>
    </message>
    <message>
        <source>Web page…</source>
        <translation>网页…</translation>
    </message>
    <message>
        <source>Export the slides as one page that readers can scrub and question</source>
        <translation>把幻灯片导出为一个网页，读者可以拖动回看并追问</translation>
    </message>
    <message>
        <source>The course as web pages…</source>
        <translation>课程网页…</translation>
    </message>
    <message>
        <source>Write every lesson, and an index, into a folder</source>
        <translation>把每一课和目录写入一个文件夹</translation>
    </message>
    <message>
        <source>Graphviz graph</source>
        <translation>Graphviz 图</translation>
    </message>
    <message>
        <source>List of edges</source>
        <translation>边列表</translation>
    </message>
    <message>
        <source>Graph as JSON</source>
        <translation>JSON 格式的图</translation>
    </message>
    <message>
        <source>a graph can be written only to a file that ends in %1</source>
        <translation>图只能写入以 %1 结尾的文件</translation>
    </message>
    <message>
        <source>the typed H</source>
        <translation>手填的 H</translation>
    </message>
    <message>
        <source>a DOT file begins with graph or digraph</source>
        <translation>DOT 文件应以 graph 或 digraph 开头</translation>
    </message>
    <message>
        <source>the DOT is damaged: an edge of a digraph is written -&gt;, not --</source>
        <translation>DOT 已损坏：digraph 的边应写作 -&gt;，而不是 --</translation>
    </message>
    <message>
        <source>the DOT is damaged: -&gt; needs a file that begins with digraph</source>
        <translation>DOT 已损坏：-&gt; 只能用于以 digraph 开头的文件</translation>
    </message>
    <message>
        <source>subgraphs may lie at most %1 deep</source>
        <translation>子图最多嵌套 %1 层</translation>
    </message>
    <message>
        <source>the DOT is damaged or cut short: it ends before its closing }</source>
        <translation>DOT 已损坏或不完整：还没到结尾的 } 就结束了</translation>
    </message>
    <message>
        <source>a second graph begins here; give each a file of its own</source>
        <translation>这里开始了第二张图；请把每张图单独放进一个文件</translation>
    </message>
    <message>
        <source>the DOT is damaged: “%1” cannot stand here</source>
        <translation>DOT 已损坏：“%1”不能出现在这里</translation>
    </message>
    <message>
        <source>%1 should be a number such as 2 or 0.5, not “%2”</source>
        <translation>%1 应是 2 或 0.5 这样的数，而不是“%2”</translation>
    </message>
    <message>
        <source>two nodes are called “%1”: this one, and one on line %2 that has another h or pos</source>
        <translation>有两个节点都叫“%1”：这一个，以及第 %2 行 h 或 pos 不同的那一个</translation>
    </message>
    <message>
        <source>The file only numbers its nodes, so their labels are their names.</source>
        <translation>文件中的节点只有编号，所以用它们的标签作为名称。</translation>
    </message>
    <message>
        <source>pos should be two numbers, such as &quot;3,4&quot;, not “%1”</source>
        <translation>pos 应是两个数，例如 &quot;3,4&quot;，而不是“%1”</translation>
    </message>
    <message>
        <source>An edge whose label is not just a number, such as “%1” on line %2, costs 1.</source>
        <translation>标签不是纯数字的边（例如第 %2 行的“%1”），代价为 1。</translation>
    </message>
    <message>
        <source>the DOT is damaged: the %1 here is never closed</source>
        <translation>DOT 已损坏：这里的 %1 没有闭合</translation>
    </message>
    <message>
        <source>the mark in the cost “%1” could stand for thousands or for decimals; write decimals with a point, and thousands with no mark</source>
        <translation>代价“%1”中的符号既可能是千位分隔符，也可能是小数点；小数请用句点，千位不要加符号</translation>
    </message>
    <message>
        <source>this edge has no cost</source>
        <translation>这条边没有代价</translation>
    </message>
    <message>
        <source>the cost should be a number such as 2 or 0.5, not “%1”</source>
        <translation>代价应是 2 或 0.5 这样的数，而不是“%1”</translation>
    </message>
    <message>
        <source>no edge stands under this heading</source>
        <translation>这个表头下没有任何边</translation>
    </message>
    <message>
        <source>No column is headed cost, so every edge costs 1.</source>
        <translation>没有表头为 cost 的列，所以每条边的代价都是 1。</translation>
    </message>
    <message>
        <source>a quotation mark is not closed on this line</source>
        <translation>这一行有一个引号没有闭合</translation>
    </message>
    <message>
        <source>this row has more values than the heading has names; put a name or a number that holds “%1” in quotation marks</source>
        <translation>这一行的值比表头的列名多；含有“%1”的名称或数字请放在引号里</translation>
    </message>
    <message>
        <source>this row is no edge: it needs a node under “%1” and another under “%2”</source>
        <translation>这一行不是一条边：“%1”列和“%2”列下各需要一个节点</translation>
    </message>
    <message>
        <source>a list of edges needs the heading from,to,cost</source>
        <translation>边列表需要表头 from,to,cost</translation>
    </message>
    <message>
        <source>the graph has no edges to list</source>
        <translation>图中没有可列出的边</translation>
    </message>
    <message>
        <source>the places of the nodes</source>
        <translation>节点的位置</translation>
    </message>
    <message>
        <source>the nodes that have no edge</source>
        <translation>没有边的节点</translation>
    </message>
    <message>
        <source>the cost %1 is negative; an edge must cost 0 or more</source>
        <translation>代价 %1 是负数；边的代价必须大于或等于 0</translation>
    </message>
    <message>
        <source>the cost %1 is over the limit of %L2</source>
        <translation>代价 %1 超过了上限 %L2</translation>
    </message>
    <message>
        <source>the H of %1 is negative; it must be 0 or more</source>
        <translation>值为 %1 的 H 是负数；它必须大于或等于 0</translation>
    </message>
    <message>
        <source>the H of %1 is over the limit of %L2</source>
        <translation>值为 %1 的 H 超过了上限 %L2</translation>
    </message>
    <message>
        <source>a node needs a name</source>
        <translation>节点需要一个名称</translation>
    </message>
    <message>
        <source>a node&apos;s name may have at most %1 characters</source>
        <translation>节点的名称最多 %1 个字符</translation>
    </message>
    <message>
        <source>the name “%1” is not in UTF-8; save the file in that encoding</source>
        <translation>名称“%1”不是 UTF-8 编码；请用该编码保存文件</translation>
    </message>
    <message>
        <source>two nodes are called “%1”</source>
        <translation>有两个节点都叫“%1”</translation>
    </message>
    <message>
        <source>there is no node “%1”</source>
        <translation>没有节点“%1”</translation>
    </message>
    <message>
        <source>a node&apos;s place must lie within %L1 of 0,0</source>
        <translation>节点的位置与 0,0 相距不能超过 %L1</translation>
    </message>
    <message>
        <source>“%1” and “%2” are both named as the start; a search has one</source>
        <translation>“%1”和“%2”都被指定为起点；一次搜索只有一个起点</translation>
    </message>
    <message>
        <source>The file marks no start, so it is %1 unless you choose another.</source>
        <translation>文件没有标出起点，所以取 %1，除非你另选一个。</translation>
    </message>
    <message>
        <source>The file marks no goal, so it is %1 unless you choose another.</source>
        <translation>文件没有标出终点，所以取 %1，除非你另选一个。</translation>
    </message>
    <message>
        <source>the graph is over the limit of %L1 nodes and %L2 edges</source>
        <translation>图超过了 %L1 个节点和 %L2 条边的上限</translation>
    </message>
    <message>
        <source>the file is over the limit of %1 MB for a graph</source>
        <translation>文件超过了图文件 %1 MB 的上限</translation>
    </message>
    <message>
        <source>this is a path or a list of cells, not a map; open the map that it belongs to and drop this onto it, or run pathglass audit MAP LOG</source>
        <translation>这是一条路径或一份格子列表，不是地图；请打开它所属的地图并把它拖到上面，或运行 pathglass audit MAP LOG</translation>
    </message>
    <message>
        <source>this is a trace of a search, not a map; open the map that was searched and drop this onto it, or run pathglass audit MAP LOG</source>
        <translation>这是一次搜索的轨迹，不是地图；请打开所搜索的地图并把它拖到上面，或运行 pathglass audit MAP LOG</translation>
    </message>
    <message>
        <source>this is a graph&apos;s list of edges, not a map; to open it as a graph, part its columns by commas and head them from,to,cost</source>
        <translation>这是图的边列表，不是地图；要把它作为图打开，请用逗号分隔各列，并加上表头 from,to,cost</translation>
    </message>
    <message>
        <source>the log is over the limit of %1 steps, or of %2 kinds of line</source>
        <translation>日志超过了 %1 步或 %2 种行的上限</translation>
    </message>
    <message>
        <source>this is not text; a log is what the program printed, saved as plain text</source>
        <translation>这不是文本；日志是程序输出的内容，应保存为纯文本</translation>
    </message>
    <message>
        <source>it lists no nodes of this graph; print the name of each node that is expanded, on a line of its own</source>
        <translation>其中没有列出这张图的任何节点；请输出每个被扩展节点的名称，每个一行</translation>
    </message>
    <message>
        <source>it lists no cells; print each cell that is expanded, as x,y on a line of its own</source>
        <translation>其中没有列出任何格子；请按 x,y 的形式输出每个被扩展的格子，每个一行</translation>
    </message>
    <message>
        <source>there are more files than the limit of %1 logs</source>
        <translation>文件数超过了 %1 份日志的上限</translation>
    </message>
    <message>
        <source>there are no logs in this folder</source>
        <translation>这个文件夹里没有日志</translation>
    </message>
    <message>
        <source>this reads as a list of expansions, and those are judged only for A*, Dijkstra, breadth-first, greedy and depth-first search. Give the program&apos;s path instead</source>
        <translation>这看起来是一份扩展列表，而扩展列表只能按 A*、Dijkstra、广度优先、贪心和深度优先搜索来评判。请改为提供程序找到的路径</translation>
    </message>
    <message>
        <source>its name holds several numbers; name it after its sheet, as in 017.csv</source>
        <translation>它的名称中有多个数字；请按它的题单命名，例如 017.csv</translation>
    </message>
    <message>
        <source>the homework has no map numbered %1</source>
        <translation>作业中没有编号为 %1 的地图</translation>
    </message>
    <message>
        <source>its name holds no number; name it after its sheet, as in 017.csv</source>
        <translation>它的名称中没有数字；请按它的题单命名，例如 017.csv</translation>
    </message>
    <message>
        <source>To judge a log, place the start and the goal that the program was given.</source>
        <translation>要评判日志，请先放置程序所用的起点和终点。</translation>
    </message>
    <message>
        <source>The search cannot run here with these settings, so no log of it can be judged.</source>
        <translation>按这些设置，搜索无法在这里运行，所以无法评判它的日志。</translation>
    </message>
    <message>
        <source>A path at any angle cannot be judged, only one that is made of moves.</source>
        <translation>任意角度的路径无法评判，只能评判由一次次移动组成的路径。</translation>
    </message>
    <message>
        <source>The start is blocked, so there is no search to judge a log by.</source>
        <translation>起点被阻挡，所以没有可用来评判日志的搜索。</translation>
    </message>
    <message>
        <source>this is no homework folder: it holds no map named like 001.pathglass</source>
        <translation>这不是作业文件夹：其中没有名称形如 001.pathglass 的地图</translation>
    </message>
    <message>
        <source>“%1” cannot be started. Check that it exists and may be run; a script needs its interpreter before it, as in python3 solver.py.</source>
        <translation>无法启动“%1”。请检查它是否存在且可以运行；脚本前面要写上解释器，例如 python3 solver.py。</translation>
    </message>
    <message>
        <source>a graph cannot have this</source>
        <translation>图不能有这一项</translation>
    </message>
    <message>
        <source>this should have exactly one of: %1</source>
        <translation>这里应恰好有以下之一：%1</translation>
    </message>
    <message>
        <source>this should be “wall”, or a cost from 0.01 to 1000</source>
        <translation>这里应是“wall”，或 0.01 到 1000 之间的代价</translation>
    </message>
    <message>
        <source>a task needs at least one check</source>
        <translation>任务至少需要一项检查</translation>
    </message>
    <message>
        <source>a question needs at least one right answer</source>
        <translation>问题至少需要一个正确答案</translation>
    </message>
    <message>
        <source>this should be a cell and its H, such as [3, 4, 7.5]</source>
        <translation>这里应是一个格子及其 H，例如 [3, 4, 7.5]</translation>
    </message>
    <message>
        <source>at most %L1 cells can have a typed H</source>
        <translation>最多只能有 %L1 个格子带手填的 H</translation>
    </message>
    <message>
        <source>a preset can set only %1</source>
        <translation>预设只能设置 %1</translation>
    </message>
    <message>
        <source>this is not a preset, which is a JSON object with “preset” and “settings”</source>
        <translation>这不是预设；预设是含有“preset”和“settings”的 JSON 对象</translation>
    </message>
    <message>
        <source>a preset holds only “preset”, “settings” and “algorithms”</source>
        <translation>预设只能包含“preset”、“settings”和“algorithms”</translation>
    </message>
    <message>
        <source>the algorithms are %1</source>
        <translation>可用的算法有 %1</translation>
    </message>
    <message>
        <source>Berkeley CS188</source>
        <translation>伯克利 CS188</translation>
    </message>
    <message>
        <source>Russell and Norvig</source>
        <translation>Russell 和 Norvig</translation>
    </message>
    <message>
        <source>preset must be one of %1, or a file, not “%2”</source>
        <translation>preset 必须是 %1 之一或一个文件，不能是“%2”</translation>
    </message>
    <message>
        <source>order must list directions from %1, each at most once, not “%2”</source>
        <translation>order 必须列出 %1 中的方向，每个最多一次，不能是“%2”</translation>
    </message>
    <message>
        <source>Steps of the log and of the reference</source>
        <translation>日志与参考搜索的步骤</translation>
    </message>
    <message>
        <source>First wrong move</source>
        <translation>首次错误移动</translation>
    </message>
    <message>
        <source>First wrong step</source>
        <translation>首个错误步骤</translation>
    </message>
    <message>
        <source>%1 right moves</source>
        <translation>%1 次移动正确</translation>
    </message>
    <message>
        <source>%1 right steps</source>
        <translation>%1 步正确</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>There is nothing to ask</source>
        <translation>没有可问的问题</translation>
    </message>
    <message>
        <source>This search has no step that takes from its open list.</source>
        <translation>这次搜索没有任何一步从开放列表中取出格子。</translation>
    </message>
    <message>
        <source>Which cell is taken next?</source>
        <translation>接下来取出哪个格子？</translation>
    </message>
    <message>
        <source>Click the room&apos;s answer, or press Q to reveal it.</source>
        <translation>点击大家给出的答案，或按 Q 揭晓。</translation>
    </message>
    <message>
        <source>Not quite: %1 was next</source>
        <translation>不太对：下一个是 %1</translation>
    </message>
    <message>
        <source>%1 was next</source>
        <translation>下一个是 %1</translation>
    </message>
    <message>
        <source>Right: %1 was next</source>
        <translation>正确：下一个是 %1</translation>
    </message>
    <message>
        <source>Right, it was a tie, which %1 won</source>
        <translation>正确，这是平局，胜出的是 %1</translation>
    </message>
    <message>
        <source>an animation cannot be cropped</source>
        <translation>动画不能裁剪</translation>
    </message>
    <message>
        <source>a PPTX cannot be cropped, because its slides share one size</source>
        <translation>PPTX 不能裁剪，因为它的所有幻灯片大小相同</translation>
    </message>
    <message>
        <source>Fog of war, at move %1</source>
        <translation>战争迷雾，第 %1 次移动</translation>
    </message>
    <message>
        <source>Homework: %1</source>
        <translation>作业：%1</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>姓名：</translation>
    </message>
    <message>
        <source>Give the path that this search finds, from the start to the goal.</source>
        <translation>写出这次搜索找到的从起点到终点的路径。</translation>
    </message>
    <message>
        <source>Its cost:</source>
        <translation>路径的代价：</translation>
    </message>
    <message>
        <source>Room for your working</source>
        <translation>演算区</translation>
    </message>
    <message>
        <source>Give the cells in the order that the search takes them.</source>
        <translation>按搜索取出的顺序写出各个格子。</translation>
    </message>
    <message>
        <source>You may not need all the room.</source>
        <translation>空位不一定都要用到。</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>Path: %1. It costs %2.</source>
        <translation>路径：%1。代价是 %2。</translation>
    </message>
    <message>
        <source>this is a file, and homework needs a folder</source>
        <translation>这是一个文件，而作业需要文件夹</translation>
    </message>
    <message>
        <source>it already holds %1, and homework replaces nothing. Choose a new folder.</source>
        <translation>其中已有 %1，而作业不会覆盖任何内容。请选择一个新文件夹。</translation>
    </message>
    <message>
        <source>Homework needs a folder to go in.</source>
        <translation>作业需要一个文件夹来存放。</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>无法创建文件夹</translation>
    </message>
    <message>
        <source>A graph of %1 nodes and %2 edges.</source>
        <translation>一张有 %1 个节点和 %2 条边的图。</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>以及另外 %1 个</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>%1 个在等候</translation>
    </message>
    <message>
        <source>Close-up of the step</source>
        <translation>本步特写</translation>
    </message>
    <message>
        <source>Title slide</source>
        <translation>标题幻灯片</translation>
    </message>
    <message>
        <source>Text slide</source>
        <translation>文字幻灯片</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Table of steps</source>
        <translation>步骤表</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>expanded</source>
        <translation>已扩展</translation>
    </message>
    <message>
        <source>cost of the path</source>
        <translation>路径的代价</translation>
    </message>
    <message>
        <source>cells expanded</source>
        <translation>已扩展的格子</translation>
    </message>
    <message>
        <source>on the open list</source>
        <translation>在开放列表中</translation>
    </message>
    <message>
        <source>cost so far</source>
        <translation>已花代价</translation>
    </message>
    <message>
        <source>guess of the rest</source>
        <translation>剩余估计</translation>
    </message>
    <message>
        <source>from the start</source>
        <translation>从起点算起</translation>
    </message>
    <message>
        <source>Cost of the path</source>
        <translation>路径的代价</translation>
    </message>
    <message>
        <source>&lt;b&gt;%1.&lt;/b&gt; %2</source>
        <translation>&lt;b&gt;%1。&lt;/b&gt;%2</translation>
    </message>
    <message>
        <source>… %1 more</source>
        <translation>… 另有 %1 个</translation>
    </message>
    <message>
        <source>Length of the open list, at most %1</source>
        <translation>开放列表的长度，最大为 %1</translation>
    </message>
    <message>
        <source>Learn pathfinding</source>
        <translation>学习寻路</translation>
    </message>
    <message>
        <source>This task changes the map, which a web page cannot do. Open the lesson in Pathglass to try it.</source>
        <translation>这个任务要修改地图，而网页做不到。请在 Pathglass 中打开这一课来尝试。</translation>
    </message>
    <message>
        <source>This search is long, so the page holds %1 of its %2 steps.</source>
        <translation>这次搜索较长，所以网页只收录了 %2 步中的 %1 步。</translation>
    </message>
    <message>
        <source>The map is large, so only cells along the path are explained.</source>
        <translation>地图较大，所以只解释路径沿途的格子。</translation>
    </message>
    <message>
        <source>Next lesson: %1</source>
        <translation>下一课：%1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一页：%1</translation>
    </message>
    <message>
        <source>&lt;b&gt;%1&lt;/b&gt; of %2</source>
        <translation>&lt;b&gt;%1&lt;/b&gt; / %2</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>最后一步</translation>
    </message>
    <message>
        <source>Choose from a list</source>
        <translation>从列表中选择</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Click or tap the picture to see the sums. The arrow keys step the search.</source>
        <translation>点击或轻触图片可查看算式。用方向键逐步查看搜索。</translation>
    </message>
    <message>
        <source>This page needs JavaScript.</source>
        <translation>此网页需要 JavaScript。</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>全部课程</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language, as HTML writes it</comment>
        <translation>zh-CN</translation>
    </message>
    <message>
        <source>Work %1 by hand, from %2 to %3</source>
        <translation>手工推演 %1，从 %2 到 %3</translation>
    </message>
    <message>
        <source>Work %1 by hand, from %2</source>
        <translation>手工推演 %1，从 %2 出发</translation>
    </message>
    <message>
        <source>Path: %1, at a cost of %2.</source>
        <translation>路径：%1，代价为 %2。</translation>
    </message>
    <message>
        <source>Order of expansion: %1.</source>
        <translation>扩展顺序：%1。</translation>
    </message>
    <message>
        <source>a worked answer holds at most %1 steps, and this search takes %2</source>
        <translation>解题过程最多容纳 %1 步，而这次搜索有 %2 步</translation>
    </message>
    <message>
        <source>The open list, step by step</source>
        <translation>每一步的开放列表</translation>
    </message>
    <message>
        <source>The open list, continued</source>
        <translation>开放列表（续）</translation>
    </message>
    <message>
        <source>The search tree</source>
        <translation>搜索树</translation>
    </message>
    <message>
        <source>A page has room for a graph of %1 nodes, and this one has %2.</source>
        <translation>一页最多放得下 %1 个节点的图，而这张图有 %2 个。</translation>
    </message>
    <message>
        <source>Walking…</source>
        <translation>正在行走…</translation>
    </message>
    <message>
        <source>Each agent knows only what it has seen. When that spoils its plan, A* starts again from nothing, and D* Lite mends its last search.</source>
        <translation>每个智能体只知道自己见过的东西。当新的发现打乱规划时，A* 从头再来，而 D* Lite 修补上一次的搜索。</translation>
    </message>
    <message>
        <source>&lt;b&gt;Move %1.&lt;/b&gt; %2</source>
        <translation>&lt;b&gt;第 %1 次移动。&lt;/b&gt;%2</translation>
    </message>
    <message>
        <source>Expanded so far by %1</source>
        <translation>%1 的累计扩展数</translation>
    </message>
    <message>
        <source>Drag to scrub. A diamond is a new plan.</source>
        <translation>拖动以回看。菱形表示一次新的规划。</translation>
    </message>
    <message>
        <source>It takes %1 a path.</source>
        <translation>每条路径用时 %1。</translation>
    </message>
    <message>
        <source>under 1 µs</source>
        <translation>不到 1 微秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>under 1 ms</source>
        <translation>不到 1 毫秒</translation>
    </message>
    <message>
        <source>Each node shows its guess, and then the true cost.</source>
        <translation>每个节点先显示估计值，再显示真实代价。</translation>
    </message>
    <message>
        <source>A graph holds at most %L1 nodes and %L2 edges.</source>
        <translation>一张图最多容纳 %L1 个节点和 %L2 条边。</translation>
    </message>
    <message>
        <source>another node is called “%1”</source>
        <translation>已有另一个节点叫“%1”</translation>
    </message>
    <message>
        <source>H is the distance to a goal, so place a goal first.</source>
        <translation>H 是到终点的距离，所以请先放置终点。</translation>
    </message>
    <message>
        <source>a folder for the maps cannot be made: %1</source>
        <translation>无法创建存放地图的文件夹：%1</translation>
    </message>
    <message>
        <source>A hunt judges whole paths from cell to cell: it takes no any-angle search, smoothing, larger agent, nearest cell or step limit.</source>
        <translation>查错评判的是逐格移动的完整路径：不支持任意角度搜索、平滑、更大的单位、前往最近的格子或步数上限。</translation>
    </message>
    <message>
        <source>the typed H of 1 cell</source>
        <translation>1 个格子的手填 H</translation>
    </message>
    <message>
        <source>the typed H of %1 cells</source>
        <translation>%1 个格子的手填 H</translation>
    </message>
    <message>
        <source>The log has no such step</source>
        <translation>日志中没有这一步</translation>
    </message>
    <message>
        <source>The program took %1</source>
        <translation>程序取出了 %1</translation>
    </message>
    <message>
        <source>By its numbers, %1 looked no better</source>
        <translation>按它的数值，%1 看起来并不更好</translation>
    </message>
    <message>
        <source>It passed over %1</source>
        <translation>它跳过了 %1</translation>
    </message>
    <message>
        <source>A right search has ended by now</source>
        <translation>正确的搜索此时已经结束</translation>
    </message>
    <message>
        <source>A right search takes %1</source>
        <translation>正确的搜索会取出 %1</translation>
    </message>
    <message>
        <source>%2 was waiting with a lower %1</source>
        <translation>%2 正在等候，且 %1 更小</translation>
    </message>
    <message>
        <source>The true numbers of %1</source>
        <translation>%1 的真实数值</translation>
    </message>
    <message>
        <source>%1 found a cheaper way in, from %2</source>
        <translation>%1找到了更省的走法，来自 %2</translation>
    </message>
    <message>
        <source>G %1 → %2</source>
        <translation>G %1 → %2</translation>
    </message>
    <message>
        <source>A cheapest path costs</source>
        <translation>最省路径的代价</translation>
    </message>
    <message>
        <source>Its path costs</source>
        <translation>它的路径的代价</translation>
    </message>
    <message>
        <source>There is no path</source>
        <translation>没有路径</translation>
    </message>
    <message>
        <source>It gives no whole, legal path</source>
        <translation>它没有给出完整、合法的路径</translation>
    </message>
    <message>
        <source>A cheapest way on is by %1</source>
        <translation>接下来经过 %1 是一种最省的走法</translation>
    </message>
    <message>
        <source>Move %1 goes to %2</source>
        <translation>第 %1 次移动走到 %2</translation>
    </message>
    <message>
        <source>A cheapest path</source>
        <translation>一条最省路径</translation>
    </message>
    <message>
        <source>Its path</source>
        <translation>它的路径</translation>
    </message>
    <message>
        <source>From the first wrong move on</source>
        <translation>从首次错误移动起</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考搜索</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>its path</source>
        <translation>它的路径</translation>
    </message>
    <message>
        <source>a cheapest path</source>
        <translation>一条最省路径</translation>
    </message>
    <message>
        <source>with the true numbers</source>
        <translation>标有真实数值</translation>
    </message>
    <message>
        <source>%1, going on by itself</source>
        <translation>%1，自行继续</translation>
    </message>
    <message>
        <source>%1, just before step %2</source>
        <translation>%1，第 %2 步之前的一刻</translation>
    </message>
    <message>
        <source>It ended at step %1</source>
        <translation>它在第 %1 步结束</translation>
    </message>
    <message>
        <source>The reference takes %1</source>
        <translation>参考搜索取出 %1</translation>
    </message>
    <message>
        <source>Move %1.</source>
        <translation>第 %1 次移动。</translation>
    </message>
    <message>
        <source>Step %1.</source>
        <translation>第 %1 步。</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>未到达</translation>
    </message>
    <message>
        <source>Not yet seen</source>
        <translation>尚未看到</translation>
    </message>
    <message>
        <source>Wall, not yet seen</source>
        <translation>墙，尚未看到</translation>
    </message>
    <message>
        <source>Costly, not yet seen</source>
        <translation>高代价，尚未看到</translation>
    </message>
    <message>
        <source>Walked</source>
        <translation>已走过</translation>
    </message>
    <message>
        <source>Its plan</source>
        <translation>它的规划</translation>
    </message>
    <message>
        <source>Expanded for a new plan</source>
        <translation>为新规划而扩展</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Way to the chosen cell</source>
        <translation>通往选定格子的路</translation>
    </message>
    <message>
        <source>Click to type H</source>
        <translation>点击填写 H</translation>
    </message>
    <message>
        <source>Typed H</source>
        <translation>手填的 H</translation>
    </message>
    <message>
        <source>H, then the true cost</source>
        <translation>H，其后是真实代价</translation>
    </message>
    <message>
        <source>+%1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>over the bound</source>
        <translation>超出界限</translation>
    </message>
    <message>
        <source>too far</source>
        <translation>太远</translation>
    </message>
    <message>
        <source>replaced at step %1</source>
        <translation>第 %1 步被取代</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>被取代</translation>
    </message>
    <message>
        <source>beaten at step %1</source>
        <translation>第 %1 步被淘汰</translation>
    </message>
    <message>
        <source>beaten</source>
        <translation>被淘汰</translation>
    </message>
    <message>
        <source>under each name</source>
        <translation>标在名称下方</translation>
    </message>
    <message>
        <source>Added slide %1.</source>
        <translation>已添加第 %1 张幻灯片。</translation>
    </message>
    <message>
        <source>There are now %1 slides.</source>
        <translation>现在有 %1 张幻灯片。</translation>
    </message>
    <message>
        <source>Add a slide</source>
        <translation>添加幻灯片</translation>
    </message>
    <message>
        <source>Slides can be suggested once the search has ended.</source>
        <translation>搜索结束后才能建议幻灯片。</translation>
    </message>
    <message>
        <source>Suggest slides</source>
        <translation>建议幻灯片</translation>
    </message>
    <message>
        <source>There is no search to take steps from.</source>
        <translation>没有可从中选取步骤的搜索。</translation>
    </message>
    <message>
        <source>Steps as slides</source>
        <translation>步骤转幻灯片</translation>
    </message>
    <message>
        <source>Close-ups, with the arithmetic</source>
        <translation>特写，附算式</translation>
    </message>
    <message>
        <source>From step</source>
        <translation>起始步</translation>
    </message>
    <message>
        <source>To step</source>
        <translation>结束步</translation>
    </message>
    <message>
        <source>Add steps as slides</source>
        <translation>把步骤加为幻灯片</translation>
    </message>
    <message>
        <source>This moment</source>
        <translation>此刻</translation>
    </message>
    <message>
        <source>Close-up of this step</source>
        <translation>本步特写</translation>
    </message>
    <message>
        <source>Finding a path</source>
        <translation>寻找路径</translation>
    </message>
    <message>
        <source>What to remember</source>
        <translation>要点回顾</translation>
    </message>
    <message>
        <source>Steps as slides…</source>
        <translation>步骤转幻灯片…</translation>
    </message>
    <message>
        <source>Suggested slides</source>
        <translation>建议的幻灯片</translation>
    </message>
    <message>
        <source>%1 of %2 correct</source>
        <translation>%2 份中 %1 份正确</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>The line that seems to be wrong</source>
        <translation>可能有错的一行</translation>
    </message>
    <message>
        <source>Ignores edge costs</source>
        <translation>忽略边的代价</translation>
    </message>
    <message>
        <source>%1 that charges every edge 1</source>
        <translation>把每条边的代价都算作 1 的 %1</translation>
    </message>
    <message>
        <source>Add each edge&apos;s own cost to G.</source>
        <translation>把每条边自己的代价加到 G 上。</translation>
    </message>
    <message>
        <source>Ignores terrain</source>
        <translation>忽略地形</translation>
    </message>
    <message>
        <source>%1 that charges every cell 1</source>
        <translation>把每个格子的代价都算作 1 的 %1</translation>
    </message>
    <message>
        <source>A move costs its length times the cost of the cell that it enters.</source>
        <translation>一次移动的代价，是它的长度乘以所进入格子的代价。</translation>
    </message>
    <message>
        <source>Never improves a cell</source>
        <translation>从不改进格子</translation>
    </message>
    <message>
        <source>%1 that keeps the first way into a waiting cell</source>
        <translation>对等候中的格子只保留最早走法的 %1</translation>
    </message>
    <message>
        <source>%1 that never improves a waiting cell</source>
        <translation>从不改进等候中格子的 %1</translation>
    </message>
    <message>
        <source>A waiting cell that is seen again gets the new parent and depth.</source>
        <translation>等候中的格子再次被看到时，要换成新的父格和深度。</translation>
    </message>
    <message>
        <source>When a cheaper way into a waiting cell turns up, give the cell that G and that parent.</source>
        <translation>发现通往等候中格子的更省走法时，要把该格子的 G 和父格换成新的。</translation>
    </message>
    <message>
        <source>The line that seems to be missing</source>
        <translation>可能漏掉的一行</translation>
    </message>
    <message>
        <source>Adds H into G</source>
        <translation>把 H 加进了 G</translation>
    </message>
    <message>
        <source>%1 that adds each move to its parent&apos;s F</source>
        <translation>把每次移动的代价加到父格的 F 上的 %1</translation>
    </message>
    <message>
        <source>Add the move to the parent&apos;s G. The number that comes off the queue is F, which includes H.</source>
        <translation>应把移动的代价加到父格的 G 上。从队列中取出的数是 F，其中含有 H。</translation>
    </message>
    <message>
        <source>Leaves out G</source>
        <translation>漏掉了 G</translation>
    </message>
    <message>
        <source>%1 that sorts by H alone</source>
        <translation>只按 H 排序的 %1</translation>
    </message>
    <message>
        <source>Without G in the key, this is greedy search.</source>
        <translation>排序键中没有 G，就成了贪心搜索。</translation>
    </message>
    <message>
        <source>Leaves out H</source>
        <translation>漏掉了 H</translation>
    </message>
    <message>
        <source>%1 that sorts by G alone</source>
        <translation>只按 G 排序的 %1</translation>
    </message>
    <message>
        <source>Without H in the key, the search spreads evenly in every direction.</source>
        <translation>排序键中没有 H，搜索就会向各个方向均匀扩散。</translation>
    </message>
    <message>
        <source>Uses another heuristic</source>
        <translation>用了别的启发函数</translation>
    </message>
    <message>
        <source>%2 that takes H from the heuristic “%1”</source>
        <translation>用启发函数“%1”计算 H 的 %2</translation>
    </message>
    <message>
        <source>The heuristic asked for is “%1”.</source>
        <translation>要求使用的启发函数是“%1”。</translation>
    </message>
    <message>
        <source>The search asked for makes no guess.</source>
        <translation>要求的搜索不做任何估计。</translation>
    </message>
    <message>
        <source>Diagonals cost 1</source>
        <translation>斜走代价为 1</translation>
    </message>
    <message>
        <source>%1 that charges a diagonal as a straight move</source>
        <translation>把斜走按直走计算代价的 %1</translation>
    </message>
    <message>
        <source>A diagonal is 14 long where a straight move is 10.</source>
        <translation>直走的长度是 10 时，斜走的长度是 14。</translation>
    </message>
    <message>
        <source>A diagonal is √2 times as long as a straight move.</source>
        <translation>斜走的长度是直走的 √2 倍。</translation>
    </message>
    <message>
        <source>Cuts corners</source>
        <translation>切角</translation>
    </message>
    <message>
        <source>%1 that cuts corners</source>
        <translation>会切角的 %1</translation>
    </message>
    <message>
        <source>A diagonal needs both of the cells beside it to be free.</source>
        <translation>斜走要求两侧的格子都是空地。</translation>
    </message>
    <message>
        <source>A diagonal needs one of the cells beside it to be free.</source>
        <translation>斜走要求两侧的格子至少有一个是空地。</translation>
    </message>
    <message>
        <source>Stale queue</source>
        <translation>队列未更新</translation>
    </message>
    <message>
        <source>%1 that lowers G but leaves the cell where it stood in the queue</source>
        <translation>降低了 G 却不调整格子在队列中位置的 %1</translation>
    </message>
    <message>
        <source>After improving a cell, move it up the queue, or push it again with its new key.</source>
        <translation>改进一个格子后，要把它在队列中前移，或用新的排序键再次入队。</translation>
    </message>
    <message>
        <source>Stops on seeing the goal</source>
        <translation>看到终点就停</translation>
    </message>
    <message>
        <source>%1 that stops on seeing the goal</source>
        <translation>看到终点就停止的 %1</translation>
    </message>
    <message>
        <source>Test for the goal when a cell is taken, and not when it is opened.</source>
        <translation>终点判定应在取出格子时进行，而不是在开放它时。</translation>
    </message>
    <message>
        <source>The line that seems to be in the wrong place</source>
        <translation>可能放错位置的一行</translation>
    </message>
    <message>
        <source>%1 search</source>
        <translation>%1 搜索</translation>
    </message>
    <message>
        <source>The log names %1, and the graph has no such node.</source>
        <translation>日志提到了 %1，但图中没有这个节点。</translation>
    </message>
    <message>
        <source>The log goes to %1, which %2.</source>
        <translation>日志走到了 %1，而它%2。</translation>
    </message>
    <message>
        <source>%3 found a cheaper way into %4, from %5, and lowered its G from %1 to %2.</source>
        <translation>%3找到了从 %5 进入 %4 的更省走法，把它的 G 从 %1 降到了 %2。</translation>
    </message>
    <message>
        <source>The log takes %3, whose true %5 is %1, while %4 waits with %5 %2.</source>
        <translation>日志取出了 %3，它真实的 %5 是 %1，而 %5 为 %2 的 %4 还在等候。</translation>
    </message>
    <message>
        <source>The log takes %3, at a depth of %1, while %4 still waits at a depth of %2.</source>
        <translation>日志取出了深度为 %1 的 %3，而深度为 %2 的 %4 还在等候。</translation>
    </message>
    <message>
        <source>The log takes %3, at a depth of %1, while %4 waits deeper, at %2.</source>
        <translation>日志取出了深度为 %1 的 %3，而更深的 %4 还在等候，深度为 %2。</translation>
    </message>
    <message>
        <source>No tie rule allows that.</source>
        <translation>任何平局规则都不允许这样。</translation>
    </message>
    <message>
        <source>The log gives %1 %2 %3, but its true %2 is %4.</source>
        <translation>日志中 %1 的 %2 是 %3，但它真实的 %2 是 %4。</translation>
    </message>
    <message>
        <source>The log ends before any goal has been seen, while %1 still waits.</source>
        <translation>还没看到任何终点，日志就结束了，而 %1 还在等候。</translation>
    </message>
    <message>
        <source>The log ends, but %1 must be taken before the goal.</source>
        <translation>日志结束了，但 %1 必须先于终点取出。</translation>
    </message>
    <message>
        <source>The log ends, but the goal waits with %3 %1, and %4 with only %2.</source>
        <translation>日志结束了，但等候中的终点的 %3 是 %1，而 %4 只有 %2。</translation>
    </message>
    <message>
        <source>Move %1, from %2 to %3, is the first that no cheapest path makes, and it loses %4.</source>
        <translation>第 %1 次移动（从 %2 到 %3）是第一次不在任何最省路径上的移动，多花了 %4。</translation>
    </message>
    <message>
        <source>A cheapest path goes to %1 instead.</source>
        <translation>一条最省路径会改走 %1。</translation>
    </message>
    <message>
        <source>Move %1, into %2, loses the most: %3.</source>
        <translation>第 %1 次移动（进入 %2）多花得最多：%3。</translation>
    </message>
    <message>
        <source>The path begins at %1, but the start is %2.</source>
        <translation>路径从 %1 开始，但起点是 %2。</translation>
    </message>
    <message>
        <source>It makes %1 moves, where %2 would do.</source>
        <translation>它移动了 %1 次，而 %2 次就够了。</translation>
    </message>
    <message>
        <source>The program gives no path, but there is one.</source>
        <translation>程序没有给出路径，但路径是存在的。</translation>
    </message>
    <message>
        <source>The path ends at %1, which is not a goal.</source>
        <translation>路径止于 %1，而那里不是终点。</translation>
    </message>
    <message>
        <source>Begins elsewhere</source>
        <translation>起点不对</translation>
    </message>
    <message>
        <source>Names an unknown node</source>
        <translation>提到未知节点</translation>
    </message>
    <message>
        <source>Leaves the map</source>
        <translation>走出地图</translation>
    </message>
    <message>
        <source>Enters a wall</source>
        <translation>走进墙里</translation>
    </message>
    <message>
        <source>Repeats a cell</source>
        <translation>重复取出格子</translation>
    </message>
    <message>
        <source>Takes an unseen cell</source>
        <translation>取出未见过的格子</translation>
    </message>
    <message>
        <source>Wrong order</source>
        <translation>顺序错误</translation>
    </message>
    <message>
        <source>Wrong number</source>
        <translation>数值错误</translation>
    </message>
    <message>
        <source>Ends early</source>
        <translation>过早结束</translation>
    </message>
    <message>
        <source>Goes on past the goal</source>
        <translation>到终点后仍继续</translation>
    </message>
    <message>
        <source>Illegal move</source>
        <translation>非法移动</translation>
    </message>
    <message>
        <source>Dearer path</source>
        <translation>路径代价更高</translation>
    </message>
    <message>
        <source>Longer path</source>
        <translation>路径更长</translation>
    </message>
    <message>
        <source>Wrong from the first step.</source>
        <translation>从第一步就错了。</translation>
    </message>
    <message>
        <source>Right until step %1.</source>
        <translation>在第 %1 步之前都正确。</translation>
    </message>
    <message>
        <source>The path begins in the wrong place.</source>
        <translation>路径开始的位置不对。</translation>
    </message>
    <message>
        <source>The path is missing.</source>
        <translation>缺少路径。</translation>
    </message>
    <message>
        <source>The path does not end at a goal.</source>
        <translation>路径没有止于终点。</translation>
    </message>
    <message>
        <source>Not a cheapest path.</source>
        <translation>不是最省路径。</translation>
    </message>
    <message>
        <source>Not the fewest moves.</source>
        <translation>移动次数不是最少。</translation>
    </message>
    <message>
        <source>Move %1 is illegal.</source>
        <translation>第 %1 次移动不合法。</translation>
    </message>
    <message>
        <source>The log begins at %1, but the start is %2.</source>
        <translation>日志从 %1 开始，但起点是 %2。</translation>
    </message>
    <message>
        <source>The log takes %1 again. %2 closed it.</source>
        <translation>日志再次取出了 %1。%2已经关闭了它。</translation>
    </message>
    <message>
        <source>The log takes %1, which no step has opened.</source>
        <translation>日志取出了 %1，但此前没有任何一步开放它。</translation>
    </message>
    <message>
        <source>The log goes on, to %1. %2 ended the search.</source>
        <translation>日志还在继续，走到了 %1。%2已经结束了搜索。</translation>
    </message>
    <message>
        <source>in world units, %1 to a cell</source>
        <translation>以世界单位计（每格 %1）</translation>
    </message>
    <message>
        <source>in world units</source>
        <translation>以世界单位计</translation>
    </message>
    <message>
        <source>with rows before columns</source>
        <translation>先行后列</translation>
    </message>
    <message>
        <source>with y upwards</source>
        <translation>y 轴向上</translation>
    </message>
    <message>
        <source>counting from 1</source>
        <translation>从 1 开始计数</translation>
    </message>
    <message>
        <source>It counts 10 for a straight move and 14 for a diagonal, and was judged so; the costs of paths are the task&apos;s own.</source>
        <translation>它把直走算作 10、斜走算作 14，评判也照此进行；路径的代价仍按任务本身的规则计算。</translation>
    </message>
    <message>
        <source>It fits √2 rounded to %1, and was judged so.</source>
        <translation>它符合把 √2 舍入为 %1 的做法，评判也照此进行。</translation>
    </message>
    <message>
        <source>It rounds H to a whole number.</source>
        <translation>它把 H 舍入为整数。</translation>
    </message>
    <message>
        <source>Its numbers are rounded to whole ones.</source>
        <translation>它的数值都舍入成了整数。</translation>
    </message>
    <message>
        <source>The log was read %1; places are named here as in Pathglass.</source>
        <translation>日志是按“%1”读取的；这里的位置仍按 Pathglass 的方式称呼。</translation>
    </message>
    <message>
        <source>A line just before the wrong step was skipped, as it does not read as a step.</source>
        <translation>紧挨在出错步骤之前的一行被跳过了，因为无法把它读作一个步骤。</translation>
    </message>
    <message>
        <source>It was read backwards, as it begins at the goal.</source>
        <translation>它从终点开始，所以是倒着读的。</translation>
    </message>
    <message>
        <source>It leaves out the start.</source>
        <translation>它省略了起点。</translation>
    </message>
    <message>
        <source>It leaves out the goal&apos;s own step, which is allowed.</source>
        <translation>它省略了取出终点的那一步，这是允许的。</translation>
    </message>
    <message>
        <source>If this is only the path, and not the order of expansion, it is a right one: judge it as a path.</source>
        <translation>如果这只是路径而不是扩展顺序，那它是正确的：请把它作为路径来评判。</translation>
    </message>
    <message>
        <source>Read %1, it would be right; print x,y to have it judged so.</source>
        <translation>若按“%1”读取，它就是对的；请输出 x,y，才能这样评判。</translation>
    </message>
    <message>
        <source>There is no path.</source>
        <translation>没有路径。</translation>
    </message>
    <message>
        <source>The cheapest path costs %1.</source>
        <translation>最省路径的代价是 %1。</translation>
    </message>
    <message>
        <source>Its path is not legal; the cheapest costs %1.</source>
        <translation>它的路径不合法；最省路径的代价是 %1。</translation>
    </message>
    <message>
        <source>Its path costs %1, which is the cheapest.</source>
        <translation>它的路径代价是 %1，正是最省的。</translation>
    </message>
    <message>
        <source>Here its path is still a cheapest one, at %1.</source>
        <translation>在这里，它的路径仍是一条最省路径，代价为 %1。</translation>
    </message>
    <message>
        <source>Its path costs %1; the cheapest costs %2.</source>
        <translation>它的路径代价是 %1；最省路径的代价是 %2。</translation>
    </message>
    <message>
        <source>Each tie is broken legally, but by no one rule: a heap&apos;s own order, or the rounding of √2, may decide.</source>
        <translation>每次平局的裁决都合法，但不符合某一条统一的规则：可能取决于堆自身的顺序，或 √2 的舍入。</translation>
    </message>
    <message>
        <source>Each tie is broken legally, but by no one rule: a heap&apos;s or a set&apos;s own order may decide.</source>
        <translation>每次平局的裁决都合法，但不符合某一条统一的规则：可能取决于堆或集合自身的顺序。</translation>
    </message>
    <message>
        <source>the newest cell</source>
        <translation>最新的格子</translation>
    </message>
    <message>
        <source>the oldest cell</source>
        <translation>最早的格子</translation>
    </message>
    <message>
        <source>the first name</source>
        <translation>名称最靠前者</translation>
    </message>
    <message>
        <source>the lowest row and then column</source>
        <translation>行号最小者（同行则取列号最小者）</translation>
    </message>
    <message>
        <source>the lowest column and then row</source>
        <translation>列号最小者（同列则取行号最小者）</translation>
    </message>
    <message>
        <source>Its ties fit the rule of taking %1.</source>
        <translation>它的平局裁决符合这条规则：取%1。</translation>
    </message>
    <message>
        <source>Its ties fit the rule of taking the lower H, and then %1.</source>
        <translation>它的平局裁决符合这条规则：先取 H 较小者，其次取%1。</translation>
    </message>
    <message>
        <source>Its ties fit the rule of taking the higher H, and then %1.</source>
        <translation>它的平局裁决符合这条规则：先取 H 较大者，其次取%1。</translation>
    </message>
    <message>
        <source>A cell that it improves keeps its place, unlike in Pathglass.</source>
        <translation>被它改进的格子保持原来的位次，这与 Pathglass 不同。</translation>
    </message>
    <message>
        <source>It fits looking at neighbours in the order %1, reversed where x + y is even.</source>
        <translation>它符合按 %1 的顺序查看邻居，并在 x + y 为偶数处倒序。</translation>
    </message>
    <message>
        <source>It fits looking at neighbours in the order %1.</source>
        <translation>它符合按 %1 的顺序查看邻居。</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Correct, other tie rule</source>
        <translation>正确，平局规则不同</translation>
    </message>
    <message>
        <source>Every step is right.</source>
        <translation>每一步都正确。</translation>
    </message>
    <message>
        <source>The whole log matches %1.</source>
        <translation>整份日志与 %1 吻合。</translation>
    </message>
    <message>
        <source>It ends at the limit of steps.</source>
        <translation>它在步数上限处结束。</translation>
    </message>
    <message>
        <source>Right: there is no path.</source>
        <translation>正确：没有路径。</translation>
    </message>
    <message>
        <source>A cheapest path.</source>
        <translation>是一条最省路径。</translation>
    </message>
    <message>
        <source>A legal path.</source>
        <translation>是一条合法路径。</translation>
    </message>
    <message>
        <source>Every move is legal.</source>
        <translation>每次移动都合法。</translation>
    </message>
    <message>
        <source>Every move is legal, and %1 does not promise a cheaper path here.</source>
        <translation>每次移动都合法，而且 %1 在这里并不保证找到更省的路径。</translation>
    </message>
    <message>
        <source>Without its repeats, the whole log is right.</source>
        <translation>去掉重复之后，整份日志都正确。</translation>
    </message>
    <message>
        <source>Without its repeats, the whole log matches %1.</source>
        <translation>去掉重复之后，整份日志与 %1 吻合。</translation>
    </message>
    <message>
        <source>A queue that holds a cell twice gives it twice. Skip a cell that is already closed when it comes off the queue, and print only after that test.</source>
        <translation>同一个格子在队列中有两份，就会被取出两次。出队时若格子已关闭，就跳过它，并且在这项检查之后再输出。</translation>
    </message>
    <message>
        <source>None of the known faults was found to give this path.</source>
        <translation>没有发现哪种已知错误会得出这条路径。</translation>
    </message>
    <message>
        <source>No one known fault accounts for the whole log.</source>
        <translation>没有哪一种已知错误能单独解释整份日志。</translation>
    </message>
    <message>
        <source>It also fits: %1.</source>
        <translation>它也符合：%1。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>All %1 steps fit that one fault.</source>
        <translation>全部 %1 步都符合这一种错误。</translation>
    </message>
    <message>
        <source>The path matches %1.</source>
        <translation>路径与 %1 吻合。</translation>
    </message>
    <message>
        <source>This log cannot be judged.</source>
        <translation>这份日志无法评判。</translation>
    </message>
    <message>
        <source>%1: “%2”.</source>
        <translation>%1：“%2”。</translation>
    </message>
    <message>
        <source>See the lesson “%1”.</source>
        <translation>参见“%1”一课。</translation>
    </message>
    <message>
        <source>Only the start, %1, is waiting.</source>
        <translation>只有起点 %1 在等候。</translation>
    </message>
    <message>
        <source>The path goes to %1.</source>
        <translation>路径走到 %1。</translation>
    </message>
    <message>
        <source>The path has ended.</source>
        <translation>路径已结束。</translation>
    </message>
    <message>
        <source>The log leaves out the step that takes the goal.</source>
        <translation>日志省略了取出终点的那一步。</translation>
    </message>
    <message>
        <source>The log has ended.</source>
        <translation>日志已结束。</translation>
    </message>
    <message>
        <source>The log takes %1, as a right search may.</source>
        <translation>日志取出 %1，正确的搜索也可以这样做。</translation>
    </message>
    <message>
        <source>The log takes %1. It has gone wrong already, so this step is not judged.</source>
        <translation>日志取出 %1。它此前已经出错，所以这一步不作评判。</translation>
    </message>
    <message>
        <source>The log takes %1, which fits %2.</source>
        <translation>日志取出 %1，这符合 %2。</translation>
    </message>
    <message>
        <source>Changed from %1: G %2 → %3</source>
        <translation>经 %1 更改：G %2 → %3</translation>
    </message>
    <message>
        <source>Seen again from %1, its new parent</source>
        <translation>从 %1 再次看到，后者成为它的新父格</translation>
    </message>
    <message>
        <source>Left behind, and forgotten</source>
        <translation>已退出，并被遗忘</translation>
    </message>
    <message>
        <source>Taken, with G %1</source>
        <translation>被取出，G 为 %1</translation>
    </message>
    <message>
        <source>This search repeats itself too often for each cell&apos;s history to be listed.</source>
        <translation>这次搜索重复得太多，无法列出每个格子的历史。</translation>
    </message>
    <message>
        <source>This search never reaches it.</source>
        <translation>这次搜索从未到达它。</translation>
    </message>
    <message>
        <source>Forgotten: this search remembers only its current path.</source>
        <translation>已遗忘：这种搜索只记得当前路径。</translation>
    </message>
    <message>
        <source>Taken · this step</source>
        <translation>已取出 · 本步</translation>
    </message>
    <message>
        <source>On the current path</source>
        <translation>在当前路径上</translation>
    </message>
    <message>
        <source>Earlier changes, not shown: %1</source>
        <translation>未显示的更早变化：%1</translation>
    </message>
    <message>
        <source>From nothing to A*</source>
        <translation>从零到 A*</translation>
    </message>
    <message>
        <source>Maps and paths</source>
        <translation>地图与路径</translation>
    </message>
    <message>
        <source>Breadth-first search</source>
        <translation>广度优先搜索</translation>
    </message>
    <message>
        <source>Dijkstra&apos;s search</source>
        <translation>Dijkstra 搜索</translation>
    </message>
    <message>
        <source>Greedy search</source>
        <translation>贪心搜索</translation>
    </message>
    <message>
        <source>The greedy trap</source>
        <translation>贪心的陷阱</translation>
    </message>
    <message>
        <source>A* search</source>
        <translation>A* 搜索</translation>
    </message>
    <message>
        <source>Mud and water</source>
        <translation>泥地与水域</translation>
    </message>
    <message>
        <source>A* up close</source>
        <translation>细看 A*</translation>
    </message>
    <message>
        <source>Eight moves</source>
        <translation>八向移动</translation>
    </message>
    <message>
        <source>Cutting corners</source>
        <translation>切角</translation>
    </message>
    <message>
        <source>A better parent</source>
        <translation>更好的父格</translation>
    </message>
    <message>
        <source>When to stop</source>
        <translation>何时停止</translation>
    </message>
    <message>
        <source>Find the bug</source>
        <translation>找出错误</translation>
    </message>
    <message>
        <source>Graphs and deep searches</source>
        <translation>图与深度搜索</translation>
    </message>
    <message>
        <source>Graphs and trees</source>
        <translation>图与树</translation>
    </message>
    <message>
        <source>Depth-first search</source>
        <translation>深度优先搜索</translation>
    </message>
    <message>
        <source>Iterative deepening</source>
        <translation>迭代加深</translation>
    </message>
    <message>
        <source>IDA*</source>
        <translation>IDA*</translation>
    </message>
    <message>
        <source>Good and bad guesses</source>
        <translation>好估计与坏估计</translation>
    </message>
    <message>
        <source>A guess too high</source>
        <translation>偏高的估计</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Weighted A*</source>
        <translation>加权 A*</translation>
    </message>
    <message>
        <source>A guess that jumps</source>
        <translation>跳变的估计</translation>
    </message>
    <message>
        <source>Faster searches</source>
        <translation>更快的搜索</translation>
    </message>
    <message>
        <source>From both ends</source>
        <translation>从两端搜索</translation>
    </message>
    <message>
        <source>Jump points</source>
        <translation>跳点</translation>
    </message>
    <message>
        <source>Faster jumps</source>
        <translation>更快的跳跃</translation>
    </message>
    <message>
        <source>Straighter paths</source>
        <translation>更直的路径</translation>
    </message>
    <message>
        <source>Navigation meshes</source>
        <translation>导航网格</translation>
    </message>
    <message>
        <source>Maps that change</source>
        <translation>会变的地图</translation>
    </message>
    <message>
        <source>Other worlds</source>
        <translation>别样的世界</translation>
    </message>
    <message>
        <source>Ledges</source>
        <translation>台坎</translation>
    </message>
    <message>
        <source>Teleporters</source>
        <translation>传送门</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>六边形格</translation>
    </message>
    <message>
        <source>That alone does no harm here, since this search closes no cell for good.</source>
        <translation>单是这一点在这里并无害处，因为这种搜索不会永久关闭任何格子。</translation>
    </message>
    <message>
        <source>So a cell can be closed before its cheapest way in is found.</source>
        <translation>所以一个格子可能还没找到最省的走法就被关闭了。</translation>
    </message>
    <message>
        <source>%1 Reopening mends that, at the price of taking such a cell again.</source>
        <translation>%1 重新开放可以弥补这一点，只是这样的格子要再取出一次。</translation>
    </message>
    <message>
        <source>that edge</source>
        <translation>那条边</translation>
    </message>
    <message>
        <source>&lt;b&gt;Not consistent:&lt;/b&gt; from %1 to %2 it falls by %3, though %5 costs only %4. %6</source>
        <translation>&lt;b&gt;不一致：&lt;/b&gt;从 %1 到 %2，它下降了 %3，而%5的代价只有 %4。%6</translation>
    </message>
    <message>
        <source>To make the guess safe: %1.</source>
        <translation>要让估计不出问题：%1。</translation>
    </message>
    <message>
        <source>To fix the worst guess, type %1 or less for %2.</source>
        <translation>要修正最差的估计，请为 %2 填写不超过 %1 的值。</translation>
    </message>
    <message>
        <source>It arrived at move %1, for a cost of %2.</source>
        <translation>它在第 %1 次移动时到达，代价为 %2。</translation>
    </message>
    <message>
        <source>It stopped at the limit of %1 plans.</source>
        <translation>它达到 %1 次规划的上限，停了下来。</translation>
    </message>
    <message>
        <source>It cannot stand on the start.</source>
        <translation>它无法站在起点上。</translation>
    </message>
    <message>
        <source>It stopped at move %1: on the map that it knows, no way leads to the goal.</source>
        <translation>它在第 %1 次移动时停下：在它所知的地图上，没有路通往终点。</translation>
    </message>
    <message>
        <source>Fog of war needs a map, and this is a graph.</source>
        <translation>战争迷雾需要地图，而这是由节点和边组成的图。</translation>
    </message>
    <message>
        <source>Fog of war needs a start and a goal.</source>
        <translation>战争迷雾需要起点和终点。</translation>
    </message>
    <message>
        <source>%1 afresh</source>
        <translation>%1 从头规划</translation>
    </message>
    <message>
        <source>Plans: %1 · Expanded: %2</source>
        <translation>规划次数：%1 · 扩展数：%2</translation>
    </message>
    <message>
        <source>It takes the fog for open ground. Its first plan expands %1.</source>
        <translation>它把迷雾当作空地。第一次规划扩展了 %1。</translation>
    </message>
    <message>
        <source>What it sees calls for a new plan, which expands %1.</source>
        <translation>看到的情况使它必须重新规划，这次扩展了 %1。</translation>
    </message>
    <message>
        <source>Nothing that it sees spoils its plan, so it walks on.</source>
        <translation>看到的情况都不妨碍它的规划，所以它继续走。</translation>
    </message>
    <message>
        <source>A walk was cut short, so the totals cannot be compared.</source>
        <translation>有一次行走被提前中止，所以总数无法比较。</translation>
    </message>
    <message>
        <source>Each expanded %1 in all.</source>
        <translation>两者各自总共扩展了 %1。</translation>
    </message>
    <message>
        <source>%1 searched less than %2: it expanded %3 in all, against %4.</source>
        <translation>%1 比 %2 搜索得少：前者总共扩展了 %3，后者则是 %4。</translation>
    </message>
    <message>
        <source>(%1 across + %2 up)</source>
        <translation>(横向 %1 + 向上 %2)</translation>
    </message>
    <message>
        <source>(%1 across + %2 down)</source>
        <translation>(横向 %1 + 向下 %2)</translation>
    </message>
    <message>
        <source>the straight line to %1, scaled so that no edge costs less than its length.</source>
        <translation>到%1的直线距离，已按比例缩放，使每条边的代价都不小于它的长度。</translation>
    </message>
    <message>
        <source>0, since a typed guess says nothing of the way to the start.</source>
        <translation>0，因为手填的估计与通往起点的路无关。</translation>
    </message>
    <message>
        <source>typed for this cell.</source>
        <translation>为这个格子手填的值。</translation>
    </message>
    <message>
        <source>graph of %1 nodes</source>
        <translation>含 %1 个节点的图</translation>
    </message>
    <message>
        <source>map of %1 × %2 cells</source>
        <translation>大小为 %1 × %2 格的地图</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>an improvement</source>
        <translation>改进</translation>
    </message>
    <message>
        <source>a dead end</source>
        <translation>死胡同</translation>
    </message>
    <message>
        <source>Homework is for the searches that go from neighbour to neighbour, such as A*, and %1 is not one. A worksheet can be made of most others.</source>
        <translation>作业只适用于从邻居走到邻居的搜索，例如 A*，而 %1 不是。其他搜索大多可以制作练习单。</translation>
    </message>
    <message>
        <source>Homework is a plain, whole search: it takes no smoothing, fewest turns, step limit, larger agent or fault.</source>
        <translation>作业是普通而完整的搜索：不支持平滑、最少转弯、步数上限、更大的单位或预埋错误。</translation>
    </message>
    <message>
        <source>%1 never looks for a cheaper way in, so no sheet can have an improvement.</source>
        <translation>%1 从不寻找更省的走法，所以任何题单都不会有改进。</translation>
    </message>
    <message>
        <source>A %1 is too small for %2 steps. Ask for fewer steps or a larger size.</source>
        <translation>%1太小，走不了 %2 步。请减少步数或加大尺寸。</translation>
    </message>
    <message>
        <source>Only %1 of the %2 different sheets were found. Ask for fewer sheets or features, a wider range of steps, or a larger size.</source>
        <translation>需要 %2 份不同的题单，只找到了 %1 份。请减少题单份数或必含情形、放宽步数范围，或加大尺寸。</translation>
    </message>
    <message>
        <source>No %1 was found that takes %2 to %3 steps: those tried took from %4 to %5. Change the steps or the size.</source>
        <translation>在试过的%1中，没有一张需要 %2 到 %3 步：它们需要 %4 到 %5 步。请更改步数或尺寸。</translation>
    </message>
    <message>
        <source>No %1 was found on which this search has %2. Leave that out, or change the search or the size.</source>
        <translation>在试过的%1中，没有一张能让这种搜索出现%2。请去掉这项要求，或更改搜索或尺寸。</translation>
    </message>
    <message>
        <source>No %1 was found that takes %2 to %3 steps. Allow a wider range.</source>
        <translation>在试过的%1中，没有一张需要 %2 到 %3 步。请放宽范围。</translation>
    </message>
    <message>
        <source>No %1 was found that has %2 in %3 to %4 steps. Allow more steps, or ask for less.</source>
        <translation>在试过的%1中，没有一张需要 %3 到 %4 步且出现%2。请允许更多步数，或减少要求。</translation>
    </message>
    <message>
        <source>Wrote homework %1 to %2 in %3. Hand out sheets.pdf, and keep keys.pdf and keys.csv.</source>
        <translation>已把作业 %1 至 %2 写入 %3。请分发 sheets.pdf，自己保留 keys.pdf 和 keys.csv。</translation>
    </message>
    <message>
        <source>The program hangs: it had not ended after %1 s.</source>
        <translation>程序卡死了：过了 %1 秒仍未结束。</translation>
    </message>
    <message>
        <source>The program prints without end: it was stopped after %1 MB.</source>
        <translation>程序不停地输出：已在输出 %1 MB 后将它停止。</translation>
    </message>
    <message>
        <source>The program crashes: it ended with status %1.</source>
        <translation>程序崩溃了：退出状态为 %1。</translation>
    </message>
    <message>
        <source>The program crashes.</source>
        <translation>程序崩溃了。</translation>
    </message>
    <message>
        <source>No fault was found. Maps tried: %1.</source>
        <translation>没有发现错误。试过的地图数：%1。</translation>
    </message>
    <message>
        <source>It first failed on map %1, and on no smaller one that was tried:</source>
        <translation>它首次出错是在第 %1 张地图上，而在试过的更小的地图上都没有出错：</translation>
    </message>
    <message>
        <source>It first failed on map %1, of %2 × %3 cells, which shrank to this:</source>
        <translation>它首次出错是在第 %1 张地图（%2 × %3 格）上，该地图缩小后如下：</translation>
    </message>
    <message>
        <source>Run again on the same map, it did not fail so. Its answers may depend on chance or time.</source>
        <translation>在同一张地图上再次运行时，它没有出同样的错。它的答案可能与随机因素或时间有关。</translation>
    </message>
    <message>
        <source>No x,y lines were found in its output:</source>
        <translation>它的输出中没有找到 x,y 形式的行：</translation>
    </message>
    <message>
        <source>Its last messages:</source>
        <translation>它最后的消息：</translation>
    </message>
    <message>
        <source>lowest %1 first</source>
        <translation>%1 最小的优先</translation>
    </message>
    <message>
        <source>comes first in alphabetical order</source>
        <translation>它按字母顺序排在前面</translation>
    </message>
    <message>
        <source>comes first by column, and then from the top</source>
        <translation>它按先列、再从上到下的顺序排在前面</translation>
    </message>
    <message>
        <source>Ties on %1 go to the higher H, then to the cell opened or improved most recently.</source>
        <translation>%1 相同时取 H 较大者，再相同则取最近被开放或改进的格子。</translation>
    </message>
    <message>
        <source>Ties on %1 go to the cell that %2.</source>
        <translation>%1 相同时，取这样的格子：%2。</translation>
    </message>
    <message>
        <source>has the higher H (%1 against %2)</source>
        <translation>它的 H 更大（%1 对 %2）</translation>
    </message>
    <message>
        <source>Reopened %1 closed cells, by cheaper ways in.</source>
        <translation>找到更省的走法，重新开放了 %1 个已关闭的格子。</translation>
    </message>
    <message>
        <source>%1 new cells</source>
        <translation>%1 个新格子</translation>
    </message>
    <message>
        <source>%1 is new, so it is opened with G %2: %3 so far, and %4 for the edge.</source>
        <translation>%1 是新格子，于是以 G %2 开放：已花 %3，这条边再花 %4。</translation>
    </message>
    <message>
        <source>Never reached: the search stopped as soon as it saw %1.</source>
        <translation>从未到达：搜索一看到%1就停止了。</translation>
    </message>
    <message>
        <source>Never taken: the search stopped as soon as it saw %1.</source>
        <translation>从未取出：搜索一看到%1就停止了。</translation>
    </message>
    <message>
        <source>H is never too high, and a closed cell is reopened when a cheaper way in is found.</source>
        <translation>H 从不偏高，而且找到更省的走法时，已关闭的格子会重新开放。</translation>
    </message>
    <message>
        <source>Takes the cells one move away, then those two away, and so finds the fewest moves.</source>
        <translation>先取出一步可达的格子，再取出两步可达的，因此能找到步数最少的路径。</translation>
    </message>
    <message>
        <source>A cell keeps the first way found into it.</source>
        <translation>每个格子保留最先找到的走法。</translation>
    </message>
    <message>
        <source>oldest first</source>
        <translation>最早的优先</translation>
    </message>
    <message>
        <source>fewest moves first</source>
        <translation>步数最少的优先</translation>
    </message>
    <message>
        <source>The open list is a queue: first in, first out.</source>
        <translation>开放列表是一个队列：先进先出。</translation>
    </message>
    <message>
        <source>Of the cells with the fewest moves, take the one that %1.</source>
        <translation>在步数最少的格子中，取这样的一个：%1。</translation>
    </message>
    <message>
        <source>take the cell of fewest moves; close it</source>
        <translation>取出步数最少的格子；关闭它</translation>
    </message>
    <message>
        <source>it is fewer moves from the start than %1</source>
        <translation>它离起点的步数比 %1 少</translation>
    </message>
    <message>
        <source>it is as many moves from the start as %1, and %2</source>
        <translation>它离起点的步数与 %1 相同，而%2</translation>
    </message>
    <message>
        <source>deepest first</source>
        <translation>最深的优先</translation>
    </message>
    <message>
        <source>was looked at first</source>
        <translation>它最先被查看</translation>
    </message>
    <message>
        <source>was looked at last</source>
        <translation>它最后被查看</translation>
    </message>
    <message>
        <source>Of one cell&apos;s waiting neighbours, take the one that %1.</source>
        <translation>在同一个格子的等候中的邻居里，取这样的一个：%1。</translation>
    </message>
    <message>
        <source>it is as deep as %1, and of the two it %2</source>
        <translation>它与 %1 一样深，而两者之中%2</translation>
    </message>
    <message>
        <source>it waits twice, and this way in is the deeper</source>
        <translation>它在列表中有两份，而这种走法更深</translation>
    </message>
    <message>
        <source>it lies deeper than %1</source>
        <translation>它比 %1 更深</translation>
    </message>
    <message>
        <source>To get there it backed up from %1 to %2.</source>
        <translation>为了到那里，搜索从 %1 回退到了 %2。</translation>
    </message>
    <message>
        <source>Never taken: the search came upon the goal before it had to back up to here.</source>
        <translation>从未取出：搜索还不必回退到这里，就遇到了终点。</translation>
    </message>
    <message>
        <source>Takes the deepest waiting cell, and backs up only at a dead end. Any path will do.</source>
        <translation>取出等候中最深的格子，走进死胡同才回退。找到任何一条路径即可。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Depth counts the moves from the start, whatever they cost.</source>
        <translation>深度是从起点算起的步数，与代价无关。</translation>
    </message>
    <message>
        <source>A closed cell is never taken again. A waiting cell that is seen again gets the new parent and depth.</source>
        <translation>已关闭的格子不会再被取出。等候中的格子再次被看到时，会换成新的父格和深度。</translation>
    </message>
    <message>
        <source>take the deepest cell; close it</source>
        <translation>取出最深的格子；关闭它</translation>
    </message>
    <message>
        <source>if open: give it this parent and depth</source>
        <translation>若已开放：改用这个父格和深度</translation>
    </message>
    <message>
        <source>%1 was waiting already. It gets this cell as its parent, and the depth %2.</source>
        <translation>%1 已经在等候。它改以这个格子为父格，深度变为 %2。</translation>
    </message>
    <message>
        <source>%1 is closed, and no cell is taken twice.</source>
        <translation>%1 已关闭，而任何格子都不会被取出两次。</translation>
    </message>
    <message>
        <source>%1 waiting cells</source>
        <translation>%1 个等候中的格子</translation>
    </message>
    <message>
        <source>It becomes the parent of %1, seen before.</source>
        <translation>它成为此前已看到的 %1 的父格。</translation>
    </message>
    <message>
        <source>Nothing new leads on from here.</source>
        <translation>从这里没有新的去路。</translation>
    </message>
    <message>
        <source>depth, in moves</source>
        <translation>深度，以步数计</translation>
    </message>
    <message>
        <source>bound = the start&apos;s %1</source>
        <translation>界限 = 起点的 %1</translation>
    </message>
    <message>
        <source>again and again, from the start alone:</source>
        <translation>反复进行，每次只从起点开始：</translation>
    </message>
    <message>
        <source>while a cell is waiting:</source>
        <translation>当有格子在等候时：</translation>
    </message>
    <message>
        <source>take the deepest; back up to its parent</source>
        <translation>取出最深的；回退到它的父格</translation>
    </message>
    <message>
        <source>if it is on the current path: leave it</source>
        <translation>若它在当前路径上：不管它</translation>
    </message>
    <message>
        <source>if its %1 is above the bound: cut it off</source>
        <translation>若它的 %1 超过界限：剪掉它</translation>
    </message>
    <message>
        <source>otherwise open it</source>
        <translation>否则开放它</translation>
    </message>
    <message>
        <source>if nothing was cut off: there is no path</source>
        <translation>若没有剪掉任何格子：没有路径</translation>
    </message>
    <message>
        <source>bound = the lowest %1 that was cut off</source>
        <translation>界限 = 被剪掉的最小 %1</translation>
    </message>
    <message>
        <source>if it is a goal: the path is found</source>
        <translation>若它是某个终点：找到路径</translation>
    </message>
    <message>
        <source>if it is the goal: the path is found</source>
        <translation>若它是终点：找到路径</translation>
    </message>
    <message>
        <source>Only the start, %1, is waiting. The search will go depth-first within a bound on %2, and raise the bound each time that it fails.</source>
        <translation>只有起点 %1 在等候。搜索将在 %2 的界限内按深度优先进行，每失败一次就提高界限。</translation>
    </message>
    <message>
        <source>Took %1, the start. The first bound is its %2, %3.</source>
        <translation>取出了起点 %1。第一个界限就是它的 %2，即 %3。</translation>
    </message>
    <message>
        <source>Took %3 again. The bound of %1 held no way to %5, so the search forgets everything and begins anew with &lt;b&gt;a bound of %2&lt;/b&gt;, the lowest %4 that it cut off.</source>
        <translation>再次取出了 %3。界限 %1 之内没有通往%5的路，所以搜索忘掉一切，以&lt;b&gt;界限 %2&lt;/b&gt; 重新开始，这是它剪掉的最小 %4。</translation>
    </message>
    <message>
        <source>%1 is within the bound, so it is opened with G %2: %3 so far, and %4 for the move.</source>
        <translation>%1 在界限之内，于是以 G %2 开放：已花 %3，这一步再花 %4。</translation>
    </message>
    <message>
        <source>%3 is cut off: its %4 would be %1, above the bound of %2.</source>
        <translation>%3 被剪掉：它的 %4 会是 %1，超过了界限 %2。</translation>
    </message>
    <message>
        <source>%1 is on the current path, so going there would make a loop.</source>
        <translation>%1 在当前路径上，走过去会形成环。</translation>
    </message>
    <message>
        <source>The bound of %1 cuts off %2.</source>
        <translation>界限 %1 剪掉了 %2。</translation>
    </message>
    <message>
        <source>%1, repeats included</source>
        <translation>%1（含重复）</translation>
    </message>
    <message>
        <source>Never opened: the search ended first.</source>
        <translation>从未开放：搜索在此之前就结束了。</translation>
    </message>
    <message>
        <source>Only the current path is remembered, so a cell is taken again by every other way into it that is within the bound.</source>
        <translation>搜索只记得当前路径，所以界限内每多一种通往某个格子的走法，它就会再被取出一次。</translation>
    </message>
    <message>
        <source>Depth-first to one move, then two, and so on: the fewest moves, in little memory.</source>
        <translation>深度优先先搜一步，再搜两步，依此类推：步数最少，且很省内存。</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Every path of fewer moves was tried under an earlier bound. Here every move costs the same, so the fewest moves cost the least.</source>
        <translation>步数更少的路径都已在之前的界限下试过。这里每一步的代价相同，所以步数最少就是代价最小。</translation>
    </message>
    <message>
        <source>Depth-first within a bound on F that rises each round: A*&apos;s guess, in little memory.</source>
        <translation>在逐轮提高的 F 界限内做深度优先搜索：用 A* 的估计，且很省内存。</translation>
    </message>
    <message>
        <source>The guess is never too high, so no cell on a cheapest path has an F above that path&apos;s cost. The bound rises only to the lowest F that was cut off, so it never passes that cost, and a dearer way to the goal is cut off.</source>
        <translation>估计从不偏高，所以最省路径上任何格子的 F 都不高于该路径的代价。界限每次只提高到被剪掉的最小 F，所以绝不会超过这个代价，通往终点的更贵走法都会被剪掉。</translation>
    </message>
    <message>
        <source>Ties on F go to the lower G, then to the cell that comes first in reading order.</source>
        <translation>F 相同时，先取 G 较小的，再按阅读顺序取靠前的格子。</translation>
    </message>
    <message>
        <source>Jump point search as the papers have it: each cell where a scan may bend is opened too.</source>
        <translation>论文中的跳点搜索：扫描可能拐弯处的每个格子也会被开放。</translation>
    </message>
    <message>
        <source>jump ahead, and past wall corners</source>
        <translation>向前跳跃，并绕过墙角跳跃</translation>
    </message>
    <message>
        <source>for each jump point, or goal, landed on:</source>
        <translation>对落到的每个跳点或终点：</translation>
    </message>
    <message>
        <source>A jump goes in one direction until it meets a wall, the goal or a jump point. A straight run stops at the cell just past the end of a wall beside it, whose free side is a forced neighbour. A sweep, which is diagonal (with 4 moves, up or down), stops at the first cell from which such a run finds something. From a jump point, jump onwards, and along the runs of a sweep; after a run, also towards each forced neighbour, and between the two.</source>
        <translation>跳跃沿一个方向前进，直到遇到墙、终点或跳点。直行停在刚越过旁边一堵墙尽头的格子上，该格空出的一侧是强制邻居。推进沿对角线进行（四向移动时则向上或向下），停在第一个能让这种直行有所发现的格子上。从跳点出发，继续向前跳；若是推进到达的，还沿它的直行方向跳；若是直行到达的，还朝每个强制邻居以及两者之间的方向跳。</translation>
    </message>
    <message>
        <source>A sweep stops at %1, because a straight run from there finds a jump point or the goal. It is opened with G %2: %3 so far, and %4 for the jump.</source>
        <translation>推进停在 %1，因为从那里直行能找到跳点或终点。它以 G %2 开放：已花 %3，这一跳再花 %4。</translation>
    </message>
    <message>
        <source>That ends it: this search stops as soon as it sees %1.</source>
        <translation>搜索到此结束：这种搜索一看到%1就停止。</translation>
    </message>
    <message>
        <source>The goal has been waiting since %1. %2 stops when it takes the goal, not when it first sees it.</source>
        <translation>终点从%1起就在等候了。%2 在取出终点时才停止，而不是在首次看到它时。</translation>
    </message>
    <message>
        <source>This is a repeat: it was first taken at %1.</source>
        <translation>这是一次重复：它首次被取出是在%1。</translation>
    </message>
    <message>
        <source>Opened %1 with G %2.</source>
        <translation>开放了 %1，G 为 %2。</translation>
    </message>
    <message>
        <source>Changed the G of %3 from %2 to %1.</source>
        <translation>把 %3 的 G 从 %2 改为 %1。</translation>
    </message>
    <message>
        <source>Left %1 as it was.</source>
        <translation>%1 保持不变。</translation>
    </message>
    <message>
        <source>Took %1, where nothing can stand.</source>
        <translation>取出了 %1，而那里无法站立。</translation>
    </message>
    <message>
        <source>Took %1, with G %2.</source>
        <translation>取出了 %1，G 为 %2。</translation>
    </message>
    <message>
        <source>%1, not counting the goal</source>
        <translation>%1（不计终点）</translation>
    </message>
    <message>
        <source>This search ends at the goal, with %1. The moves of its path add up to %2.</source>
        <translation>这次搜索在终点结束，%1。它的路径各步代价合计 %2。</translation>
    </message>
    <message>
        <source>This search ends at the goal, with %1.</source>
        <translation>这次搜索在终点结束，%1。</translation>
    </message>
    <message>
        <source>This search ends short of the goal, with %1.</source>
        <translation>这次搜索未到终点就结束了，%1。</translation>
    </message>
    <message>
        <source>Stopped after %1 steps, when the recording reached its limit of memory. There may still be a path. Use “pathglass solve”, which does not record.</source>
        <translation>记录达到了内存上限，已在 %1 步后停止。路径仍可能存在。请使用不做记录的“pathglass solve”。</translation>
    </message>
    <message>
        <source>Gave up at the limit of %1 steps. %2 remembers only its current path, so it takes a cell again by every other way into it, and those ways multiply. There may still be a path: try A*, which remembers, or set a higher step limit.</source>
        <translation>达到 %1 步的上限，已放弃。%2 只记得当前路径，所以每多一种通往某个格子的走法，就会再取出它一次，而这些走法会成倍增加。路径仍可能存在：请试试有记忆的 A*，或提高步数上限。</translation>
    </message>
    <message>
        <source>Iterative deepening counts moves, not their cost, so its path may not be a cheapest one.</source>
        <translation>迭代加深只数步数，不算代价，所以路径可能不是最省的。</translation>
    </message>
    <message>
        <source>Depth-first search keeps the first path that it comes upon, which may not be a cheapest one.</source>
        <translation>深度优先搜索采用它遇到的第一条路径，这条路径可能不是最省的。</translation>
    </message>
    <message>
        <source>This search stops as soon as it sees the goal. A cheaper way in may still be waiting, so the path may not be a cheapest one.</source>
        <translation>这种搜索一看到终点就停止。更省的走法可能还在等候，所以路径可能不是最省的。</translation>
    </message>
    <message>
        <source>A typed H may be too high, or inconsistent; the heuristic doctor says whether it is here.</source>
        <translation>手填的 H 可能偏高或不一致；启发函数诊断会指出这里是否如此。</translation>
    </message>
    <message>
        <source>The typed H is never too high, but it is not consistent. Unless closed cells are reopened, the path may not be a cheapest one.</source>
        <translation>手填的 H 从不偏高，但不一致。除非重新开放已关闭的格子，否则路径可能不是最省的。</translation>
    </message>
    <message>
        <source>A typed H is above the true cost, so the path may not be a cheapest one.</source>
        <translation>有一个手填的 H 高于真实代价，所以路径可能不是最省的。</translation>
    </message>
    <message>
        <source>This search may not keep to its method&apos;s rules, so nothing is promised of its path.</source>
        <translation>这次搜索可能没有遵守其算法的规则，所以对它的路径不作任何保证。</translation>
    </message>
    <message>
        <source>The start or a goal is not a node of the graph.</source>
        <translation>起点或某个终点不是图中的节点。</translation>
    </message>
    <message>
        <source>Depends on the typed guesses</source>
        <translation>取决于手填的估计</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>直线距离</translation>
    </message>
    <message>
        <source>Typed H or %1</source>
        <translation>手填的 H 或%1</translation>
    </message>
    <message>
        <source>gave up</source>
        <translation>已放弃</translation>
    </message>
    <message>
        <source>range found</source>
        <translation>已求出范围</translation>
    </message>
    <message>
        <source>The search takes nothing from its list after this step.</source>
        <translation>这一步之后，搜索不再从列表中取出任何东西。</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>还没完成。</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>不太对。</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>完成了。</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>正确。</translation>
    </message>
    <message>
        <source>Here is one way.</source>
        <translation>这是一种做法。</translation>
    </message>
    <message>
        <source>Here it is.</source>
        <translation>答案在这里。</translation>
    </message>
    <message>
        <source>%1 is not on the open list, so it cannot be taken.</source>
        <translation>%1 不在开放列表中，所以不能被取出。</translation>
    </message>
    <message>
        <source>%1 is next.</source>
        <translation>下一个是 %1。</translation>
    </message>
    <message>
        <source>%1 %2 is next.</source>
        <translation>%1 下一个是 %2。</translation>
    </message>
    <message>
        <source>%1 waits on the other search&apos;s list, and it is not that one&apos;s turn. %2 is next.</source>
        <translation>%1 在另一边搜索的列表里等候，而现在没轮到那一边。下一个是 %2。</translation>
    </message>
    <message>
        <source>It ties for first place. The search happens to take %1: %2.</source>
        <translation>它并列第一。搜索恰好取的是 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is next: %2.</source>
        <translation>下一个是 %1：%2。</translation>
    </message>
    <message>
        <source>Which cells wait</source>
        <translation>哪些格子在等候</translation>
    </message>
    <message>
        <source>Which cell is next</source>
        <translation>下一个是哪个格子</translation>
    </message>
    <message>
        <source>Working out %1</source>
        <translation>计算 %1</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%2 题中答对 %1 题</translation>
    </message>
    <message>
        <source>The quiz is over: %1.</source>
        <translation>测验结束：%1。</translation>
    </message>
    <message>
        <source>You skipped %1.</source>
        <translation>你跳过了 %1 题。</translation>
    </message>
    <message>
        <source>There is nothing to revisit.</source>
        <translation>没有需要复习的内容。</translation>
    </message>
    <message>
        <source>Worth another look:</source>
        <translation>值得再看看：</translation>
    </message>
    <message>
        <source>%1, in the lesson %2</source>
        <translation>%1，见“%2”一课</translation>
    </message>
    <message>
        <source>%1 needs a map of cells. The searches that take a graph are %2.</source>
        <translation>%1 需要由格子组成的地图。能用于图的搜索有 %2。</translation>
    </message>
    <message>
        <source>This heuristic counts cells, and a graph has none. Use the automatic one, which is each node&apos;s typed guess, or the straight line (Euclidean), or zero.</source>
        <translation>这个启发函数数的是格子，而图没有格子。请使用自动（即每个节点手填的估计）、直线距离（欧几里得）或零。</translation>
    </message>
    <message>
        <source>Smoothing, going to the nearest cell and preferring the fewest turns need a map. On a graph, turn them off.</source>
        <translation>平滑、前往最近的格子和优先选转弯最少的都需要地图。在图上请关掉它们。</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>Neighbours are looked at in alphabetical order.</source>
        <translation>按字母顺序查看邻居。</translation>
    </message>
    <message>
        <source>Neighbours are looked at in the order in which their edges were made.</source>
        <translation>按各条边建立的先后顺序查看邻居。</translation>
    </message>
    <message>
        <source>Neighbours are looked at in this order: %1.</source>
        <translation>查看邻居的顺序是：%1。</translation>
    </message>
    <message>
        <source>A move follows an edge, and costs what is written on it. An edge with an arrow may be followed only the way that it points.</source>
        <translation>每一步沿一条边走，代价就是边上标的数。带箭头的边只能顺着箭头走。</translation>
    </message>
    <message>
        <source>%1 The directions are reversed on the top left cell, and on every other cell from there, as on a chessboard.</source>
        <translation>%1 在左上角的格子，以及从它起像国际象棋棋盘那样相间的格子上，这些方向的顺序要倒过来。</translation>
    </message>
    <message>
        <source>Which cell goes first when the search ranks several alike</source>
        <translation>搜索中几个格子并列时先取哪一个</translation>
    </message>
    <message>
        <source>Higher H, then newest</source>
        <translation>H 大者，其次最新者</translation>
    </message>
    <message>
        <source>By name, or by row</source>
        <translation>按名称或按行</translation>
    </message>
    <message>
        <source>By column</source>
        <translation>按列</translation>
    </message>
    <message>
        <source>Neighbour order</source>
        <translation>邻居顺序</translation>
    </message>
    <message>
        <source>The order of looking at neighbours, such as N,S,E,W; N is up, and any left out follow as usual</source>
        <translation>查看邻居的顺序，例如 N,S,E,W；N 是上方，未列出的按通常顺序排在后面</translation>
    </message>
    <message>
        <source>Alternate the order</source>
        <translation>交替顺序</translation>
    </message>
    <message>
        <source>Reverse the neighbour order on the cells where x + y is even, for straighter paths</source>
        <translation>在 x + y 为偶数的格子上把邻居顺序倒过来，使路径更直</translation>
    </message>
    <message>
        <source>Goal test</source>
        <translation>终点判定</translation>
    </message>
    <message>
        <source>Whether a textbook search ends when it takes the goal, or as soon as it opens it</source>
        <translation>教科书式搜索是在取出终点时结束，还是一开放终点就结束</translation>
    </message>
    <message>
        <source>When taken</source>
        <translation>取出时</translation>
    </message>
    <message>
        <source>When seen</source>
        <translation>看到时</translation>
    </message>
    <message>
        <source>Count the goal</source>
        <translation>计入终点</translation>
    </message>
    <message>
        <source>Count the step that takes the goal as an expansion</source>
        <translation>把取出终点的那一步也算作一次扩展</translation>
    </message>
    <message>
        <source>Cell names</source>
        <translation>格子名称</translation>
    </message>
    <message>
        <source>How explanations and rulers name a cell; files and options keep x,y</source>
        <translation>解释和标尺如何称呼格子；文件和选项仍用 x,y</translation>
    </message>
    <message>
        <source>x, y</source>
        <translation>x, y</translation>
    </message>
    <message>
        <source>Row, column</source>
        <translation>行, 列</translation>
    </message>
    <message>
        <source>A1</source>
        <translation>A1</translation>
    </message>
    <message>
        <source>x, y upwards</source>
        <translation>x, y 向上</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>术语</translation>
    </message>
    <message>
        <source>The terms that explanations use</source>
        <translation>解释中使用的术语</translation>
    </message>
    <message>
        <source>G, open list</source>
        <translation>G、开放列表</translation>
    </message>
    <message>
        <source>g(n), frontier</source>
        <translation>g(n)、前沿</translation>
    </message>
    <message>
        <source>Planted fault</source>
        <translation>预埋错误</translation>
    </message>
    <message>
        <source>A mistake for the search to make, for students to find</source>
        <translation>让搜索故意犯的错误，供学生查找</translation>
    </message>
    <message>
        <source>Typed for each node</source>
        <translation>为每个节点手填</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>按名称</translation>
    </message>
    <message>
        <source>%1 finds a cheapest path: cost %2, %3</source>
        <translation>%1 找到一条最省路径：代价 %2，%3</translation>
    </message>
    <message>
        <source>%1 goes round the %2: the cheapest way costs %3</source>
        <translation>%1 绕开了%2：最省走法的代价是 %3</translation>
    </message>
    <message>
        <source>costly ground</source>
        <translation>高代价地面</translation>
    </message>
    <message>
        <source>%3 takes the fewest moves, but pays %1 where %2 would do</source>
        <translation>%3 的步数最少，但花了 %1，而 %2 就够了</translation>
    </message>
    <message>
        <source>%3 pays %1, where the cheapest path costs %2</source>
        <translation>%3 花了 %1，而最省路径的代价是 %2</translation>
    </message>
    <message>
        <source>%1 finds a path: cost %2, %3</source>
        <translation>%1 找到一条路径：代价 %2，%3</translation>
    </message>
    <message>
        <source>%1 takes %2, the only one waiting</source>
        <translation>%1 取出 %2，只有它在等候</translation>
    </message>
    <message>
        <source>%1 takes %2, the first in the queue</source>
        <translation>%1 取出排在队首的 %2</translation>
    </message>
    <message>
        <source>%1 takes %2, whose %3 of %4 is the lowest</source>
        <translation>%1 取出 %2，它的 %3 最小，为 %4</translation>
    </message>
    <message>
        <source>%1 takes %2, which ties for the lowest %3, %4</source>
        <translation>%1 取出 %2，它的 %3 并列最小，为 %4</translation>
    </message>
    <message>
        <source>the open list is at its longest, with %1 waiting</source>
        <translation>开放列表达到最长，有 %1 个在等候</translation>
    </message>
    <message>
        <source>%1 turns what it found into a path</source>
        <translation>%1 把搜索结果变成路径</translation>
    </message>
    <message>
        <source>%1 sets out from the start, with a bound of %2</source>
        <translation>%1 从起点出发，界限为 %2</translation>
    </message>
    <message>
        <source>%1 sees %2, but has not taken it yet</source>
        <translation>%1 看到了%2，但还没有取出它</translation>
    </message>
    <message>
        <source>a cheaper way into %3 lowers its G from %1 to %2</source>
        <translation>进入 %3 的更省走法把它的 G 从 %1 降到 %2</translation>
    </message>
    <message>
        <source>%1 matches %2’s cost with %3 fewer expansions</source>
        <translation>%1 的代价与 %2 相同，扩展数却少 %3</translation>
    </message>
    <message>
        <source>No difference here: each pays %1, and expands %2</source>
        <translation>这里没有差别：代价都是 %1，扩展数都是 %2</translation>
    </message>
    <message>
        <source>%1 needs %2 fewer expansions than %3, but pays %4, not %5</source>
        <translation>%1 的扩展数比 %3 少 %2，但代价是 %4，而不是 %5</translation>
    </message>
    <message>
        <source>%1 pays %2 where %3 pays %4, and expands no more</source>
        <translation>%1 花了 %2，%3 花了 %4，而前者的扩展数并不更多</translation>
    </message>
    <message>
        <source>%1 finds no path: %2</source>
        <translation>%1 没有找到路径：%2</translation>
    </message>
    <message>
        <source>A budget of %1 reaches %2</source>
        <translation>预算 %1 可到达 %2</translation>
    </message>
    <message>
        <source>The start is blocked, so there is no path</source>
        <translation>起点被挡住了，所以没有路径</translation>
    </message>
    <message>
        <source>The goal is blocked, so there is no path</source>
        <translation>终点被挡住了，所以没有路径</translation>
    </message>
    <message>
        <source>%1 cannot run like this</source>
        <translation>%1 这样无法运行</translation>
    </message>
    <message>
        <source>%1 is stopped before it ends: %2</source>
        <translation>%1 未结束就被停止：%2</translation>
    </message>
    <message>
        <source>%1, in order: %2</source>
        <translation>%1 的扩展顺序：%2</translation>
    </message>
    <message>
        <source>%1 never strays: all %2 expansions are on its path</source>
        <translation>%1 从未走偏：全部 %2 次扩展都在路径上</translation>
    </message>
    <message>
        <source>%1 spends %2 of its %3 expansions off the path</source>
        <translation>%1 的 %3 次扩展中有 %2 次在路径之外</translation>
    </message>
    <message>
        <source>%1 begins with only the start waiting</source>
        <translation>%1 开始时只有起点在等候</translation>
    </message>
    <message>
        <source>%1 is about to begin</source>
        <translation>%1 即将开始</translation>
    </message>
    <message>
        <source>%1: %2 looks closer than %3, but its F is higher</source>
        <translation>%1：%2 看起来比 %3 更近，但它的 F 更大</translation>
    </message>
    <message>
        <source>%1: no path yet from %2</source>
        <translation>%1：%2 尚未找到路径</translation>
    </message>
    <message>
        <source>%1: only %2 has found a path so far</source>
        <translation>%1：目前只有 %2 找到了路径</translation>
    </message>
    <message>
        <source>%1: only %2 have found a path so far</source>
        <translation>%1：目前只有 %2 找到了路径</translation>
    </message>
    <message>
        <source>None of these searches finds a path</source>
        <translation>这些搜索都没有找到路径</translation>
    </message>
    <message>
        <source>Only %1 finds a path</source>
        <translation>只有 %1 找到了路径</translation>
    </message>
    <message>
        <source>Only %1 find a path</source>
        <translation>只有 %1 找到了路径</translation>
    </message>
    <message>
        <source>%1 across + %2 up</source>
        <translation>横向 %1 + 向上 %2</translation>
    </message>
    <message>
        <source>%1 across + %2 down</source>
        <translation>横向 %1 + 向下 %2</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>到 %1</translation>
    </message>
    <message>
        <source>Up left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Up right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Down left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Down right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>%1, at ×%2: %3</source>
        <translation>%1，代价 ×%2：%3</translation>
    </message>
    <message>
        <source>%1, into %2: %3</source>
        <translation>%1，进入%2：%3</translation>
    </message>
    <message>
        <source>Take %1, whose G is %2</source>
        <translation>取出 %1，它的 G 是 %2</translation>
    </message>
    <message>
        <source>It keeps its G of %1.</source>
        <translation>它的 G 仍为 %1。</translation>
    </message>
    <message>
        <source>Its G was %1.</source>
        <translation>它的 G 原为 %1。</translation>
    </message>
    <message>
        <source>%1 is taken next.</source>
        <translation>接下来取出 %1。</translation>
    </message>
    <message>
        <source>First in, first out.</source>
        <translation>先进先出。</translation>
    </message>
    <message>
        <source>Deepest first.</source>
        <translation>最深的优先。</translation>
    </message>
    <message>
        <source>Lowest %1 first.</source>
        <translation>%1 最小的优先。</translation>
    </message>
    <message>
        <source>%1 (%2, from goal)</source>
        <translation>%1（%2，自终点）</translation>
    </message>
    <message>
        <source>%1 earlier</source>
        <translation>此前还有 %1 个</translation>
    </message>
    <message>
        <source>Taken, with its %1</source>
        <translation>取出项及其 %1</translation>
    </message>
    <message>
        <source>Open list after it</source>
        <translation>此后的开放列表</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>界限</translation>
    </message>
    <message>
        <source>Closed list</source>
        <translation>关闭列表</translation>
    </message>
    <message>
        <source>Each waiting cell is given with its %1.</source>
        <translation>每个等候中的格子都附有它的 %1。</translation>
    </message>
    <message>
        <source>%1 The next to be taken comes first. %2</source>
        <translation>%1 下一个要取出的排在最前。%2</translation>
    </message>
    <message>
        <source>That way is %1, for %2.</source>
        <translation>那种走法是 %1，代价为 %2。</translation>
    </message>
    <message>
        <source>The path is %1, for %2.</source>
        <translation>路径是 %1，代价为 %2。</translation>
    </message>
    <message>
        <source>%1 Between equally cheap paths, the order in which the search works decides.</source>
        <translation>%1 几条路径代价相同时，选哪条取决于搜索的处理顺序。</translation>
    </message>
    <message>
        <source>cell=node; cells=nodes; map=graph</source>
        <extracomment>On a graph, the left of each &quot;=&quot; is replaced by the right, in sentences that are already translated. The longest match wins, so a phrase that is given as itself is protected.</extracomment>
        <translation>格子=节点; 单元格=节点; 一格=一个节点; 每格=每个节点; 本格=本节点; 该格=该节点; 各格=各节点;  格= 个节点; 格=节点; 格式=格式; 表格=表格; 网格=网格; 空格=空格; 严格=严格; 地图=图</translation>
    </message>
    <message>
        <source>open list=frontier; open-list=frontier; closed list=explored set; closed=explored; close it=mark it explored; opened=generated; open it=add it to the frontier; opens=generates; an open cell=a frontier cell; open cell=frontier cell; open cells=frontier cells; cells open=cells on the frontier; if open=if on the frontier; is open=is on the frontier; are open=are on the frontier; %1 open=%1 on the frontier; peak open=peak frontier; Open:=Frontier:; Open ·=Frontier ·; Open and=Frontier and; Open or=Frontier or; Dijkstra&apos;s search=uniform-cost search; Dijkstra=Uniform-cost</source>
        <extracomment>A textbook&apos;s terms, in the same form as the glossary for graphs.</extracomment>
        <translation>开放列表=前沿; 关闭列表=已探索集; 已关闭=已探索; 关闭它=将它标为已探索; 关闭了=探索了; 关闭：=已探索：; 开放：=前沿：; 开放 ·=前沿 ·; 若已开放=若在前沿中; 开放了=生成了; 开放它=把它加入前沿; 重新开放=重新开放; 重新开放它=重新开放它; Dijkstra 搜索=一致代价搜索; Dijkstra=一致代价; %1 格开放=%1 格在前沿中</translation>
    </message>
    <message>
        <source>G=g(n); H=h(n); F=f(n); (G)=g(n); (H)=h(n); (F)=f(n)</source>
        <extracomment>A textbook&apos;s symbols, in the same form as the glossary for graphs.</extracomment>
        <translation>G=g(n); H=h(n); F=f(n); （G）= g(n); （H）= h(n); （F）= f(n); (G)=g(n); (H)=h(n); (F)=f(n)</translation>
    </message>
    <message>
        <source>a node that is gone</source>
        <translation>已不存在的节点</translation>
    </message>
    <message>
        <source>the top left of %1</source>
        <translation>%1 的左上角</translation>
    </message>
    <message>
        <source>A cell is (row, column).</source>
        <translation>格子记作 (行, 列)。</translation>
    </message>
    <message>
        <source>A cell is its column&apos;s letter and its row&apos;s number.</source>
        <translation>格子用列的字母加行的编号表示。</translation>
    </message>
    <message>
        <source>A cell is (x, y), with y counted upwards from the bottom row.</source>
        <translation>格子记作 (x, y)，y 从最下面一行向上数。</translation>
    </message>
    <message>
        <source>A cell is (column, row).</source>
        <translation>格子记作 (列, 行)。</translation>
    </message>
    <message>
        <source>The search ends as soon as it opens the goal, without taking it.</source>
        <translation>搜索一开放终点就结束，不取出它。</translation>
    </message>
    <message>
        <source>The search ends when it takes the goal, not when it first opens it.</source>
        <translation>搜索在取出终点时结束，而不是在终点首次被开放时。</translation>
    </message>
    <message>
        <source>North is up.</source>
        <translation>上方为北。</translation>
    </message>
    <message>
        <source>Follow the method on the next page. G is the cost so far.</source>
        <translation>按下一页的方法进行。G 是已花的代价。</translation>
    </message>
    <message>
        <source>The cell taken</source>
        <translation>取出的格子</translation>
    </message>
    <message>
        <source>Each cell taken is one step.</source>
        <translation>每取出一个格子算一步。</translation>
    </message>
    <message>
        <source>is not in the graph</source>
        <translation>不在图中</translation>
    </message>
    <message>
        <source>The edge leads only from %2 to %1, not back.</source>
        <translation>这条边只能从 %2 走到 %1，不能反向。</translation>
    </message>
    <message>
        <source>No edge leads from %1 to %2.</source>
        <translation>没有从 %1 通往 %2 的边。</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>向右 %1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>向左 %1</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>向下 %1</translation>
    </message>
    <message>
        <source>%1 up</source>
        <translation>向上 %1</translation>
    </message>
    <message>
        <source>Budget %1</source>
        <translation>预算 %1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Type its H</source>
        <translation>填写 H</translation>
    </message>
    <message>
        <source>Add a loop</source>
        <translation>添加自环</translation>
    </message>
    <message>
        <source>Make it the start</source>
        <translation>设为起点</translation>
    </message>
    <message>
        <source>Make it the goal</source>
        <translation>设为终点</translation>
    </message>
    <message>
        <source>Remove this goal</source>
        <translation>移除此终点</translation>
    </message>
    <message>
        <source>Make it one more goal</source>
        <translation>添加为终点</translation>
    </message>
    <message>
        <source>Type its cost</source>
        <translation>填写代价</translation>
    </message>
    <message>
        <source>Make it one way</source>
        <translation>改为单向</translation>
    </message>
    <message>
        <source>Make it go both ways</source>
        <translation>改为双向</translation>
    </message>
    <message>
        <source>Reverse it</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>Add a node here</source>
        <translation>在此添加节点</translation>
    </message>
    <message>
        <source>Tidy the layout</source>
        <translation>整理布局</translation>
    </message>
    <message>
        <source>Move a node</source>
        <translation>移动节点</translation>
    </message>
    <message>
        <source>Now choose the node that the edge leads to.</source>
        <translation>现在请选择这条边通往的节点。</translation>
    </message>
    <message>
        <source>An edge is dragged from one node to another.</source>
        <translation>从一个节点拖到另一个节点，才能画出边。</translation>
    </message>
    <message>
        <source>Add an edge</source>
        <translation>添加边</translation>
    </message>
    <message>
        <source>Delete a node</source>
        <translation>删除节点</translation>
    </message>
    <message>
        <source>Delete an edge</source>
        <translation>删除边</translation>
    </message>
    <message>
        <source>1 move</source>
        <translation>1 步</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>%1 步</translation>
    </message>
    <message>
        <source>1 side</source>
        <translation>1 条边</translation>
    </message>
    <message>
        <source>%1 sides</source>
        <translation>%1 条边</translation>
    </message>
    <message>
        <source>Click to add a node and type its name; Tab goes on to its H. Drag one to move it</source>
        <translation>点击添加节点并输入名称；按 Tab 接着填写它的 H。拖动节点可移动它</translation>
    </message>
    <message>
        <source>Drag from node to node, and type the cost; Shift switches between both ways and one way</source>
        <translation>从一个节点拖到另一个节点，再输入代价；按 Shift 在双向和单向之间切换</translation>
    </message>
    <message>
        <source>Click and type an H; Tab goes on to the next, and an empty box removes it</source>
        <translation>点击并填写 H；按 Tab 转到下一个，留空则将它移除</translation>
    </message>
    <message>
        <source>Click a node to inspect it, or an H or a cost to type it; drag a node to move it; right-click for more</source>
        <translation>点击节点可查看它，点击 H 或代价可直接输入；拖动节点可移动它；右键有更多操作</translation>
    </message>
    <message>
        <source>Click a node or an edge to delete it</source>
        <translation>点击节点或边以删除它</translation>
    </message>
    <message>
        <source>Click a node, or drag a route from node to node, to set it against the path</source>
        <translation>点击一个节点，或在节点间拖出一条路线，与路径作比较</translation>
    </message>
    <message>
        <source>Click a node to highlight it, or to remove its highlight</source>
        <translation>点击节点以高亮它，或取消它的高亮</translation>
    </message>
    <message>
        <source>Click a node to give it a callout, or to change its callout</source>
        <translation>点击节点以添加或修改它的标注</translation>
    </message>
    <message>
        <source>Click anywhere to add the first node.</source>
        <translation>点击任意位置，添加第一个节点。</translation>
    </message>
    <message>
        <source>Take the Node tool (8), and click to add a node.</source>
        <translation>选用节点工具（8），然后点击添加节点。</translation>
    </message>
    <message>
        <source>this should be a number, such as 2 or 0.5</source>
        <translation>这里应是数字，例如 2 或 0.5</translation>
    </message>
    <message>
        <source>Rename a node</source>
        <translation>重命名节点</translation>
    </message>
    <message>
        <source>Type a cost</source>
        <translation>填写代价</translation>
    </message>
    <message>
        <source>Type an H</source>
        <translation>填写 H</translation>
    </message>
    <message>
        <source>The H is kept, but this search does not use it: that takes A*, greedy or IDA* with the automatic heuristic.</source>
        <translation>H 已保留，但这种搜索不使用它：要用到它，需选 A*、贪心或 IDA*，并使用自动启发函数。</translation>
    </message>
    <message>
        <source>Classic JPS</source>
        <translation>经典 JPS</translation>
    </message>
    <message>
        <source>Depth-first</source>
        <translation>深度优先</translation>
    </message>
    <message>
        <source>its steps, with true numbers</source>
        <translation>它的步骤，配以真实数值</translation>
    </message>
    <message>
        <source>its numbers under the fault</source>
        <translation>它在该错误下的数值</translation>
    </message>
    <message>
        <source>%1, following the log&apos;s ties</source>
        <translation>%1，平局时跟随日志</translation>
    </message>
    <message>
        <source>It would be right with &lt;b&gt;four moves&lt;/b&gt;, but the task has eight.</source>
        <translation>若按&lt;b&gt;四向&lt;/b&gt;移动它就是对的，但题目是八向。</translation>
    </message>
    <message>
        <source>It would be right with &lt;b&gt;eight moves&lt;/b&gt;, but the task has four.</source>
        <translation>若按&lt;b&gt;八向&lt;/b&gt;移动它就是对的，但题目是四向。</translation>
    </message>
    <message>
        <source>The task has eight moves. With &lt;b&gt;four moves&lt;/b&gt;, the whole log matches %1.</source>
        <translation>题目是八向移动。若按&lt;b&gt;四向&lt;/b&gt;，整份日志符合%1。</translation>
    </message>
    <message>
        <source>The task has four moves. With &lt;b&gt;eight moves&lt;/b&gt;, the whole log matches %1.</source>
        <translation>题目是四向移动。若按&lt;b&gt;八向&lt;/b&gt;，整份日志符合%1。</translation>
    </message>
    <message>
        <source>A digit is the cost of entering that cell.</source>
        <translation>数字是进入该格子的代价。</translation>
    </message>
    <message>
        <source>%1 If the program is not meant to know terrain, hunt without it.</source>
        <translation>%1如果程序本就不处理地形，请在查错时关闭地形。</translation>
    </message>
    <message>
        <source>It never moved diagonally. If it is meant to have four moves, hunt with that rule.</source>
        <translation>它从未斜向移动。如果它本就只有四个方向，请按该规则查错。</translation>
    </message>
    <message>
        <source>%1 No wall or dear ground changes it.</source>
        <translation>%1任何墙或高代价地面都不会改变这一点。</translation>
    </message>
    <message>
        <source>the file is over the limit of %L1 lists and objects</source>
        <translation>文件中的列表和对象超过了 %L1 个的上限</translation>
    </message>
    <message>
        <source>there are more than %L1 queries</source>
        <translation>查询超过了 %L1 个</translation>
    </message>
    <message>
        <source>this line is over the limit of %L1 characters</source>
        <translation>这一行超过了 %L1 个字符的上限</translation>
    </message>
    <message>
        <source>a behaviour can have at most %L1 nodes</source>
        <translation>一个行为最多只能有 %L1 个节点</translation>
    </message>
    <message>
        <source>Give this as my answer</source>
        <translation>以此作答</translation>
    </message>
    <message>
        <source>Two rungs at once: JPS+ opens few cells, and landmarks give it an H that knows the walls. Both are prepared again after any change to the map. %1</source>
        <translation>同时用上两级优化：JPS+ 只开放很少的格子，地标又给它一个知道墙在哪里的 H。地图有任何改动后，两者都要重新准备。%1</translation>
    </message>
    <message>
        <source>JPS+ with landmarks</source>
        <translation>JPS+ 加地标</translation>
    </message>
    <message>
        <source>Jump point search that reads a jump point&apos;s scans from a table made beforehand.</source>
        <translation>从事先算好的表中读取跳点的扫描结果的跳点搜索。</translation>
    </message>
    <message>
        <source>beforehand: store the jump points&apos; scans</source>
        <translation>事先：存下各跳点的扫描结果</translation>
    </message>
    <message>
        <source>look up its scans; if not stored, scan</source>
        <translation>查出它的扫描结果；没有存下就扫描</translation>
    </message>
    <message>
        <source>cannot run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>Any start or goal that is off the map was left out. The first was at (%1, %2).</source>
        <translation>位于地图之外的起点或终点均已略去。第一个在 (%1, %2)。</translation>
    </message>
</context>
<context>
    <name>pathglass::AuditSession</name>
    <message>
        <source>There are no logs there.</source>
        <translation>那里没有日志。</translation>
    </message>
    <message>
        <source>Use the log&apos;s tie rule and order</source>
        <translation>采用日志的平局规则和顺序</translation>
    </message>
    <message>
        <source>Use the log&apos;s moves</source>
        <translation>采用日志的移动规则</translation>
    </message>
</context>
<context>
    <name>pathglass::AuditView</name>
    <message>
        <source>Logs</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Each box is a cell of the path</source>
        <translation>每个方框是路径上的一个格子</translation>
    </message>
    <message>
        <source>Each box is the cell taken at that step</source>
        <translation>每个方框是那一步取出的格子</translation>
    </message>
</context>
<context>
    <name>pathglass::Autosave</name>
    <message>
        <source>Autosave failed. %1</source>
        <translation>自动保存失败。%1</translation>
    </message>
</context>
<context>
    <name>pathglass::BehaviourPanel</name>
    <message>
        <source>Select a unit and give it a behaviour, to watch its tree run and to edit it.</source>
        <translation>选择一个单位并赋予行为，即可观察并编辑它的行为树。</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>行为</translation>
    </message>
    <message>
        <source>What the selected units do when they have no order</source>
        <translation>所选单位在没有命令时做什么</translation>
    </message>
    <message>
        <source>Kind of node</source>
        <translation>节点类型</translation>
    </message>
    <message>
        <source>Change what the chosen node does</source>
        <translation>更改所选节点的作用</translation>
    </message>
    <message>
        <source>Behaviour tree</source>
        <translation>行为树</translation>
    </message>
    <message>
        <source>The running node is lit. Click a node to edit it, for every unit with this behaviour.</source>
        <translation>正在运行的节点会高亮。单击节点即可编辑，修改对使用此行为的所有单位生效。</translation>
    </message>
    <message>
        <source>Change a node</source>
        <translation>更改节点</translation>
    </message>
    <message>
        <source>No behaviour</source>
        <translation>无行为</translation>
    </message>
</context>
<context>
    <name>pathglass::Canvas</name>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
</context>
<context>
    <name>pathglass::CanvasArea</name>
    <message>
        <source>Click a map to make it the one that the toolbar and the panels are about</source>
        <translation>点击一张地图，工具栏和各面板就针对它</translation>
    </message>
</context>
<context>
    <name>pathglass::CheckPanel</name>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>此处</translation>
    </message>
</context>
<context>
    <name>pathglass::ClassList</name>
    <message>
        <source>Logs and their verdicts</source>
        <translation>日志及其结论</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Wrong at</source>
        <translation>出错处</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>Judge the files as they are now</source>
        <translation>按文件现在的内容评判</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Commonest: %1</source>
        <translation>最常见：%1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
</context>
<context>
    <name>pathglass::ComparePanel</name>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>Add a search to compare</source>
        <translation>添加要比较的搜索</translation>
    </message>
    <message>
        <source>Remove a search</source>
        <translation>移除一个搜索</translation>
    </message>
    <message>
        <source>These searches take the same cells in the same order.</source>
        <translation>这些搜索按相同的顺序取出相同的格子。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Show one more search beside these</source>
        <translation>在旁边再显示一个搜索</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove the chosen search</source>
        <translation>移除选定的搜索</translation>
    </message>
    <message>
        <source>First difference</source>
        <translation>第一处不同</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Figures of each search</source>
        <translation>各搜索的数据</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>扩展数</translation>
    </message>
    <message>
        <source>Peak open</source>
        <translation>开放峰值</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>The searches are still running. Ask again when they are on show.</source>
        <translation>搜索仍在进行。请等它们显示出来后再试。</translation>
    </message>
    <message>
        <source>Each unit type</source>
        <translation>每种单位类型</translation>
    </message>
    <message>
        <source>Run the chosen search for each unit type, side by side</source>
        <translation>为每种单位类型运行所选的搜索，并排显示</translation>
    </message>
    <message>
        <source>Go to the first step at which they part</source>
        <translation>转到它们首次出现分歧的那一步</translation>
    </message>
    <message>
        <source>Show which search explored what</source>
        <translation>显示各个搜索分别探索了哪里</translation>
    </message>
</context>
<context>
    <name>pathglass::DocumentFile</name>
    <message>
        <source>%1 cannot hold:
• %2</source>
        <translation>%1 无法保存：
• %2</translation>
    </message>
    <message>
        <source>%1 has changed on disk. Replace it?</source>
        <translation>%1 在磁盘上已更改。要替换它吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>%1 holds more than Pathglass would write back. Save under another name.</source>
        <translation>%1 含有 Pathglass 无法写回的内容。请以另一个名字保存。</translation>
    </message>
    <message>
        <source>Save as a Pathglass document…</source>
        <translation>保存为 Pathglass 文档…</translation>
    </message>
    <message>
        <source>Save without them</source>
        <translation>不含这些内容保存</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>%1 has changes that are not saved.</source>
        <translation>%1 有尚未保存的更改。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>放弃更改</translation>
    </message>
    <message>
        <source>Export the map</source>
        <translation>导出地图</translation>
    </message>
    <message>
        <source>-export</source>
        <translation>-导出</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and has unsaved changes here.</source>
        <translation>%1 在磁盘上已更改，而这里也有未保存的更改。</translation>
    </message>
    <message>
        <source>Reload it</source>
        <translation>重新载入</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新载入</translation>
    </message>
    <message>
        <source>%1 changed on disk, and was reloaded. Undo takes that back.</source>
        <translation>%1 在磁盘上已更改，已重新载入。可用撤销恢复。</translation>
    </message>
    <message>
        <source>Follow the level</source>
        <translation>跟随关卡</translation>
    </message>
    <message>
        <source>The level changed, and the search followed.</source>
        <translation>关卡已更改，搜索已随之更新。</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>以及另外 %1 个</translation>
    </message>
    <message>
        <source>%1 links to files outside its folder and repository:
• %2

What is read from them becomes part of the document, and goes to whoever you send it to. Follow the link only if you expect it.</source>
        <translation>%1 链接到其文件夹和仓库之外的文件：
• %2

从中读取的内容会成为文档的一部分，你把文档发给谁，谁就会得到这些内容。只有当这个链接在你意料之中时，才应跟随它。</translation>
    </message>
    <message>
        <source>Follow the link</source>
        <translation>跟随链接</translation>
    </message>
    <message>
        <source>Do not follow</source>
        <translation>不跟随</translation>
    </message>
    <message>
        <source>Save a copy of the level</source>
        <translation>保存关卡的副本</translation>
    </message>
    <message>
        <source>-painted</source>
        <translation>-已绘制</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled 地图</translation>
    </message>
    <message>
        <source>The map agrees with its level.</source>
        <translation>地图与其关卡一致。</translation>
    </message>
    <message>
        <source>Export the graph</source>
        <translation>导出图</translation>
    </message>
</context>
<context>
    <name>pathglass::DrawBar</name>
    <message>
        <source>Path for</source>
        <translation>路径针对</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>美术</translation>
    </message>
    <message>
        <source>The level&apos;s own tiles</source>
        <translation>关卡自身的图块</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>The level&apos;s objects, by name</source>
        <translation>关卡中的对象及其名称</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>The path from the start to the goal</source>
        <translation>从起点到终点的路径</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>The search&apos;s colours and numbers</source>
        <translation>搜索的颜色和数字</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>通用</translation>
    </message>
</context>
<context>
    <name>pathglass::ExplainPanel</name>
    <message>
        <source>Fix the heuristic</source>
        <translation>修正启发函数</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Change the settings so that the guess can do no harm</source>
        <translation>更改设置，使估计不会造成问题</translation>
    </message>
</context>
<context>
    <name>pathglass::ExportDialog</name>
    <message>
        <source>Looping GIF</source>
        <translation>循环 GIF</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4 视频</translation>
    </message>
    <message>
        <source>PowerPoint deck</source>
        <translation>PowerPoint 演示文稿</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Numbered PNG pictures</source>
        <translation>编号的 PNG 图片</translation>
    </message>
    <message>
        <source>Numbered SVG pictures</source>
        <translation>编号的 SVG 图片</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>SVG 图片</translation>
    </message>
    <message>
        <source>Drag this into a slide program</source>
        <translation>把它拖进幻灯片软件</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>Export an animation</source>
        <translation>导出动画</translation>
    </message>
    <message>
        <source>Export a deck</source>
        <translation>导出演示文稿</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> / %1</translation>
    </message>
    <message>
        <source>Preview slide</source>
        <translation>预览幻灯片</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Whole map</source>
        <translation>整张地图</translation>
    </message>
    <message>
        <source>What is in view</source>
        <translation>当前视图</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>选区</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy the picture to the clipboard</source>
        <translation>把图片复制到剪贴板</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已在剪贴板上。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>16:9</source>
        <translation>16:9</translation>
    </message>
    <message>
        <source>4:3</source>
        <translation>4:3</translation>
    </message>
    <message>
        <source>Fit the map</source>
        <translation>适应地图</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>720p</source>
        <translation>720p</translation>
    </message>
    <message>
        <source>1080p</source>
        <translation>1080p</translation>
    </message>
    <message>
        <source>4K</source>
        <translation>4K</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>%1 exists. Replace the series?</source>
        <translation>%1 已存在。要替换整组图片吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>正在写入 %1</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Changing it sets the seconds to play the run at its true speed</source>
        <translation>更改后，秒数会设为按真实速度播放所需的时长</translation>
    </message>
    <message>
        <source>Up to step</source>
        <translation>截止步数</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Cropped to the map</source>
        <translation>裁剪到地图</translation>
    </message>
    <message>
        <source>Those of each slide</source>
        <translation>依各幻灯片而定</translation>
    </message>
</context>
<context>
    <name>pathglass::FieldEditor</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Not changed: %1.</source>
        <translation>未更改：%1。</translation>
    </message>
</context>
<context>
    <name>pathglass::FogView</name>
    <message>
        <source>Sight</source>
        <translation>视野</translation>
    </message>
    <message>
        <source>How many cells far the agent sees, where no wall is in the way</source>
        <translation>没有墙遮挡时，智能体能看多少格远</translation>
    </message>
    <message>
        <source>Fog of war</source>
        <translation>战争迷雾</translation>
    </message>
</context>
<context>
    <name>pathglass::GenerateDialog</name>
    <message>
        <source>Generate a map</source>
        <translation>生成地图</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>换一个</translation>
    </message>
    <message>
        <source>Try a random seed</source>
        <translation>试一个随机种子</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>格子形状</translation>
    </message>
</context>
<context>
    <name>pathglass::HomeworkDialog</name>
    <message>
        <source>Set homework</source>
        <translation>布置作业</translation>
    </message>
    <message>
        <source>Write the sheets</source>
        <translation>生成题单</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>学生数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点数</translation>
    </message>
    <message>
        <source>Fewest steps</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>Most steps</source>
        <translation>最多步数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Grids with walls</source>
        <translation>有墙的网格</translation>
    </message>
    <message>
        <source>Grids with walls and mud</source>
        <translation>有墙和泥地的网格</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>图</translation>
    </message>
    <message>
        <source>The order of expansion and the path</source>
        <translation>扩展顺序和路径</translation>
    </message>
    <message>
        <source>The order of expansion</source>
        <translation>扩展顺序</translation>
    </message>
    <message>
        <source>The path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>格数</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>to</source>
        <translation>至</translation>
    </message>
    <message>
        <source>Each has</source>
        <translation>每份都有</translation>
    </message>
    <message>
        <source>Ask for</source>
        <translation>要求回答</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Choose a folder without homework in it</source>
        <translation>请选择一个没有作业的文件夹</translation>
    </message>
    <message>
        <source>Folder for the homework</source>
        <translation>存放作业的文件夹</translation>
    </message>
    <message>
        <source>This is the first sheet&apos;s map. The search is %1, under this document&apos;s rules and conventions, which each sheet states.</source>
        <translation>这是第一份题单的地图。搜索是 %1，采用此文档的规则和约定，每份题单上都会写明。</translation>
    </message>
    <message>
        <source>Setting homework</source>
        <translation>正在布置作业</translation>
    </message>
</context>
<context>
    <name>pathglass::HuntDialog</name>
    <message>
        <source>Hunt for a fault</source>
        <translation>查错</translation>
    </message>
    <message>
        <source>Hunt</source>
        <translation>查错</translation>
    </message>
    <message>
        <source>Maps may have costs from 2 to 9</source>
        <translation>地图可含 2 到 9 的代价</translation>
    </message>
    <message>
        <source>Open the map</source>
        <translation>打开地图</translation>
    </message>
    <message>
        <source>Open it as a new document, with the program&apos;s path beside a cheapest one</source>
        <translation>把它作为新文档打开，并列显示程序的路径和一条最省路径</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>The command is run again and again in %1, without a shell, with a text map&apos;s file as its last argument. In the map, # is a wall, S the start and G the goal.

The program prints a path as x,y lines, or nothing if there is none.

The rules are this document&apos;s. %2</source>
        <translation>命令会在 %1 中反复运行，不经过 shell，最后一个参数是文本地图文件。地图中，# 是墙，S 是起点，G 是终点。

程序应按每行一个 x,y 输出路径；没有路径则什么也不输出。

规则以此文档为准。%2</translation>
    </message>
    <message>
        <source>Maps to try</source>
        <translation>尝试地图数</translation>
    </message>
    <message>
        <source>Time for each</source>
        <translation>每张限时</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Trying maps, and shrinking any on which it fails</source>
        <translation>正在尝试地图，并缩小让它出错的地图</translation>
    </message>
</context>
<context>
    <name>pathglass::ImportDialog</name>
    <message>
        <source>%1 × %2 cells, of which %3 are walls.</source>
        <translation>%1 × %2 格，其中 %3 格是墙。</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>The chosen rows become</source>
        <translation>选中的行变为</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>A shape blocks a cell if it overlaps this central share of it</source>
        <translation>形状与格子中央这一比例的区域重叠即挡住该格</translation>
    </message>
    <message>
        <source>Collider box</source>
        <translation>碰撞框</translation>
    </message>
    <message>
        <source>Dark below</source>
        <translation>深色阈值</translation>
    </message>
    <message>
        <source>Pixels per cell</source>
        <translation>每格像素数</translation>
    </message>
    <message>
        <source>Show the level&apos;s art in the preview</source>
        <translation>在预览中显示关卡美术</translation>
    </message>
    <message>
        <source>Filter by name or rule</source>
        <translation>按名称或规则筛选</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Click the picture to say what everything like that cell is.</source>
        <translation>点击图片中的一格，指定所有同类格子是什么。</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>Load a mapping</source>
        <translation>载入映射</translation>
    </message>
    <message>
        <source>Save the mapping</source>
        <translation>保存映射</translation>
    </message>
    <message>
        <source>this file is a part of the level; choose another name</source>
        <translation>此文件是关卡的一部分；请换一个名字</translation>
    </message>
    <message>
        <source>Load mapping…</source>
        <translation>载入映射…</translation>
    </message>
    <message>
        <source>Use the rules that were saved for another level</source>
        <translation>使用为另一个关卡保存的规则</translation>
    </message>
    <message>
        <source>Save mapping…</source>
        <translation>保存映射…</translation>
    </message>
    <message>
        <source>Keep these rules for the game&apos;s other levels</source>
        <translation>保存这些规则，供游戏的其他关卡使用</translation>
    </message>
    <message>
        <source>Everything like this is a wall</source>
        <translation>同类的都是墙</translation>
    </message>
    <message>
        <source>Everything like this is mud, at a cost of 3</source>
        <translation>同类的都是泥地，代价为 3</translation>
    </message>
    <message>
        <source>Everything like this is free</source>
        <translation>同类的都是空地</translation>
    </message>
    <message>
        <source>Choose something else here</source>
        <translation>改选此处的其他内容</translation>
    </message>
</context>
<context>
    <name>pathglass::Inspector</name>
    <message>
        <source>Why not this way?</source>
        <translation>为什么不走这里？</translation>
    </message>
    <message>
        <source>Run until it is taken</source>
        <translation>运行到它被取出</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Once the map has a start and a goal, click any cell to see its numbers.</source>
        <translation>地图有了起点和终点之后，点击任意格子即可查看它的数字。</translation>
    </message>
    <message>
        <source>Parent:</source>
        <translation>父格：</translation>
    </message>
    <message>
        <source>Set the cheapest way through here against the path</source>
        <translation>把经过这里的最省走法与路径对比</translation>
    </message>
    <message>
        <source>Go to the next step that takes it</source>
        <translation>转到下一个取出它的步骤</translation>
    </message>
    <message>
        <source>No later step takes it.</source>
        <translation>之后没有步骤会取出它。</translation>
    </message>
    <message>
        <source>The arrow points to the parent, from which the search came here</source>
        <translation>箭头指向父格，搜索就是从那里来到这里的</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1：</translation>
    </message>
</context>
<context>
    <name>pathglass::LabPanel</name>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Time every optimisation on these queries</source>
        <translation>用这些查询为每种优化计时</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Write the figures as CSV, or the plots as a picture</source>
        <translation>把数据写成 CSV，或把图表存为图片</translation>
    </message>
    <message>
        <source>random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>of the map&apos;s</source>
        <translation>地图自带</translation>
    </message>
    <message>
        <source>Which queries</source>
        <translation>用哪些查询</translation>
    </message>
    <message>
        <source>How many queries</source>
        <translation>查询的数量</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>seed </source>
        <translation>种子 </translation>
    </message>
    <message>
        <source>What the plots show</source>
        <translation>图表显示什么</translation>
    </message>
    <message>
        <source>Click a bar to choose its rung, or a dot to open its query in the timeline</source>
        <translation>点击柱条以选中该级，点击圆点可在时间轴中打开该查询</translation>
    </message>
    <message>
        <source>Figures of each rung</source>
        <translation>每一级的数据</translation>
    </message>
    <message>
        <source>The map or its rules have changed. Run again for figures that are true of them.</source>
        <translation>地图或其规则已更改。请重新运行以得到相符的数据。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>There are no queries to run.</source>
        <translation>没有可运行的查询。</translation>
    </message>
    <message>
        <source>Which optimisation is worth it on this map? Run the same queries up a ladder, from the textbook&apos;s A* to the fastest algorithms.</source>
        <translation>在这张地图上哪种优化值得做？用同一批查询逐级测试，从教科书式的 A* 直到最快的算法。</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Time each</source>
        <translation>单次用时</translation>
    </message>
    <message>
        <source>Open a query of the lab</source>
        <translation>打开实验室中的查询</translation>
    </message>
    <message>
        <source>From the lab</source>
        <translation>来自实验室</translation>
    </message>
    <message>
        <source>Export the lab&apos;s results</source>
        <translation>导出实验室的结果</translation>
    </message>
    <message>
        <source>Every query&apos;s figures</source>
        <translation>每个查询的数据</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>SVG 图片</translation>
    </message>
    <message>
        <source>PDF picture</source>
        <translation>PDF 图片</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Seeded random queries, or one from each start to each of its goals in this document or scenario</source>
        <translation>按种子生成的随机查询，或此文档、场景文件中从每个起点到它的每个终点各一个查询</translation>
    </message>
    <message>
        <source>Optimisation lab</source>
        <translation>优化实验室</translation>
    </message>
</context>
<context>
    <name>pathglass::Layouts</name>
    <message>
        <source>Esc puts the explanation away.</source>
        <translation>按 Esc 收起解释。</translation>
    </message>
</context>
<context>
    <name>pathglass::LessonCard</name>
    <message>
        <source>Show this page as it began</source>
        <translation>把本页恢复到开始时的样子</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Show an answer</source>
        <translation>显示一个答案</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Previous page (Page Up)</source>
        <translation>上一页（Page Up）</translation>
    </message>
    <message>
        <source>Go on (Page Down)</source>
        <translation>继续（Page Down）</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>Skip this</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一页：%1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>The course: %1</source>
        <translation>课程：%1</translation>
    </message>
    <message>
        <source>Open the course</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Next lesson: %1</source>
        <translation>下一课：%1</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Back to: %1</source>
        <translation>返回：%1</translation>
    </message>
    <message>
        <source>Back to the course</source>
        <translation>返回课程</translation>
    </message>
    <message>
        <source>Go to page %1</source>
        <translation>转到第 %1 页</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Learn pathfinding</source>
        <translation>学习寻路</translation>
    </message>
    <message>
        <source>Short lessons take you from your first search to A* and beyond. You need no maths but adding.</source>
        <translation>一节节短课带你从第一次搜索学到 A* 及更多内容。数学只需会加法。</translation>
    </message>
    <message>
        <source>You have finished %1 of the %2 lessons.</source>
        <translation>你已学完 %2 课中的 %1 课。</translation>
    </message>
    <message>
        <source>Begin: %1</source>
        <translation>开始：%1</translation>
    </message>
    <message>
        <source>Go on: %1</source>
        <translation>继续：%1</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>恢复原样</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>The map or the search has changed, so this page may no longer be true.</source>
        <translation>地图或搜索已经改变，本页的内容可能不再成立。</translation>
    </message>
</context>
<context>
    <name>pathglass::LevelPreview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>pathglass::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>地图(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>学习(&amp;L)</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>导出(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>%1[*] – Pathglass</source>
        <translation>%1[*] – Pathglass</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>演练(&amp;P)</translation>
    </message>
    <message>
        <source>Start the first lesson</source>
        <translation>开始第一课</translation>
    </message>
    <message>
        <source>Hide this line</source>
        <translation>隐藏此行</translation>
    </message>
    <message>
        <source>New to pathfinding?</source>
        <translation>初学寻路？</translation>
    </message>
    <message>
        <source>&amp;Audit</source>
        <translation>审查(&amp;A)</translation>
    </message>
</context>
<context>
    <name>pathglass::Manual</name>
    <message>
        <source>Pathglass manual</source>
        <translation>Pathglass 手册</translation>
    </message>
    <message>
        <source>Find in the manual</source>
        <translation>在手册中查找</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>pathglass::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>小地图</translation>
    </message>
</context>
<context>
    <name>pathglass::MomentsPanel</name>
    <message>
        <source>Add a bookmark</source>
        <translation>添加书签</translation>
    </message>
    <message>
        <source>Key moments and bookmarks</source>
        <translation>关键时刻和书签</translation>
    </message>
    <message>
        <source>Choose one of your bookmarks first.</source>
        <translation>请先选择你的一个书签。</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>Rename a bookmark</source>
        <translation>重命名书签</translation>
    </message>
    <message>
        <source>Remove a bookmark</source>
        <translation>移除书签</translation>
    </message>
    <message>
        <source>Bookmark this moment</source>
        <translation>为此刻添加书签</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Rename this bookmark</source>
        <translation>重命名此书签</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove this bookmark</source>
        <translation>移除此书签</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Not in this search: %1</source>
        <translation>不在这次搜索中：%1</translation>
    </message>
    <message>
        <source>The bound becomes %1</source>
        <translation>界限变为 %1</translation>
    </message>
</context>
<context>
    <name>pathglass::MovingWallsPanel</name>
    <message>
        <source>Drag on the map with the door tool (D) or the obstacle tool (O), then set its timing here.</source>
        <translation>用门工具（D）或障碍物工具（O）在地图上拖动，然后在此设置时间。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Take this door or obstacle out of the scene</source>
        <translation>从场景中移除这扇门或这个障碍物</translation>
    </message>
    <message>
        <source>Open for</source>
        <translation>开启时长</translation>
    </message>
    <message>
        <source>Shut for</source>
        <translation>关闭时长</translation>
    </message>
    <message>
        <source>Moves a cell every</source>
        <translation>每移动一格用时</translation>
    </message>
    <message>
        <source>Doors and obstacles</source>
        <translation>门与障碍物</translation>
    </message>
    <message>
        <source> ticks</source>
        <translation> 刻</translation>
    </message>
    <message>
        <source>There are %1 ticks in a second</source>
        <translation>一秒有 %1 刻</translation>
    </message>
    <message>
        <source>Change the timing</source>
        <translation>更改时间设置</translation>
    </message>
    <message>
        <source>Remove a door or obstacle</source>
        <translation>移除门或障碍物</translation>
    </message>
    <message>
        <source>Door from %1 to %2</source>
        <translation>门：从 %1 到 %2</translation>
    </message>
    <message>
        <source>Obstacle from %1 to %2</source>
        <translation>障碍物：从 %1 到 %2</translation>
    </message>
</context>
<context>
    <name>pathglass::ObjectsPanel</name>
    <message>
        <source>Shown only</source>
        <translation>仅显示</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>便签</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Link, costs %1</source>
        <translation>传送通道，代价 %1</translation>
    </message>
    <message>
        <source>H %1</source>
        <translation>H %1</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>from the level</source>
        <translation>来自关卡</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>the first %1</source>
        <translation>前 %1 个</translation>
    </message>
</context>
<context>
    <name>pathglass::OpenListModel</name>
    <message>
        <source>next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>from goal</source>
        <translation>自终点</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>%1 个在等候</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路线</translation>
    </message>
</context>
<context>
    <name>pathglass::OpenListPanel</name>
    <message>
        <source>Open list</source>
        <translation>开放列表</translation>
    </message>
    <message>
        <source>Copied steps %1 to %2, of %3, as a table.</source>
        <translation>已把第 %1 至 %2 步（共 %3 步）复制为表格。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Set the cheapest way through this node against the path</source>
        <translation>把经过这个节点的最省走法与路径对比</translation>
    </message>
    <message>
        <source>Copy as a table</source>
        <translation>复制为表格</translation>
    </message>
    <message>
        <source>Copy the search step by step, as a table for a spreadsheet or a document</source>
        <translation>把搜索的每一步复制为表格，供电子表格或文档使用</translation>
    </message>
    <message>
        <source>Why not through %1?</source>
        <translation>为什么不经过 %1？</translation>
    </message>
</context>
<context>
    <name>pathglass::OpenListView</name>
    <message>
        <source>next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>… %1 more</source>
        <translation>… 另有 %1 个</translation>
    </message>
</context>
<context>
    <name>pathglass::OwnEditsDialog</name>
    <message>
        <source>Cells painted here</source>
        <translation>在此绘制的格子</translation>
    </message>
    <message>
        <source>Hand back to Tiled…</source>
        <translation>交回 Tiled…</translation>
    </message>
    <message>
        <source>Nothing is drawn over the level.</source>
        <translation>没有在关卡之上绘制任何内容。</translation>
    </message>
    <message>
        <source>Cells that differ from the level: %1.</source>
        <translation>与关卡不同的格子：%1。</translation>
    </message>
    <message>
        <source>Handing back writes a copy of the level with one more layer. The level itself is not changed.</source>
        <translation>交回时会写出关卡的副本，其中多一个图层。关卡本身不会改变。</translation>
    </message>
    <message>
        <source>Only a Tiled level can take them back.</source>
        <translation>只有 Tiled 关卡才能收回这些内容。</translation>
    </message>
</context>
<context>
    <name>pathglass::PageDots</name>
    <message>
        <source>Click to go to a page</source>
        <translation>点击转到某一页</translation>
    </message>
</context>
<context>
    <name>pathglass::PageReader</name>
    <message>
        <source>Put the map back</source>
        <translation>恢复地图</translation>
    </message>
    <message>
        <source>Try the task</source>
        <translation>尝试任务</translation>
    </message>
    <message>
        <source>You have none left. Click one of yours to take it back.</source>
        <translation>你已经用完了。点击你放下的一个，可以把它收回。</translation>
    </message>
    <message>
        <source>A click there changes nothing. Try another place.</source>
        <translation>点击那里不会有变化。换个地方试试。</translation>
    </message>
</context>
<context>
    <name>pathglass::PlayCanvas</name>
    <message>
        <source>Add a door</source>
        <translation>添加门</translation>
    </message>
    <message>
        <source>Add an obstacle</source>
        <translation>添加障碍物</translation>
    </message>
</context>
<context>
    <name>pathglass::PlayOptionsPanel</name>
    <message>
        <source>Units avoid each other</source>
        <translation>单位互相避让</translation>
    </message>
    <message>
        <source>ORCA, with overlap correction and yielding</source>
        <translation>ORCA，加上重叠修正和让路</translation>
    </message>
    <message>
        <source>Plan on every core</source>
        <translation>用所有核心规划</translation>
    </message>
    <message>
        <source>It changes the time taken, and never the run</source>
        <translation>只改变用时，绝不改变结果</translation>
    </message>
    <message>
        <source>Jump point search</source>
        <translation>跳点搜索</translation>
    </message>
    <message>
        <source>In place of A*, where all the ground is plain</source>
        <translation>全是普通地面时代替 A*</translation>
    </message>
    <message>
        <source>Cache paths</source>
        <translation>缓存路径</translation>
    </message>
    <message>
        <source>A path that is asked for again needs no search</source>
        <translation>再次请求同一路径时无需搜索</translation>
    </message>
    <message>
        <source>Flow fields</source>
        <translation>流场</translation>
    </message>
    <message>
        <source>One search serves 16 or more units that share a goal</source>
        <translation>一次搜索服务于共用终点的 16 个或更多单位</translation>
    </message>
    <message>
        <source>When blocked</source>
        <translation>受阻时</translation>
    </message>
    <message>
        <source>Change the reaction</source>
        <translation>更改应对方式</translation>
    </message>
    <message>
        <source>Expansions a tick</source>
        <translation>每刻扩展数</translation>
    </message>
    <message>
        <source>Paths in the cache</source>
        <translation>缓存的路径数</translation>
    </message>
    <message>
        <source>Length, in ticks</source>
        <translation>长度（刻）</translation>
    </message>
    <message>
        <source>What a unit does when a wall falls across its path</source>
        <translation>路径被墙挡住时单位怎么做</translation>
    </message>
</context>
<context>
    <name>pathglass::PlaySession</name>
    <message>
        <source>Place units</source>
        <translation>放置单位</translation>
    </message>
    <message>
        <source>Remove units</source>
        <translation>移除单位</translation>
    </message>
    <message>
        <source>Select units first, by clicking one or dragging a box.</source>
        <translation>请先点击单位或拖出方框来选择单位。</translation>
    </message>
    <message>
        <source>Send units</source>
        <translation>派遣单位</translation>
    </message>
    <message>
        <source>Build walls in play</source>
        <translation>在演练中建墙</translation>
    </message>
    <message>
        <source>Clear walls in play</source>
        <translation>在演练中拆墙</translation>
    </message>
    <message>
        <source>Change behaviour</source>
        <translation>更改行为</translation>
    </message>
    <message>
        <source>Add to the beat</source>
        <translation>加入巡逻路线</translation>
    </message>
    <message>
        <source>This behaviour cannot grow any larger or deeper.</source>
        <translation>此行为的大小或深度已达上限。</translation>
    </message>
    <message>
        <source>Placed %1 of %2: each unit needs free ground of its own to start on.</source>
        <translation>已放置 %1 个，共 %2 个：每个单位都需要自己的一块空地作为起点。</translation>
    </message>
</context>
<context>
    <name>pathglass::Presenter</name>
    <message>
        <source>Presenting</source>
        <translation>正在演示</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>PgUp</source>
        <translation>PgUp</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>PgDn</source>
        <translation>PgDn</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Open list</source>
        <translation>开放列表</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>伪代码</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Ask, then reveal</source>
        <translation>先问后揭晓</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>← and → step. Click a node to explain it. Drag the start or the goal to another.</source>
        <translation>按 ← 和 → 逐步查看。点击节点可查看解释。可把起点或终点拖到另一个节点。</translation>
    </message>
    <message>
        <source>← and → step. Click a cell to explain it. Drag to draw or erase walls, or to move the start or the goal.</source>
        <translation>按 ← 和 → 逐步查看。点击格子可查看解释。拖动可画墙、擦墙，或移动起点或终点。</translation>
    </message>
    <message>
        <source>Press ?, or point at the top of the screen, to see these again.</source>
        <translation>按 ? 或把指针移到屏幕顶部，可再次看到这些提示。</translation>
    </message>
    <message>
        <source>Move the start or a goal</source>
        <translation>移动起点或终点</translation>
    </message>
    <message>
        <source>Draw while presenting</source>
        <translation>演示时绘制</translation>
    </message>
</context>
<context>
    <name>pathglass::PresetBox</name>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Presets (*.json)</source>
        <translation>预设 (*.json)</translation>
    </message>
    <message>
        <source>Use a preset</source>
        <translation>使用预设</translation>
    </message>
    <message>
        <source>Save a preset</source>
        <translation>保存预设</translation>
    </message>
    <message>
        <source>The conventions of a course, a book or a program, all at once</source>
        <translation>一次设好某门课程、某本书或某个程序的全部约定</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Open a preset</source>
        <translation>打开预设</translation>
    </message>
    <message>
        <source>Save as a preset…</source>
        <translation>保存为预设…</translation>
    </message>
    <message>
        <source>Open a preset…</source>
        <translation>打开预设…</translation>
    </message>
</context>
<context>
    <name>pathglass::PseudocodePanel</name>
    <message>
        <source>Pseudocode, at: %1</source>
        <translation>伪代码，当前行：%1</translation>
    </message>
</context>
<context>
    <name>pathglass::QueryModel</name>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Change a query</source>
        <translation>更改查询</translation>
    </message>
    <message>
        <source>range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>%1 goals</source>
        <translation>%1 个终点</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
</context>
<context>
    <name>pathglass::QueryPanel</name>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove this query</source>
        <translation>移除此查询</translation>
    </message>
    <message>
        <source>Remove a query</source>
        <translation>移除查询</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Click a query to search it; double-click its name or budget to change it</source>
        <translation>点击查询即可搜索；双击其名称或预算可修改</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add a query, starting as a copy of this one</source>
        <translation>以此查询为副本添加一个查询</translation>
    </message>
    <message>
        <source>Add a query</source>
        <translation>添加查询</translation>
    </message>
    <message>
        <source>Choose a query</source>
        <translation>选择查询</translation>
    </message>
    <message>
        <source>Show all, with costs</source>
        <translation>全部显示，附代价</translation>
    </message>
</context>
<context>
    <name>pathglass::QuizPanel</name>
    <message>
        <source>Ask me</source>
        <translation>考考我</translation>
    </message>
    <message>
        <source>Work this search by hand, a step at a time, from where the playhead is.</source>
        <translation>从播放头所在处开始，一步一步手工推演这次搜索。</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>核对</translation>
    </message>
    <message>
        <source>Mark these numbers</source>
        <translation>批改这些数字</translation>
    </message>
    <message>
        <source>In question</source>
        <translation>所问的格子</translation>
    </message>
    <message>
        <source>There is no search to ask about.</source>
        <translation>没有可供提问的搜索。</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Type a number for %1.</source>
        <translation>请为 %1 输入一个数。</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 是 %2</translation>
    </message>
    <message>
        <source>G: %1</source>
        <translation>G：%1</translation>
    </message>
    <message>
        <source>H: %1</source>
        <translation>H：%1</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>&lt;b&gt;Right.&lt;/b&gt; %1</source>
        <translation>&lt;b&gt;正确。&lt;/b&gt;%1</translation>
    </message>
    <message>
        <source>&lt;b&gt;Not quite.&lt;/b&gt; %1</source>
        <translation>&lt;b&gt;不太对。&lt;/b&gt;%1</translation>
    </message>
    <message>
        <source>The search has moved on. Ask again from here.</source>
        <translation>搜索已经往下走了。请从这里重新提问。</translation>
    </message>
    <message>
        <source>&lt;b&gt;Which cell is taken next?&lt;/b&gt; Click it on the map, or go to it with Ctrl and the arrow keys and press Enter.</source>
        <translation>&lt;b&gt;下一个取出的是哪一格？&lt;/b&gt;请在地图上点击它，或用 Ctrl 加方向键移到它，再按 Enter。</translation>
    </message>
    <message>
        <source>Go on to the next question about this search</source>
        <translation>转到关于这次搜索的下一个问题</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>The link costs %1.</source>
        <translation>传送通道的代价是 %1。</translation>
    </message>
    <message>
        <source>Its H is %1.</source>
        <translation>它的 H 是 %1。</translation>
    </message>
    <message>
        <source>&lt;b&gt;Work out the %1 of %2,&lt;/b&gt; once the search has looked at it from %3. %4 One decimal is enough.</source>
        <translation>搜索从 %3 查看它之后，&lt;b&gt;请算出 %2 的 %1。&lt;/b&gt;%4 一位小数即可。</translation>
    </message>
    <message>
        <source>&lt;b&gt;Skipped.&lt;/b&gt; %1 was next.</source>
        <translation>&lt;b&gt;已跳过。&lt;/b&gt;下一个是 %1。</translation>
    </message>
    <message>
        <source>&lt;b&gt;Skipped.&lt;/b&gt; The numbers of %1 are now on the map.</source>
        <translation>&lt;b&gt;已跳过。&lt;/b&gt;%1 的数字现已显示在地图上。</translation>
    </message>
    <message>
        <source>Question %1. %2</source>
        <translation>第 %1 题。%2</translation>
    </message>
    <message>
        <source>This search has a bug in it, so its numbers cannot be worked out.</source>
        <translation>这次搜索含有错误，所以无法推算它的数值。</translation>
    </message>
    <message>
        <source>Another quiz</source>
        <translation>再测一次</translation>
    </message>
    <message>
        <source>See my score</source>
        <translation>查看得分</translation>
    </message>
</context>
<context>
    <name>pathglass::RuleChoice</name>
    <message>
        <source>up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>top side</source>
        <translation>上边</translation>
    </message>
    <message>
        <source>right side</source>
        <translation>右边</translation>
    </message>
    <message>
        <source>bottom side</source>
        <translation>下边</translation>
    </message>
    <message>
        <source>left side</source>
        <translation>左边</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>空地</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Cost %1</source>
        <translation>代价 %1</translation>
    </message>
    <message>
        <source>Ledge, %1</source>
        <translation>台坎，%1</translation>
    </message>
    <message>
        <source>Thin wall, %1</source>
        <translation>薄墙，%1</translation>
    </message>
    <message>
        <source>No entry, %1</source>
        <translation>禁止进入，%1</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>传送通道</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>各边畅通</translation>
    </message>
    <message>
        <source>Closed sides</source>
        <translation>有封闭的边</translation>
    </message>
    <message>
        <source>What the chosen rows become</source>
        <translation>选中的行变为什么</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>A cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>A ledge</source>
        <translation>台坎</translation>
    </message>
    <message>
        <source>A thin wall</source>
        <translation>薄墙</translation>
    </message>
    <message>
        <source>No entry by one side</source>
        <translation>禁止从某一边进入</translation>
    </message>
    <message>
        <source>A link</source>
        <translation>传送通道</translation>
    </message>
    <message>
        <source>Sides as marked</source>
        <translation>各边按标记处理</translation>
    </message>
    <message>
        <source>Each object leads to the one that it refers to</source>
        <translation>每个对象通往它所引用的对象</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>边</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
</context>
<context>
    <name>pathglass::RulesButton</name>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Which moves there are, and what they cost</source>
        <translation>有哪些移动方式，各自代价多少</translation>
    </message>
    <message>
        <source>%1 ways</source>
        <translation>%1 向</translation>
    </message>
    <message>
        <source>10 / 14</source>
        <translation>10 / 14</translation>
    </message>
    <message>
        <source>10 a move</source>
        <translation>每步 10</translation>
    </message>
    <message>
        <source>cuts corners</source>
        <translation>可切角</translation>
    </message>
</context>
<context>
    <name>pathglass::RunTimeline</name>
    <message>
        <source>%1 The rest are left out.</source>
        <translation>%1其余单位不参与运行。</translation>
    </message>
    <message>
        <source>Click the map to place a unit, then right-click where it should go.</source>
        <translation>点击地图放置单位，再右击它要去的地方。</translation>
    </message>
    <message>
        <source>Playing on to step %1…</source>
        <translation>正在运行到第 %1 步…</translation>
    </message>
    <message>
        <source>&lt;b&gt;%1.&lt;/b&gt; %2</source>
        <translation>&lt;b&gt;%1。&lt;/b&gt;%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>every unit has come to rest</source>
        <translation>所有单位都已停下</translation>
    </message>
    <message>
        <source>Drag to scrub. A diamond is an order.</source>
        <translation>拖动以定位。菱形表示一条命令。</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>图表显示的内容</translation>
    </message>
    <message>
        <source>the run has stalled</source>
        <translation>运行已停滞</translation>
    </message>
</context>
<context>
    <name>pathglass::SearchTimeline</name>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>&lt;b&gt;%1.&lt;/b&gt; %2</source>
        <translation>&lt;b&gt;%1。&lt;/b&gt;%2</translation>
    </message>
    <message>
        <source>Open-list size</source>
        <translation>开放列表长度</translation>
    </message>
    <message>
        <source>%1 open</source>
        <translation>%1 格开放</translation>
    </message>
    <message>
        <source>%1 closed</source>
        <translation>%1 格已关闭</translation>
    </message>
    <message>
        <source>Drag to scrub. A diamond is a step that found a cheaper way in.</source>
        <translation>拖动以回看。菱形表示该步找到了更省的走法。</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>Show this curve in the chart too</source>
        <translation>在图表中也显示这条曲线</translation>
    </message>
    <message>
        <source>&lt;b&gt;%1&lt;/b&gt; Press 1 and click a cell to place the start; press 2 for the goal.</source>
        <translation>&lt;b&gt;%1&lt;/b&gt;按 1 再点击一格以放置起点；按 2 放置终点。</translation>
    </message>
    <message>
        <source>Lowest %1</source>
        <translation>最小 %1</translation>
    </message>
    <message>
        <source>&lt;b&gt;%1.&lt;/b&gt; The narration waits until the question is answered or skipped.</source>
        <translation>&lt;b&gt;%1。&lt;/b&gt;回答或跳过问题后，才会显示解说。</translation>
    </message>
    <message>
        <source>Cells in memory</source>
        <translation>内存中的格子</translation>
    </message>
    <message>
        <source>Repeats (dashed)</source>
        <translation>重复（虚线）</translation>
    </message>
    <message>
        <source>%1 in memory · %2 repeated</source>
        <translation>内存中 %1 · 重复 %2</translation>
    </message>
    <message>
        <source>depth ≤ %1</source>
        <translation>深度 ≤ %1</translation>
    </message>
    <message>
        <source>F ≤ %1</source>
        <translation>F ≤ %1</translation>
    </message>
    <message>
        <source>Drag to scrub. A stroke is a step that starts again with a new bound.</source>
        <translation>拖动以回看。竖线表示该步以新的界限重新开始。</translation>
    </message>
</context>
<context>
    <name>pathglass::Searches</name>
    <message>
        <source>The search broke off. %1 The map can still be edited and saved.</source>
        <translation>搜索中断了。%1 地图仍可编辑和保存。</translation>
    </message>
</context>
<context>
    <name>pathglass::Section</name>
    <message>
        <source>Choose what this section shows</source>
        <translation>选择此区域显示的内容</translation>
    </message>
</context>
<context>
    <name>pathglass::SettingEditor</name>
    <message>
        <source>such as max(dx, dy)</source>
        <translation>例如 max(dx, dy)</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>通用</translation>
    </message>
    <message>
        <source>A movement range has no goal, and is always found as Dijkstra would.</source>
        <translation>移动范围没有终点，总是按 Dijkstra 的方式求出。</translation>
    </message>
    <message>
        <source>%1 has no use for this setting.</source>
        <translation>%1 用不到此设置。</translation>
    </message>
    <message>
        <source>Only diagonal moves pass corners.</source>
        <translation>只有斜走才会经过格角。</translation>
    </message>
    <message>
        <source>1 a move</source>
        <translation>每步 1</translation>
    </message>
    <message>
        <source>10 a move</source>
        <translation>每步 10</translation>
    </message>
</context>
<context>
    <name>pathglass::SettingsBar</name>
    <message>
        <source>Path for</source>
        <translation>路径针对</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
</context>
<context>
    <name>pathglass::SettingsPanel</name>
    <message>
        <source>Of no effect on this search: %1.</source>
        <translation>对此搜索不起作用：%1。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Conventions</source>
        <translation>约定</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
</context>
<context>
    <name>pathglass::SlideStrip</name>
    <message>
        <source>Slides</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>Move a slide</source>
        <translation>移动幻灯片</translation>
    </message>
    <message>
        <source>Remove a slide</source>
        <translation>移除幻灯片</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>⚠ This moment no longer exists</source>
        <translation>⚠ 这一时刻已不存在</translation>
    </message>
</context>
<context>
    <name>pathglass::SlideView</name>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Begin a line with “- ” for a bullet point</source>
        <translation>以“- ”开头的行会成为列表项</translation>
    </message>
    <message>
        <source>If empty, it is automatic</source>
        <translation>留空则自动生成</translation>
    </message>
    <message>
        <source>Click to add text</source>
        <translation>点击添加文字</translation>
    </message>
</context>
<context>
    <name>pathglass::SourceList</name>
    <message>
        <source>Layers, tiles and values</source>
        <translation>图层、图块和值</translation>
    </message>
    <message>
        <source>In the level</source>
        <translation>关卡中的内容</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>格数</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>变为</translation>
    </message>
    <message>
        <source>lines</source>
        <translation>线条</translation>
    </message>
</context>
<context>
    <name>pathglass::StepChart</name>
    <message>
        <source>Click to go to a step, scroll to zoom, double-click to see every step</source>
        <translation>点击转到某一步，滚动以缩放，双击显示全部步骤</translation>
    </message>
    <message>
        <source>Chart of the timeline</source>
        <translation>时间轴图表</translation>
    </message>
</context>
<context>
    <name>pathglass::StoryboardPanel</name>
    <message>
        <source>Add a slide</source>
        <translation>添加幻灯片</translation>
    </message>
    <message>
        <source>Retake</source>
        <translation>重拍</translation>
    </message>
    <message>
        <source>Retake a slide</source>
        <translation>重拍幻灯片</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Edit a slide&apos;s words</source>
        <translation>编辑幻灯片文字</translation>
    </message>
    <message>
        <source>Move this slide earlier (Ctrl+Up)</source>
        <translation>前移此幻灯片（Ctrl+Up）</translation>
    </message>
    <message>
        <source>Move this slide later (Ctrl+Down)</source>
        <translation>后移此幻灯片（Ctrl+Down）</translation>
    </message>
    <message>
        <source>The kind of slide</source>
        <translation>幻灯片的类型</translation>
    </message>
    <message>
        <source>What colours the closed cells</source>
        <translation>已关闭的格子按什么着色</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Change a slide&apos;s kind</source>
        <translation>更改幻灯片的类型</translation>
    </message>
    <message>
        <source>Change a slide&apos;s colours</source>
        <translation>更改幻灯片的颜色</translation>
    </message>
    <message>
        <source>Change a slide&apos;s step</source>
        <translation>更改幻灯片的步骤</translation>
    </message>
    <message>
        <source>Give this slide the moment and view that Search is showing</source>
        <translation>让此幻灯片采用“搜索”中正在显示的时刻和视图</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Add a copy of this slide after it</source>
        <translation>在此幻灯片之后添加它的副本</translation>
    </message>
    <message>
        <source>Duplicate a slide</source>
        <translation>创建幻灯片副本</translation>
    </message>
    <message>
        <source>Remove this slide (Delete)</source>
        <translation>移除此幻灯片（Delete）</translation>
    </message>
    <message>
        <source>Automatic parts</source>
        <translation>自动选择内容</translation>
    </message>
    <message>
        <source>Give this slide the parts that suit it</source>
        <translation>为此幻灯片选用合适的内容</translation>
    </message>
    <message>
        <source>Choose a slide&apos;s parts</source>
        <translation>选择幻灯片的内容</translation>
    </message>
    <message>
        <source>Edit the title</source>
        <translation>编辑标题</translation>
    </message>
    <message>
        <source>Or click it on the slide (Enter)</source>
        <translation>也可在幻灯片上点击它（Enter）</translation>
    </message>
    <message>
        <source>Edit the caption</source>
        <translation>编辑说明</translation>
    </message>
    <message>
        <source>Or click it on the slide</source>
        <translation>也可在幻灯片上点击它</translation>
    </message>
    <message>
        <source>There are no slides yet.
Press S in Search to add the moment on show, or choose “Add a slide” below.</source>
        <translation>还没有幻灯片。
在“搜索”中按 S 可添加正在显示的时刻，或选择下方的“添加幻灯片”。</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> / %1</translation>
    </message>
    <message>
        <source>Too little room for: %1</source>
        <translation>空间不够，放不下：%1</translation>
    </message>
</context>
<context>
    <name>pathglass::Tabs</name>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>%1 (recovered)</source>
        <translation>%1（已恢复）</translation>
    </message>
    <message>
        <source>Pathglass did not close properly. This is the work that was not saved.</source>
        <translation>Pathglass 上次没有正常关闭。这是当时尚未保存的内容。</translation>
    </message>
    <message>
        <source>This document has slides. Page Down shows the first.</source>
        <translation>此文档有幻灯片。按 Page Down 显示第一张。</translation>
    </message>
    <message>
        <source>This document has units. F6 plays them.</source>
        <translation>此文档含有单位。按 F6 演练。</translation>
    </message>
    <message>
        <source>Open %1 for this map&apos;s queries.</source>
        <translation>打开 %1 可得到这张地图的查询。</translation>
    </message>
    <message>
        <source>No search</source>
        <translation>不搜索</translation>
    </message>
    <message>
        <source>Its search was running then, so it has not been started again. Change its settings, then choose it under Queries.</source>
        <translation>当时它的搜索正在运行，所以没有再次启动。请先更改它的设置，再到“查询”中选择它。</translation>
    </message>
    <message>
        <source>Pathglass stopped while it was recovering %1. The unsaved work is in %2.</source>
        <translation>Pathglass 在恢复 %1 时停止了运行。未保存的内容在 %2 中。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂不</translation>
    </message>
</context>
<context>
    <name>pathglass::TerrainPanel</name>
    <message>
        <source>Remove a terrain</source>
        <translation>移除地形</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Click a terrain to paint with it; double-click its name or cost to change it</source>
        <translation>点击地形即可用它绘制；双击其名称或代价可修改</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Terrain %1</source>
        <translation>地形 %1</translation>
    </message>
    <message>
        <source>Change a terrain</source>
        <translation>更改地形</translation>
    </message>
    <message>
        <source>A cost runs from 0.01 to 1000, in hundredths; “%1” is not one.</source>
        <translation>代价在 0.01 到 1000 之间，至多两位小数；“%1”不符合。</translation>
    </message>
    <message>
        <source>blocks</source>
        <translation>阻挡</translation>
    </message>
    <message>
        <source>Only a wall blocks everyone. A terrain can block a unit type, in that type&apos;s column.</source>
        <translation>只有墙会阻挡所有单位。地形可以阻挡某种单位类型，在该类型的那一列中设置。</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>通用</translation>
    </message>
    <message>
        <source>%1, size %2. Click for its path.</source>
        <translation>%1，大小 %2。点击可查看它的路径。</translation>
    </message>
    <message>
        <source>Type a cost, or “blocks”; left empty, it is the same as for anyone</source>
        <translation>输入代价或“阻挡”；留空则与“通用”相同</translation>
    </message>
    <message>
        <source>Choose the terrain&apos;s colour…</source>
        <translation>选择地形的颜色…</translation>
    </message>
    <message>
        <source>Remove the terrain</source>
        <translation>移除地形</translation>
    </message>
    <message>
        <source>Its cells become plain ground</source>
        <translation>它的格子会变为平地</translation>
    </message>
    <message>
        <source>Add a terrain, and name it</source>
        <translation>添加一种地形并命名</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>更多…</translation>
    </message>
    <message>
        <source>The chosen terrain&apos;s colour, and unit types with costs of their own</source>
        <translation>所选地形的颜色，以及自有代价的单位类型</translation>
    </message>
    <message>
        <source>Cost for</source>
        <translation>代价针对</translation>
    </message>
    <message>
        <source>Cost of a move</source>
        <translation>每步代价</translation>
    </message>
</context>
<context>
    <name>pathglass::Track</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>It starts again, with %1</source>
        <translation>重新开始，%1</translation>
    </message>
</context>
<context>
    <name>pathglass::Transport</name>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Go to a step (G)</source>
        <translation>转到某一步（G）</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>How fast it plays (- and +)</source>
        <translation>播放的快慢（- 和 +）</translation>
    </message>
    <message>
        <source>1 step a second</source>
        <translation>每秒 1 步</translation>
    </message>
    <message>
        <source>%1 steps a second</source>
        <translation>每秒 %1 步</translation>
    </message>
    <message>
        <source>First step (Home)</source>
        <translation>第一步（Home）</translation>
    </message>
    <message>
        <source>Step back (Left)</source>
        <translation>后退一步（左方向键）</translation>
    </message>
    <message>
        <source>Previous neighbour (Shift+Left)</source>
        <translation>上一个邻居（Shift+左方向键）</translation>
    </message>
    <message>
        <source>Next neighbour (Shift+Right)</source>
        <translation>下一个邻居（Shift+右方向键）</translation>
    </message>
    <message>
        <source>Step forward (Right)</source>
        <translation>前进一步（右方向键）</translation>
    </message>
    <message>
        <source>Last step (End)</source>
        <translation>最后一步（End）</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>/ %1</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Run or pause (Space)</source>
        <translation>运行或暂停（空格）</translation>
    </message>
</context>
<context>
    <name>pathglass::TreePanel</name>
    <message>
        <source>Search tree</source>
        <translation>搜索树</translation>
    </message>
    <message>
        <source>Click a node to choose it and unfold the tree around it. Double-click to go to its step.</source>
        <translation>点击节点可选定它，并展开它周围的树。双击可转到它的那一步。</translation>
    </message>
    <message>
        <source>Keep the branches that were beaten by another way in, or were over the bound</source>
        <translation>保留被其他走法淘汰或超出界限的分支</translation>
    </message>
    <message>
        <source>No search, so no tree.</source>
        <translation>没有搜索，也就没有搜索树。</translation>
    </message>
    <message>
        <source>Beaten branches</source>
        <translation>被淘汰的分支</translation>
    </message>
</context>
<context>
    <name>pathglass::UnitPanel</name>
    <message>
        <source> cells a second</source>
        <translation> 格/秒</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>队伍</translation>
    </message>
    <message>
        <source>Change speed</source>
        <translation>更改速度</translation>
    </message>
    <message>
        <source>Change team</source>
        <translation>更改队伍</translation>
    </message>
    <message>
        <source>Click a unit, or drag a box around several. Then right-click to send them, or Shift+right-click to add a cell to their beat.</source>
        <translation>点击一个单位，或拖出方框选择多个。然后右击派遣，或 Shift+右击把一格加入巡逻路线。</translation>
    </message>
    <message>
        <source>Unit %1, of %2 selected</source>
        <translation>单位 %1，共选中 %2 个</translation>
    </message>
    <message>
        <source>Unit %1</source>
        <translation>单位 %1</translation>
    </message>
    <message>
        <source>How fast the selected units walk on plain ground</source>
        <translation>所选单位在平地上的行走速度</translation>
    </message>
    <message>
        <source>Blue team</source>
        <translation>蓝队</translation>
    </message>
    <message>
        <source>Orange team</source>
        <translation>橙队</translation>
    </message>
    <message>
        <source>Green team</source>
        <translation>绿队</translation>
    </message>
    <message>
        <source>Purple team</source>
        <translation>紫队</translation>
    </message>
    <message>
        <source>A unit&apos;s enemy is the nearest unit of another team</source>
        <translation>单位的敌人是其他队伍中离它最近的单位</translation>
    </message>
    <message>
        <source>The velocities that the unit may take</source>
        <translation>该单位可以采用的速度</translation>
    </message>
    <message>
        <source>No unit is selected</source>
        <translation>未选择单位</translation>
    </message>
</context>
<context>
    <name>pathglass::VerdictCard</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop judging, and close the logs</source>
        <translation>停止评判，并关闭日志</translation>
    </message>
    <message>
        <source>Use its tie rule and order</source>
        <translation>采用其平局规则和顺序</translation>
    </message>
    <message>
        <source>Make this document&apos;s search take the log&apos;s very steps, so that its explanations are of your route</source>
        <translation>让此文档的搜索走出与日志完全相同的步骤，这样它解释的就是你的路线</translation>
    </message>
    <message>
        <source>Copy feedback</source>
        <translation>复制反馈</translation>
    </message>
    <message>
        <source>Put the verdict on the clipboard, as plain text</source>
        <translation>把结论以纯文本放到剪贴板</translation>
    </message>
    <message>
        <source>The feedback is on the clipboard.</source>
        <translation>反馈已在剪贴板上。</translation>
    </message>
    <message>
        <source>Go to the step where it goes wrong</source>
        <translation>转到出错的那一步</translation>
    </message>
    <message>
        <source>Verdict on %1</source>
        <translation>对 %1 的结论</translation>
    </message>
    <message>
        <source>Judging…</source>
        <translation>正在评判…</translation>
    </message>
    <message>
        <source>Nothing to judge.</source>
        <translation>没有可评判的内容。</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>相关的课：%1</translation>
    </message>
    <message>
        <source>Show move %1</source>
        <translation>显示第 %1 次移动</translation>
    </message>
    <message>
        <source>Show step %1</source>
        <translation>显示第 %1 步</translation>
    </message>
    <message>
        <source>Change this document&apos;s rule, and judge the logs again</source>
        <translation>更改本文档的规则，并重新审查日志</translation>
    </message>
    <message>
        <source>It fits 4 moves: judge it so</source>
        <translation>它符合四向：按此审查</translation>
    </message>
    <message>
        <source>It fits 8 moves: judge it so</source>
        <translation>它符合八向：按此审查</translation>
    </message>
</context>
<context>
    <name>pathglass::WallCard</name>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>It was drawn in this document. The level has no wall here.</source>
        <translation>它是在此文档中绘制的。关卡在这里没有墙。</translation>
    </message>
    <message>
        <source>It was a wall when the level was last imported, and the level has changed since.</source>
        <translation>上次导入关卡时它是墙，此后关卡已有改动。</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>%1 → wall</source>
        <translation>%1 → 墙</translation>
    </message>
    <message>
        <source>No other cell holds the same.</source>
        <translation>没有其他格子的内容与它相同。</translation>
    </message>
    <message>
        <source>%1 cells hold the same.</source>
        <translation>有 %1 格内容相同。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Pathglass guessed the rule.</source>
        <translation>这条规则是 Pathglass 猜的。</translation>
    </message>
    <message>
        <source>The rule is stored in this document.</source>
        <translation>这条规则保存在此文档中。</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>显示它</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>显示全部 %1 格</translation>
    </message>
    <message>
        <source>Change the rule…</source>
        <translation>更改规则…</translation>
    </message>
    <message>
        <source>Why is %1 a wall?</source>
        <translation>%1 为什么是墙？</translation>
    </message>
</context>
<context>
    <name>pathglass::Workspace</name>
    <message>
        <source>This could not be worked out. %1</source>
        <translation>无法算出结果。%1</translation>
    </message>
</context>
</TS>
