#include "app/window/menus/command_palette.h"

#include "widgets/common/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDockWidget>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTreeWidget>

namespace fl {

namespace {

QString withoutMnemonic(const QString& text) {
    return text.section(u'\t', 0, 0).replace(QRegularExpression(QStringLiteral("&(.)")), QStringLiteral("\\1"));
}

} // namespace

CommandPalette::CommandPalette(QWidget* window)
    : QDialog(window), search_(new QLineEdit(this)), list_(new QTreeWidget(this)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Find a command"));
    QSet<const QObject*> seen;
    gather(window->findChild<QMenuBar*>()->actions(), {}, seen);
    // Those that drop from buttons in the views.
    for (const QMenu* menu : window->findChildren<QMenu*>()) {
        if (!menu->title().isEmpty()) {
            gather({menu->menuAction()}, {}, seen);
        }
    }
    search_->setPlaceholderText(tr("Type words of a command; Enter runs it"));
    search_->setAccessibleName(tr("Command"));
    list_->setAccessibleName(tr("Commands"));
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(search_, &QLineEdit::textChanged, this, &CommandPalette::showMatches);
    connect(search_, &QLineEdit::returnPressed, this, &CommandPalette::runChosen);
    connect(list_, &QTreeWidget::itemClicked, this, &CommandPalette::runChosen);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(search_);
    layout->addWidget(list_);
    resize(560, 400);
    showMatches();
}

void CommandPalette::gather(const QList<QAction*>& actions, const QString& path, QSet<const QObject*>& seen) {
    for (QAction* action : actions) {
        if (action->isSeparator() || !action->isVisible() || seen.contains(action)) {
            continue;
        }
        seen.insert(action);
        const QString name = path + withoutMnemonic(action->text());
        if (action->menu() != nullptr && action->isEnabled()) {
            gather(action->menu()->actions(), name + QStringLiteral(" › "), seen);
        } else if (action->menu() == nullptr) {
            entries_.push_back({name, action});
        }
    }
}

void CommandPalette::showMatches() {
    const QStringList words = search_->text().split(u' ', Qt::SkipEmptyParts);
    std::vector<std::size_t> matches;
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        if (entries_[i].action && std::ranges::all_of(words, [&](const QString& word) {
                return entries_[i].name.contains(word, Qt::CaseInsensitive);
            })) {
            matches.push_back(i);
        }
    }
    // The shortest name is the one that the words say most about.
    std::ranges::stable_sort(matches, {}, [&](std::size_t i) {
        return std::pair(!entries_[i].action->isEnabled(), words.isEmpty() ? 0 : entries_[i].name.size());
    });
    list_->clear();
    for (const std::size_t i : matches) {
        const QAction& action = *entries_[i].action;
        auto* item =
            new QTreeWidgetItem(list_, {entries_[i].name + (action.isChecked() ? QStringLiteral("  ✓") : QString()),
                                        action.shortcut().toString(QKeySequence::NativeText)});
        item->setData(0, Qt::UserRole, static_cast<int>(i));
        item->setForeground(0, action.isEnabled() ? theme().text : theme().dimText);
        item->setForeground(1, theme().dimText);
        item->setDisabled(!action.isEnabled());
    }
    list_->setCurrentItem(list_->topLevelItem(0));
}

void CommandPalette::runChosen() {
    const QTreeWidgetItem* item = list_->currentItem();
    if (item == nullptr || item->isDisabled()) {
        return;
    }
    QAction* action = entries_[item->data(0, Qt::UserRole).toUInt()].action.data();
    if (action == nullptr) {
        return;
    }
    // Whoever looks for a panel wants to see it, not to close it.
    if (auto* panel = qobject_cast<QDockWidget*>(action->parent()); panel != nullptr && action->isChecked()) {
        panel->raise();
    } else {
        QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
    }
    accept();
}

void CommandPalette::keyPressEvent(QKeyEvent* event) {
    int step = 0;
    if (event->key() == Qt::Key_Down) {
        step = 1;
    } else if (event->key() == Qt::Key_Up) {
        step = -1;
    }
    if (QTreeWidgetItem* next = list_->topLevelItem(list_->currentIndex().row() + step); step != 0 && next != nullptr) {
        list_->setCurrentItem(next);
    }
    QDialog::keyPressEvent(event);
}

} // namespace fl
