// The base of every view. It calls refresh() when what the view shows may have changed, and only while the view is on
// screen: at once while things stand still, and at a limited rate during play.
#pragma once

#include <QTimer>
#include <QWidget>

namespace fl {

class LazyView : public QWidget {
    Q_OBJECT

public:
    LazyView(QWidget* parent, int millisecondsWhilePlaying);

    /// For whoever uncovers the view without showing it, as raising a tab does.
    void refreshNow();

protected:
    /// It is only called while isReady() holds.
    virtual void refresh() = 0;
    [[nodiscard]] virtual bool isReady() const = 0;
    [[nodiscard]] virtual bool isPlaying() const = 0;

    void invalidate();
    /// For what the user has done, which is shown at once even during play.
    void invalidateNow();

    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QTimer throttle_;
    bool stale_ = true;
};

} // namespace fl
