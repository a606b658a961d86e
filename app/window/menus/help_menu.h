#pragma once

#include <QMenu>

namespace fl {

class MainWindow;

class HelpMenu : public QMenu {
    Q_OBJECT

public:
    explicit HelpMenu(MainWindow& window);

private:
    void addReference(QWidget* window);
};

} // namespace fl
