// In the status bar: the progress of long work in the background, with a button that cancels it, or brief news.
#pragma once

#include "widgets/workspace/jobs.h"
#include "widgets/workspace/run/opening.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QToolButton;

namespace fl {

class JobIndicator : public QWidget {
    Q_OBJECT

public:
    JobIndicator(const Parts<Playhead, Opening, Notices, Jobs>& parts, QWidget* parent);

    void showNews(const QString& text);

private:
    /// The oldest that has run for long enough to be worth showing, or null.
    [[nodiscard]] Job* longJob() const;
    void showWork();
    [[nodiscard]] bool isOpening() const { return opening_.isOpening(); }

    Jobs& jobs_;
    Opening& opening_;
    QLabel* label_;
    QProgressBar* progress_;
    QToolButton* cancel_;
    QString news_;
    QTimer poll_;
    QTimer forgetNews_;
};

} // namespace fl
