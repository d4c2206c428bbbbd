#include "widgets/text/methods/families.h"

namespace pathglass {

const MethodText& textOfDepthFirst() { return textOfBreadthFirst(); }
const MethodText& textOfIterativeDeepening() { return textOfBreadthFirst(); }
const MethodText& textOfIdaStar() { return textOfAStar(); }
const MethodText& textOfJpsClassic() { return textOfJps(); }

} // namespace pathglass
