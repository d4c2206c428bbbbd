#include "widgets/dialogs/progress_dialog.h"

#include "widgets/controls/parts.h"
#include "widgets/dialogs/dialog.h"

#include <QProgressBar>
#include <QTimer>

#include <atomic>

namespace pathglass {

bool runWithProgress(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& work) {
    std::atomic<int> percent = 0;
    std::atomic<bool> cancelled = false;
    std::future<void> running = std::async(std::launch::async, work, [&](int done, int total) {
        if (cancelled) {
            throw Cancelled{};
        }
        percent = 100 * done / total;
    });
    const auto endsWithin = [&](int milliseconds) {
        return running.wait_for(std::chrono::milliseconds(milliseconds)) == std::future_status::ready;
    };
    if (!endsWithin(150)) {
        QDialog dialog(parent);
        auto* bar = new QProgressBar;
        auto* cancel = new QDialogButtonBox(QDialogButtonBox::Cancel);
        auto* column = new QVBoxLayout(&dialog);
        column->addWidget(plainLabel(label));
        column->addWidget(bar);
        column->addWidget(cancel);
        dialog.setMinimumWidth(360);
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &dialog,
                         [&] { endsWithin(0) ? dialog.accept() : bar->setValue(percent); });
        QObject::connect(cancel, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
        poll.start(30);
        cancelled = dialog.exec() != QDialog::Accepted;
    }
    try {
        return attempt(parent, [&] { running.get(); });
    } catch (const Cancelled&) {
        return false;
    }
}

} // namespace pathglass
