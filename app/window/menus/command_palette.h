// Finds any action of the window's menus by typing words of its name.
#pragma once

#include <QAction>
#include <QDialog>
#include <QPointer>

class QLineEdit;
class QMenu;
class QTreeWidget;

namespace fl {

class CommandPalette : public QDialog {
    Q_OBJECT

public:
    /// It lists the actions as they are now, and deletes itself when it is closed.
    explicit CommandPalette(QWidget* window);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Entry {
        QString name; ///< With the menus that lead to it.
        QPointer<QAction> action;
    };

    void gather(const QList<QAction*>& actions, const QString& path, QSet<const QObject*>& seen);
    void showMatches();
    void runChosen();

    std::vector<Entry> entries_;
    QLineEdit* search_;
    QTreeWidget* list_;
};

} // namespace fl
