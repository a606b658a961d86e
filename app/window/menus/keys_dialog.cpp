#include "app/window/menus/keys_dialog.h"

#include "widgets/common/theme.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace fl {

std::vector<KeysDialog::Section> KeysDialog::sections() {
    return {
        {tr("Anywhere"),
         {
             {QStringLiteral("F5"), tr("Play or pause")},
             {QStringLiteral("F10; Shift+F10"), tr("The next frame; the one before")},
             {QStringLiteral("F11"), tr("Step a phase")},
             {tr("Full stop; comma"), tr("The next event that the event log lists; the one before")},
             {QStringLiteral("F8; Shift+F8"), tr("The next hitch; the one before")},
             {QStringLiteral("Ctrl+F5"), tr("Resume from the frame that is shown")},
             {QStringLiteral("F9"), tr("Show the breakpoints")},
             {tr("Backquote"), tr("Open the console")},
             {QStringLiteral("Ctrl+Z; Ctrl+Y"), tr("Undo; redo")},
             {tr("Ctrl+1 to Ctrl+8"), tr("Choose a layout")},
             {QStringLiteral("F12"), tr("Fill the window with the panel under the pointer, and back")},
             {QStringLiteral("Ctrl+Tab"), tr("The next open scene or trace")},
             {QStringLiteral("Ctrl+K"), tr("Find any command")},
         }},
        {tr("Frame strip"),
         {
             {tr("Drag, arrow keys, Home, End"), tr("Scrub")},
             {tr("The same with Shift"), tr("Choose frames, for the tables, a what-if, findings or a capture")},
             {QStringLiteral("Esc"), tr("Forget the chosen frames")},
             {tr("Wheel; Shift+wheel"), tr("Zoom; scroll")},
         }},
        {tr("Timeline"),
         {
             {tr("Wheel, + and -"), tr("Zoom")},
             {tr("Drag, A and D"), tr("Pan")},
             {tr("Drag on the ruler"), tr("Select a range")},
             {tr("Click; F"), tr("Select a span; zoom to it")},
             {tr("Arrow keys"), tr("Go to its siblings, parent and child")},
             {tr("[ and ]"), tr("Follow its dependencies")},
             {QStringLiteral("C; P"), tr("The critical path of the frame; up to the selection")},
             {QStringLiteral("B"), tr("Add a bookmark")},
             {QStringLiteral("Ctrl+F"), tr("Find")},
             {tr("Click on a lane's name; drag"), tr("Fold or open the lane; move it")},
             {tr("Right click"), tr("Pin, hide or group a lane, and more")},
         }},
        {tr("Flame graph"),
         {
             {tr("Click; double click"), tr("Choose a timer; zoom to its box")},
             {QStringLiteral("Esc"), tr("Show all")},
         }},
        {tr("Viewport"),
         {
             {tr("Click; click again"), tr("Select an actor; its component")},
             {tr("Ctrl+click"), tr("Add to the selection")},
             {tr("Shift+drag; Ctrl+drag"), tr("Select with a box; add with a box")},
             {tr("Right click"), tr("Add something there, or act on the selection")},
             {QStringLiteral("H; Ctrl+H"), tr("Hide or show the selection; show all that is hidden")},
             {QStringLiteral("End"), tr("Drop the selection to the floor")},
             {QStringLiteral("W, E, R"), tr("The gizmo that moves, rotates or scales")},
             {tr("Drag the gizmo; with Ctrl; Esc"), tr("Change the selection; in steps; cancel")},
             {tr("Left drag; middle drag; wheel"), tr("Orbit; pan; zoom. With Pilot on, they steer the game camera")},
             {tr("Right button with W, A, S, D, Q, E"), tr("Look round and fly")},
             {QStringLiteral("F"), tr("Focus on the selection")},
             {QStringLiteral("Esc"), tr("Show all again, after a stage or a draw was chosen")},
         }},
        {tr("Viewport and outliner"),
         {
             {QStringLiteral("Ctrl+D; Delete; F2"), tr("Duplicate; delete; rename")},
             {QStringLiteral("Ctrl+C; Ctrl+X; Ctrl+V"), tr("Copy; cut; paste")},
             {tr("Drag a row onto another, or onto a bone"), tr("Attach it")},
         }},
        {tr("Anim graph"),
         {
             {tr("Click, arrow keys"), tr("Choose a node")},
             {tr("Drag; Ctrl+click"), tr("Move nodes, or select with a box; add to the selection")},
             {tr("Right click, Insert"), tr("Search for a node, a state or a sample to add")},
             {tr("Enter, double click; Delete"), tr("Enter it; remove it")},
             {QStringLiteral("Ctrl+C; Ctrl+V; Ctrl+D"), tr("Copy; paste; duplicate")},
             {tr("Drag between ports; between states"), tr("Wire them; add a transition")},
             {tr("Alt+click on an input"), tr("Unwire it")},
             {tr("Right drag; wheel; F"), tr("Pan; zoom; show all")},
         }},
        {tr("Funnel"),
         {
             {tr("Arrow keys; Esc"), tr("Choose a stage; show all")},
         }},
    };
}

KeysDialog::KeysDialog(QWidget* window) : QDialog(window) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Keys and mouse"));
    auto* table = new QTreeWidget(this);
    table->setAccessibleName(windowTitle());
    table->setHeaderLabels({tr("Keys or mouse"), tr("What it does")});
    table->setAlternatingRowColors(true);
    for (const Section& section : sections()) {
        auto* heading = new QTreeWidgetItem(table, {section.place});
        heading->setFont(0, strongFont());
        for (const auto& [keys, meaning] : section.keys) {
            heading->addChild(new QTreeWidgetItem({keys, meaning}));
        }
    }
    table->expandAll();
    table->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(table);
    layout->addWidget(buttons);
    resize(760, std::min(window->height() - 60, 900));
}

} // namespace fl
