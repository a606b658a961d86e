// The line that a number, a name or an expression is typed in.
#pragma once

#include "widgets/editor/forms/offers.h"

#include <QLineEdit>

class QCompleter;

namespace fl {

class TextField : public QLineEdit {
    Q_OBJECT

public:
    /// `entered` is called when the user has changed the text and then pressed Enter or left the field.
    explicit TextField(std::function<void(const QString&)> entered);

    /// `offer` is asked each time, since the names change.
    void complete(Offer::Kind kind, std::function<std::vector<PickItem>()> offer);
    /// Shows X, Y or Z before the text.
    void markAxis(int axis);
    /// Unless the user is typing. With no text, the selection has several values.
    void showText(const std::optional<QString>& text);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void finish();
    /// Where the word that the cursor is at the end of begins.
    [[nodiscard]] int wordStart() const;
    void offerWords();

    std::function<void(const QString&)> entered_;
    std::function<std::vector<PickItem>()> offer_;
    QCompleter* completer_ = nullptr;
    bool isExpression_ = false;
    int axis_ = -1;
};

} // namespace fl
