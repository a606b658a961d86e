#include "app/window/help_menu.h"

#include "app/window/main_window.h"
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
        QMessageBox::information(
            window, tr("Keys and mouse"),
            tr("<p><b>Anywhere.</b> F5 plays or pauses, F10 steps a frame, F11 steps a phase, and Shift+F10 shows the "
               "previous "
               "frame. The full stop and the comma step by event, F9 shows the breakpoints, and the backquote opens "
               "the console. Ctrl+Z undoes. Ctrl+1 to Ctrl+7 choose a layout. Ctrl+K finds any command.</p>"
               "<p><b>Frame strip.</b> A drag, the arrow keys, Home and End scrub. With Shift they choose frames for a "
               "what-if, findings or a capture, and Esc forgets the choice. Ctrl+F5 resumes from the frame that is "
               "shown, and an edit there begins a branch.</p>"
               "<p><b>Editing.</b> In the viewport, W, E and R choose the gizmo that moves, rotates or scales, Ctrl "
               "snaps a drag, and Ctrl and a click adds to the selection. There and in the outliner, Ctrl+D "
               "duplicates, Delete deletes, F2 renames, and Ctrl+C, Ctrl+X and Ctrl+V copy, cut and paste. Dragging a "
               "row of the outliner onto another, or onto a bone, attaches it.</p>"
               "<p><b>Viewport.</b> A click selects an actor, and another its component. Drag the gizmo's arrows or "
               "square to move "
               "it; Esc cancels. A left drag, with or without Alt, orbits. The middle button pans and the wheel zooms. "
               "Hold the "
               "right button to look round, with W, A, S, D, Q and E to fly. F focuses on the selection. With Pilot "
               "on, the same moves steer the game camera. Esc shows all again after a stage or a draw was chosen.</p>"
               "<p><b>Anim graph.</b> A click or the arrow keys choose a node, Enter or a double click enters it, and "
               "Delete removes it. Drag between ports to wire them, and between states to add a transition. A drag "
               "pans, the wheel zooms, and F shows all.</p>"
               "<p><b>Funnel.</b> The arrow keys choose a stage, and Esc shows all.</p>"
               "<p><b>Timeline.</b> The wheel or + and - zoom, a drag or A and D pan, and a drag on the ruler selects "
               "a range. A click selects a span, F frames it, the arrow keys walk to its siblings, parent and child, "
               "and [ and ] follow its dependencies. C shows the critical path, P the path up to the selected task, "
               "and Ctrl+F finds.</p>"));
    });
    addAction(tr("&About FrameLens"), this, [window] {
        QMessageBox::about(
            window, tr("About FrameLens"),
            tr("<p><b>FrameLens %1</b></p><p>A debugger and editor for what a game engine does inside a frame.</p>"
               "<p>Its engine is original code. The mechanisms follow Unreal Engine's; the timings are its own.</p>")
                .arg(QApplication::applicationVersion()));
    });
}

} // namespace fl
