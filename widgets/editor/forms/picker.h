// Choosing one of many names, from a tree that typing narrows.
#pragma once

#include "core/base/ids.h"

#include <QFrame>

#include <functional>
#include <optional>
#include <string>
#include <vector>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace fl {

struct PickItem {
    QString text;
    std::optional<std::string> value; ///< With none it only heads others.
    std::uint32_t parent = noIndex;   ///< An earlier item.
    QString help;
};

/// A popup, which deletes itself once it has closed.
class Picker : public QFrame {
    Q_OBJECT

public:
    using Chosen = std::function<void(const std::string&)>;

    /// `at` is on the screen. `chosen` is not called if `parent` has gone by then.
    static void open(QWidget* parent, QPoint at, const std::vector<PickItem>& items,
                     const std::optional<std::string>& current, Chosen chosen);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Picker(QWidget* parent, const std::vector<PickItem>& items, const std::optional<std::string>& current,
           Chosen chosen);
    void narrow(const QString& text);
    void choose(const QTreeWidgetItem* item);

    Chosen chosen_;
    QLineEdit* search_;
    QTreeWidget* tree_;
    std::vector<QTreeWidgetItem*> rows_;
};

/// Whether the text has each of the words, in any letter case.
[[nodiscard]] bool hasAllWords(const QString& text, const QString& words);

} // namespace fl
