#include "app/window/menus.h"

#include <QRegularExpression>

namespace pathglass {

void addLayoutNeeds(const Shell& shell) {
    using enum LayoutKind;
    // The first of `serving` is brought up if none of them is on show.
    const auto need = [&shell](const QString& ids, const QList<LayoutKind>& serving) {
        const QRegularExpression pattern(QRegularExpression::anchoredPattern(ids));
        for (const QAction* action : shell.actions.all()) {
            if (pattern.match(action->objectName()).hasMatch()) {
                shell.actions.precede(action, [&shell, serving] {
                    if (!serving.contains(shell.layouts.current())) {
                        shell.layouts.switchTo(serving.first());
                    }
                });
            }
        }
    };
    need("tool-.*|brush-.*|next-terrain|cut|paste|delete|select-all|flip-.*|rotate-.*|choose-.*|tidy-graph|rename-node",
         {Draw, Search, Learn});
    need("tool-(pointer|why|arrow|highlight|callout)", {Search, Draw, Learn});
    need("zoom-.*|fit", {Search, Draw, Learn, Play, Takeover});
    need("play|(sub-)?step-(forward|back)|(first|last|go-to)-step|faster|slower", {Search, Learn, Play, Takeover});
    need("run-to-.*|bookmark|colour-.*|compare|next-search|first-difference|why-no-path|cheapest-paths|"
         "doctor|quiz",
         {Search, Learn, Play});
    need("zoom-numbers", {Search, Learn, Play, Takeover});
    need("(next|previous)-page", {Learn, Slides});
}

} // namespace pathglass
