#include "widgets/panels/add_slides.h"

#include "core/formats/input_error.h"
#include "widgets/controls/form_dialog.h"
#include "widgets/controls/parts.h"
#include "widgets/model/slides.h"

#include <QCheckBox>

namespace pathglass {
namespace {

int slideCount(const Workspace& workspace) { return static_cast<int>(workspace.project().slides.size()); }

Slide unmarkedView(const Workspace& workspace) {
    Slide slide = captureSlide(workspace);
    slide.annotations.clear();
    return slide;
}

} // namespace

void insertSlides(Workspace& workspace, int place, const QList<Slide>& slides, const QString& editName) {
    workspace.document.edit(editName, [&](Project& project) {
        project.slides = project.slides.first(place) + slides + project.slides.mid(place);
    });
    workspace.slide.set(place);
    emit workspace.remark(slides.size() == 1 ? Text::tr("Added slide %1.").arg(place + 1)
                                             : Text::tr("There are now %1 slides.").arg(slideCount(workspace)));
}

void addSlide(Workspace& workspace) {
    insertSlides(workspace, slideCount(workspace), {unmarkedView(workspace)}, Text::tr("Add a slide"));
}

void addSuggestedSlides(Workspace& workspace) {
    if (workspace.searches.busy()) {
        emit workspace.remark(Text::tr("Slides can be suggested once the search has ended."));
        return;
    }
    insertSlides(workspace, slideCount(workspace), suggestSlides(workspace.project(), workspace.searches.recordings()),
                 Text::tr("Suggest slides"));
}

bool askForStepSlides(QWidget* parent, Workspace& workspace) {
    constexpr int kUsualCount = 5;
    const RecordingPtr recording = workspace.recording();
    if (!recording) {
        emit workspace.remark(Text::tr("There is no search to take steps from."));
        return false;
    }
    workspace.playhead.setPlaying(false);
    const int end = workspace.playhead.lastStep();
    const int now = workspace.playhead.moment().step;
    FormDialog dialog(parent, Text::tr("Steps as slides"), Text::tr("Add"));
    QSpinBox* first = spinBox(0, end, now == end ? std::min(1, end) : now);
    QSpinBox* last = spinBox(0, end, first->value() + kUsualCount - 1);
    auto* closeUps = new QCheckBox(Text::tr("Close-ups, with the arithmetic"));
    first->setObjectName("first-step");
    last->setObjectName("last-step");
    const auto limitLast = [=] { last->setRange(first->value(), std::min(end, first->value() + kMostStepSlides - 1)); };
    limitLast();
    QObject::connect(first, &QSpinBox::valueChanged, &dialog, limitLast);
    dialog.form().addRow(Text::tr("From step"), first);
    dialog.form().addRow(Text::tr("To step"), last);
    dialog.form().addRow(closeUps);
    if (dialog.exec() != QDialog::Accepted) {
        return false;
    }
    Slide base = unmarkedView(workspace);
    base.kind = closeUps->isChecked() ? SlideKind::CloseUp : SlideKind::Search;
    insertSlides(workspace, slideCount(workspace),
                 slidesOfSteps(base, *recording->trace, first->value(), last->value()),
                 Text::tr("Add steps as slides"));
    return true;
}

QMenu* addSlidesMenu(QWidget* parent, Workspace& workspace) {
    auto* menu = new QMenu(parent);
    const auto offer = [&](const QString& name, const QString& text, const std::function<void(Slide&)>& change) {
        menu->addAction(text, parent,
                        [&workspace, change] {
                            Slide slide = unmarkedView(workspace);
                            change(slide);
                            const int place = *workspace.slide < 0 ? slideCount(workspace) : *workspace.slide + 1;
                            insertSlides(workspace, place, {slide}, Text::tr("Add a slide"));
                        })
            ->setObjectName(name);
    };
    offer("add-moment", Text::tr("This moment"), [](Slide&) {});
    offer("add-close-up", Text::tr("Close-up of this step"), [](Slide& slide) { slide.kind = SlideKind::CloseUp; });
    offer("add-order", Text::tr("Order of expansion"), [](Slide& slide) {
        slide.moment = {};
        slide.look = {.colouring = Measure::Order};
    });
    offer("add-title", Text::tr("Title slide"), [](Slide& slide) {
        slide.kind = SlideKind::Title;
        slide.title = Text::tr("Finding a path");
    });
    offer("add-text", Text::tr("Text slide"), [](Slide& slide) {
        slide.kind = SlideKind::Text;
        slide.title = Text::tr("What to remember");
    });
    menu->addSeparator();
    menu->addAction(Text::tr("Steps as slides…"), parent,
                    [parent, &workspace] { askForStepSlides(parent, workspace); });
    menu->addAction(Text::tr("Suggested slides"), parent, [&workspace] { addSuggestedSlides(workspace); });
    return menu;
}

} // namespace pathglass
