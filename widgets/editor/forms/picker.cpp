#include "widgets/editor/forms/picker.h"

#include "widgets/common/theme.h"
#include "widgets/common/words.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScreen>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <ranges>
#include <set>

namespace fl {

bool hasAllWords(const QString& text, const QString& words) {
    return std::ranges::all_of(words.split(u' ', Qt::SkipEmptyParts),
                               [&text](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

void Picker::open(QWidget* parent, QPoint at, const std::vector<PickItem>& items,
                  const std::optional<std::string>& current, Chosen chosen) {
    auto* picker = new Picker(parent, items, current, std::move(chosen));
    const QRect screen = parent->screen()->availableGeometry();

    picker->resize(picker->fontMetrics().height() * QSize(19, 21));
    picker->move(std::max(screen.left(), std::min(at.x(), screen.right() - picker->width())),
                 std::max(screen.top(), std::min(at.y(), screen.bottom() - picker->height())));
    picker->show();
    picker->search_->setFocus();
    picker->tree_->scrollToItem(picker->tree_->currentItem(), QAbstractItemView::PositionAtCenter);
}

Picker::Picker(QWidget* parent, const std::vector<PickItem>& items, const std::optional<std::string>& current,
               Chosen chosen)
    : QFrame(parent, Qt::Popup), chosen_(std::move(chosen)), search_(new QLineEdit(this)),
      tree_(new QTreeWidget(this)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(StyledPanel);
    search_->setPlaceholderText(tr("Search"));
    search_->setAccessibleName(tr("Search"));
    search_->installEventFilter(this);
    tree_->setAccessibleName(tr("Choices"));
    tree_->setHeaderHidden(true);
    tree_->setUniformRowHeights(true);
    tree_->setIndentation(11);
    tree_->setFocusPolicy(Qt::NoFocus);
    for (const PickItem& item : items) {
        QTreeWidgetItem* row =
            item.parent != noIndex ? new QTreeWidgetItem(rows_[item.parent]) : new QTreeWidgetItem(tree_);
        rows_.push_back(row);
        row->setText(0, item.text.simplified());
        row->setToolTip(0, asToolTip(item.help.isEmpty() ? item.text : item.help));
        if (item.value) {
            row->setData(0, Qt::UserRole, toQt(*item.value));
        } else {
            row->setFlags(Qt::ItemIsEnabled);
            row->setFont(0, strongFont());
        }
        if (item.value && item.value == current) {
            tree_->setCurrentItem(row);
        }
    }
    tree_->expandAll();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(3, 3, 3, 3);
    layout->setSpacing(3);
    layout->addWidget(search_);
    layout->addWidget(tree_);
    connect(search_, &QLineEdit::textChanged, this, &Picker::narrow);
    connect(search_, &QLineEdit::returnPressed, this, [this] { choose(tree_->currentItem()); });
    connect(tree_, &QTreeWidget::itemClicked, this, &Picker::choose);
}

/// What matches stays, with all above it. The shortest match is the one that Enter takes. The words of a heading count
/// only if nothing matches without them.
void Picker::narrow(const QString& text) {
    const auto isMatch = [&text](const QTreeWidgetItem* row, bool withHeading) {
        const QTreeWidgetItem* above = row->parent();
        const bool hasHeading = withHeading && above != nullptr && !above->data(0, Qt::UserRole).isValid();
        return row->data(0, Qt::UserRole).isValid() &&
               hasAllWords(hasHeading ? above->text(0) + u' ' + row->text(0) : row->text(0), text);
    };
    const bool withHeadings =
        std::ranges::none_of(rows_, [&](const QTreeWidgetItem* row) { return isMatch(row, false); });
    std::set<const QTreeWidgetItem*> needed;
    QTreeWidgetItem* best = nullptr;
    for (QTreeWidgetItem* row : rows_ | std::views::reverse) {
        const bool matches = isMatch(row, withHeadings);
        row->setHidden(!matches && !needed.contains(row));
        if (!row->isHidden()) {
            needed.insert(row->parent());
        }
        if (matches && (best == nullptr || row->text(0).size() <= best->text(0).size())) {
            best = row;
        }
    }
    tree_->setCurrentItem(text.isEmpty() ? nullptr : best);
}

void Picker::choose(const QTreeWidgetItem* item) {
    if (const QVariant value = item != nullptr ? item->data(0, Qt::UserRole) : QVariant();
        value.isValid() && isVisible()) {
        close();
        chosen_(value.toString().toStdString());
    }
}

bool Picker::eventFilter(QObject* watched, QEvent* event) {
    const QList<int> moves{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    if (event->type() == QEvent::KeyPress && moves.contains(static_cast<QKeyEvent*>(event)->key())) {
        return QApplication::sendEvent(tree_, event);
    }
    return QFrame::eventFilter(watched, event);
}

} // namespace fl
