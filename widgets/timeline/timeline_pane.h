// A timeline canvas with its controls: find, the critical path, counters, a scroll bar and a legend.
#pragma once

#include "widgets/timeline/timeline_canvas.h"

class QHBoxLayout;
class QLabel;
class QLineEdit;
class QMenu;
class QScrollBar;
class QToolButton;

namespace fl {

class Legend;
struct LegendEntry;

class TimelinePane : public QWidget {
    Q_OBJECT

public:
    TimelinePane(TraceSession& session, QWidget* parent);

    [[nodiscard]] TimelineCanvas& canvas() const { return *canvas_; }
    /// Goes before the Fit button.
    void addControl(QWidget* control);

    [[nodiscard]] QString findText() const;
    void startFind();
    void setFindText(const QString& text);
    /// Selects the nearest match after, or before, a time. False if the trace has none.
    bool selectMatch(Nanoseconds time, bool forwards, SpanRef from = {});

Q_SIGNALS:
    /// The trace has no more matches that way.
    void findRanOut(bool forwards);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QToolButton* addButton(const QString& text, const QString& help);
    /// Its menu is filled whenever it opens.
    QToolButton* addMenuButton(const QString& text, const QString& help, const std::function<void(QMenu&)>& fill);
    void findNext(bool forwards);
    void fillCounterMenu(QMenu& menu);
    void fitScrollBar();
    void showSession();
    [[nodiscard]] std::vector<LegendEntry> legendEntries() const;

    TraceSession& session_;
    TimelineCanvas* canvas_;
    QScrollBar* scrollBar_;
    QHBoxLayout* controls_;
    QLineEdit* find_;
    QLabel* matches_;
    QToolButton* pathButton_ = nullptr;
    QToolButton* countersButton_ = nullptr;
    QLabel* summary_;
    Legend* legend_;
    QString lastFindText_;
};

} // namespace fl
