#pragma once

#include "widgets/controls/panel.h"
#include "widgets/panels/slide_strip.h"
#include "widgets/panels/slide_view.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>

namespace pathglass {

/// The body of the Slides layout: the thumbnails, the chosen slide, and under it what can be changed of it.
class StoryboardPanel : public Panel {
    Q_OBJECT

public:
    explicit StoryboardPanel(Workspace& workspace);

protected:
    void refresh() override;

private:
    QLayout* stripColumn();
    QWidget* slideControls();
    QLayout* partControls();
    void editSlide(const QString& name, const std::function<void(Slide&)>& change, Gesture gesture = Gesture::None);
    void editWords(Part words, const QString& text);
    void makeSlide(const Slide& slide);
    void showControls(const Slide& slide);

    SlideStrip* strip_;
    SlideView* view_ = new SlideView;
    QComboBox* kind_ = new QComboBox;
    QComboBox* colouring_ = new QComboBox;
    QSpinBox* step_;
    QList<QCheckBox*> parts_;
    QWidget* automaticParts_ = nullptr;
    QLabel* warning_ = new QLabel;
    QList<QWidget*> needSlide_;
    Gesture gesture_ = newGesture();
    std::optional<std::pair<Project, int>> shown_;
    LatestJob maker_;
};

} // namespace pathglass
