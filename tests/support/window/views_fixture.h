// The window, where CVars are edited as a user would.
#pragma once

#include "tests/support/window/window_fixture.h"
#include "widgets/components/components_view.h"
#include "widgets/components/slot_grid.h"
#include "widgets/cvars/cvar_model.h"
#include "widgets/cvars/cvars_view.h"
#include "widgets/editor/inspector_view.h"
#include "widgets/editor/outliner_model.h"
#include "widgets/editor/outliner_view.h"
#include "widgets/profiler/frame_bars.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QLabel>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTextBrowser>
#include <QTreeView>

namespace fl::test {

class Views : public Window {
protected:
    void editCVar(const QString& name, const QString& value) {
        auto& search = find<QLineEdit>("cvarSearch");
        search.clear();
        QTest::keyClicks(&search, name);
        auto& table = find<QTreeView>(nullptr, &find<CVarsView>());
        const QPoint cell = table.visualRect(table.indexAt({5, 5})).center();
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, cell);
        QTest::mouseDClick(table.viewport(), Qt::LeftButton, {}, cell);
        typeInto(find<QLineEdit>(nullptr, &table), value);
        waitFor("the editor to close", [&table] { return table.findChild<QLineEdit*>() == nullptr; });
    }
};

} // namespace fl::test
