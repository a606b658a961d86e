#include "widgets/common/theme.h"
#include "widgets/viewport/viewport_view.h"

#include <QApplication>
#include <gtest/gtest.h>

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    fl::ViewportView::chooseBackend();
    const QApplication application(argc, argv);
    fl::applyTheme(fl::ThemeKind::Dark);
    // Qt3D reports a mesh that it cannot draw only by a warning.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& text) {
        EXPECT_TRUE(type == QtDebugMsg || type == QtInfoMsg || text.contains(QStringLiteral("XDG_RUNTIME_DIR")) ||
                    text.contains(QStringLiteral("runtime directory")))
            << text.toStdString();
    });
    return RUN_ALL_TESTS();
}
