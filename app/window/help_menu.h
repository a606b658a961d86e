#pragma once

#include <QMenu>

namespace fl {

class HelpMenu : public QMenu {
    Q_OBJECT
public:
    explicit HelpMenu(QWidget* window);
};

} // namespace fl
