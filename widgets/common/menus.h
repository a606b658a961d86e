// Context menus.
#pragma once

class QMenu;
class QTreeView;
class QWidget;

namespace fl {

/// It deletes itself once it has closed.
[[nodiscard]] QMenu* makePopupMenu(QWidget* parent);

/// For the current row, and for all rows that are open. They paste into a spreadsheet, where names stay text.
void addCopyActions(QMenu& menu, QTreeView& view);

} // namespace fl
