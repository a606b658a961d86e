#include "app/window/menus/help_menu.h"

#include "app/window/main_window.h"
#include "app/window/menus/keys_dialog.h"
#include "widgets/common/words.h"

#include <QApplication>
#include <QMessageBox>

namespace fl {

HelpMenu::HelpMenu(MainWindow& window) : QMenu(tr("&Help"), &window) {
    addAction(tr("&Welcome page"), Qt::Key_F1, &window, &MainWindow::showWelcome);
    QMenu* tours = addMenu(tr("Guided &tours"));
    for (const Tour& tour : allTours()) {
        tours->addAction(plainText(say(tour.title.c_str())), &window, [&window, &tour] { window.startTour(tour); });
    }
    addSeparator();
    addReference(&window);
}

void HelpMenu::addReference(QWidget* window) {
    addAction(tr("&Keys and mouse"), this, [window] {
        (new KeysDialog(window))->open();
    })->setObjectName(QStringLiteral("keysAndMouse"));
    addAction(tr("&About FrameLens"), this, [window] {
        QMessageBox::about(
            window, tr("About FrameLens"),
            tr("<p><b>FrameLens %1</b></p><p>A debugger and editor for what a game engine does inside a frame.</p>"
               "<p>Its engine is original code. The mechanisms follow Unreal Engine's; the timings are its own.</p>")
                .arg(QApplication::applicationVersion()));
    });
}

} // namespace fl
